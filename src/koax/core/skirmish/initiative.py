"""The initiative queue: turns go by speed, then by base speed, then by lot."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from koax.core.rules.fighter import Fighter
from koax.core.skirmish.events import InitiativeChanged, MovedToBack

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

LOTS = 1_000_000


class QueuePlace(NamedTuple):
    """A fighter's sort key in the queue. The greatest goes first."""

    speed: int
    base_speed: int
    lot: int
    fighter: int


def join(skirmish: Skirmish, fighters: Iterable[Fighter]) -> None:
    places = [
        QueuePlace(each.sheet.speed, each.sheet.creature.speed, skirmish.dice.roll(LOTS), each.id)
        for each in fighters
    ]
    _reorder(skirmish, (*skirmish.waiting, *places), skirmish.acted)


def leave(skirmish: Skirmish, fighter: Fighter) -> None:
    waiting, acted = (
        [place for place in part if place.fighter != fighter.id]
        for part in (skirmish.waiting, skirmish.acted)
    )
    _reorder(skirmish, waiting, acted)


def update_speed(skirmish: Skirmish, fighter: Fighter) -> None:
    """Sort those waiting and those who have acted separately, so nobody gains or loses a turn."""
    for old in skirmish.waiting + skirmish.acted:
        if old.fighter == fighter.id:
            if old.speed != fighter.sheet.speed:
                new = old._replace(speed=fighter.sheet.speed)
                waiting, acted = (
                    [new if place is old else place for place in part]
                    for part in (skirmish.waiting, skirmish.acted)
                )
                _reorder(skirmish, waiting, acted)
            return


def move_to_back(skirmish: Skirmish, fighter: Fighter) -> None:
    # It need not be at the front any more: its own turn may have slowed it or hastened others.
    waiting = skirmish.waiting
    index = next(index for index, place in enumerate(waiting) if place.fighter == fighter.id)
    skirmish.waiting = waiting[:index] + waiting[index + 1 :]
    skirmish.acted += (waiting[index],)
    skirmish.events.append(MovedToBack(fighter.id))


def rewind(skirmish: Skirmish) -> None:
    """Give everyone a turn again."""
    skirmish.waiting, skirmish.acted = skirmish.waiting + skirmish.acted, ()
    if list(skirmish.waiting) != sorted(skirmish.waiting, reverse=True):
        _reorder(skirmish, skirmish.waiting, ())


def _reorder(
    skirmish: Skirmish, waiting: Iterable[QueuePlace], acted: Iterable[QueuePlace]
) -> None:
    skirmish.waiting = tuple(sorted(waiting, reverse=True))
    skirmish.acted = tuple(sorted(acted, reverse=True))
    skirmish.events.append(InitiativeChanged(skirmish.initiative))
