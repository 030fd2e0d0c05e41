"""Keeps an event from being shown twice when a rollback produces it again."""

from collections.abc import Hashable, Iterable

from koax.core.messages import Event
from koax.net.event_identity import identity_of

MATCH_WINDOW_TICKS = 10
"""How many ticks late a predicted event may be confirmed, and still count as the same."""

Shown = list[tuple[int, Hashable]]


class ShownEvents:
    def __init__(self) -> None:
        self._unconfirmed: Shown = []
        """The tick and identity of each event that was shown and is not confirmed yet."""
        self._unmatched: Shown = []
        """Those that have not been produced again since the last rollback."""

    def confirm(self, events: Iterable[Event]) -> list[Event]:
        """Return those that no prediction has shown."""
        return [event for event in events if not _remove_match(self._unconfirmed, event)]

    def roll_back(self, confirmed_tick: int) -> None:
        oldest = confirmed_tick - MATCH_WINDOW_TICKS
        self._unconfirmed = [each for each in self._unconfirmed if each[0] >= oldest]
        self._unmatched = list(self._unconfirmed)

    def predict(self, events: Iterable[Event], tick: int) -> list[Event]:
        """Return those that no prediction before the last rollback has shown."""
        new = [event for event in events if not _remove_match(self._unmatched, event)]
        self._unconfirmed += [(tick, identity_of(event)) for event in new]
        return new


def _remove_match(shown: Shown, event: Event) -> bool:
    if shown:
        identity = identity_of(event)
        for index, (_tick, other) in enumerate(shown):
            if other == identity:
                del shown[index]
                return True
    return False
