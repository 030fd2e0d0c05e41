"""A cache of rendered images, limited to a budget of memory."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from koax.client.platform.graphics import Image

BUDGET_BYTES = 150_000_000
ENTRY_BYTES = 1_000
"""Roughly what a surface costs besides its pixels."""
KEPT_WHEN_FULL = 0.9
"""Finding the oldest takes a sort, so a full cache makes room for more than one."""


@dataclass(slots=True)
class _Entry:
    surface: Image
    user: int = 0
    used_at: int = 0

    @property
    def weight(self) -> int:
        return self.surface.width * self.surface.height * 4 + ENTRY_BYTES


class SurfaceCache:
    """Forgets the least recently used first, and remembers who used each surface last."""

    def __init__(self, budget: int = BUDGET_BYTES) -> None:
        self.size = 0
        self.user = 0
        self._budget = budget
        self._uses = 0
        self._entries: dict[Hashable, _Entry] = {}

    def get(self, key: Hashable, make: Callable[[], Image]) -> Image:
        # This runs hundreds of times a frame, so a key that is found is hashed only once.
        entry = self._entries.get(key) or self._add(key, _Entry(make()))
        self._uses += 1
        entry.user, entry.used_at = self.user, self._uses
        return entry.surface

    def release(self, user: int) -> None:
        """Drop the images that this user (a scene) was the last to ask for."""
        for key in [key for key, entry in self._entries.items() if entry.user == user]:
            self.size -= self._entries.pop(key).weight

    def clear(self) -> None:
        self._entries.clear()
        self.size = 0

    def _add(self, key: Hashable, entry: _Entry) -> _Entry:
        self.size += entry.weight
        if self.size > self._budget:
            oldest_last = sorted(self._entries.items(), key=lambda each: -each[1].used_at)
            while oldest_last and self.size > self._budget * KEPT_WHEN_FULL:
                self.size -= self._entries.pop(oldest_last.pop()[0]).weight
        self._entries[key] = entry
        return entry
