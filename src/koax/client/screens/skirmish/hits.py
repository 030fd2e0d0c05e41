"""Reads who hits whom, and from where, out of the events of a previewed round."""

from collections.abc import Iterable
from typing import NamedTuple

from koax.core.messages import Event
from koax.core.rules.events import Damaged, Died, Resisted
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.events import FightersPlaced, Shoved, TurnEnded, TurnStarted, Walked
from koax.core.skirmish.pushing import COLLISION
from koax.core.skirmish.skirmish import Skirmish


class Hit(NamedTuple):
    source: int | None
    """None for what happens at the end of the round."""
    target: int
    amount: int
    """The health that is lost, which is 0 if a shield or an immunity stops it all."""
    fells: bool
    start: int | None
    """Where the source stands by then. None for a collision or the ground, which have no arrow."""
    end: int
    origin: str
    """Empty if it was resisted."""
    in_turn: bool
    """Whether it is dealt in its source's own turn, as thorns are not."""
    is_burst: bool
    """Whether it is what an enemy does by dying."""


def hits_in(skirmish: Skirmish, events: Iterable[Event]) -> list[Hit]:
    """`events` go on from the state `skirmish`."""
    cells = {each.id: cell_of(each) for each in skirmish.fighters}
    acting: int | None = None
    hits: list[Hit] = []
    dead: set[int] = set()
    for event in events:
        match event:
            case Damaged() | Resisted():
                source = acting if acting is None or event.source is None else event.source
                start = None if source is None else cells[source]
                amount, fells, origin = 0, False, ""
                if isinstance(event, Damaged):
                    amount, fells, origin = event.amount, not event.health, event.origin
                    if event.origin == COLLISION or event.origin in skirmish.hazard_kinds:
                        start = None
                in_turn = source is not None and source == acting
                is_burst = source in dead and origin in skirmish.content.enemies
                target, end = event.target, cells[event.target]
                hits.append(
                    Hit(source, target, amount, fells, start, end, origin, in_turn, is_burst)
                )
            case Died(fighter):
                dead.add(fighter)
            case TurnStarted(fighter):
                acting = fighter
            case TurnEnded():
                acting = None
            case Walked(fighter, path):
                cells[fighter] = path[-1]
            case Shoved(fighter, _, end):
                cells[fighter] = end
            case FightersPlaced(fighters, places):
                cells.update(zip(fighters, places, strict=True))
    return hits
