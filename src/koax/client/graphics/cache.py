"""Rendered surfaces, kept in memory up to a budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

BUDGET_BYTES = 150_000_000
ENTRY_BYTES = 1_000
"""Roughly what a surface costs besides its pixels."""


class SurfaceCache:
    """Forgets the least recently used first, and remembers who used each surface last."""

    def __init__(self, budget: int = BUDGET_BYTES) -> None:
        self.size = 0
        self.user = 0
        self._budget = budget
        self._entries: OrderedDict[Hashable, tuple[Surface, int]] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        entry = self._entries.pop(key, None)
        if entry:
            surface = entry[0]
        else:
            surface = make()
            self.size += _weight(surface)
            while self.size > self._budget and self._entries:
                self.size -= _weight(self._entries.popitem(last=False)[1][0])
        self._entries[key] = surface, self.user
        return surface

    def release(self, user: int) -> None:
        """Forget what nobody has asked for since this user did."""
        for key in [key for key, (_, last) in self._entries.items() if last == user]:
            self.size -= _weight(self._entries.pop(key)[0])

    def clear(self) -> None:
        self._entries.clear()
        self.size = 0


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + ENTRY_BYTES
