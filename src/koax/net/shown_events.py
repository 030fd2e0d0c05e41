"""Tells a new event from one that was shown already, before a rollback played it again."""

from collections.abc import Hashable, Iterable

from koax.core.messages import Event

WHO_AND_WHAT = (
    *("seat", "hero", "fighter", "source", "target", "beast"),
    *("card", "origin", "weapon", "reaction", "status", "aura", "skill"),
)
"""A friend's command shifts the dice, so figures and places may differ in what is the same blow."""
LATEST_ECHO = 10
"""Ticks by which a command may land late, and its events still be known for the same."""

Shown = list[tuple[int, Hashable]]


def gist_of(event: Event) -> Hashable:
    return type(event), *[getattr(event, name, None) for name in WHO_AND_WHAT]


class ShownEvents:
    def __init__(self) -> None:
        self._unconfirmed: Shown = []
        """What was shown on a guess, and the tick of each."""
        self._unclaimed: Shown = []
        """Those of them that the present run forward has not produced again."""

    def confirm(self, events: Iterable[Event]) -> list[Event]:
        """Return those that no prediction has shown."""
        return [event for event in events if not _claim(self._unconfirmed, event)]

    def roll_back(self, confirmed_tick: int) -> None:
        oldest = confirmed_tick - LATEST_ECHO
        self._unconfirmed = [each for each in self._unconfirmed if each[0] >= oldest]
        self._unclaimed = list(self._unconfirmed)

    def predict(self, events: Iterable[Event], tick: int) -> list[Event]:
        """Return those that no earlier run forward has shown."""
        new = [event for event in events if not _claim(self._unclaimed, event)]
        self._unconfirmed += [(tick, gist_of(event)) for event in new]
        return new


def _claim(shown: Shown, event: Event) -> bool:
    if shown:
        gist = gist_of(event)
        for index, (_tick, other) in enumerate(shown):
            if other == gist:
                del shown[index]
                return True
    return False
