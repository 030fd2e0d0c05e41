"""Rearranging the heroes before the first round. The horde answers each change afresh."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.messages import Reason, Rejected
from koax.core.rules.fighter import Fighter, Side
from koax.core.skirmish.board import HERO_START, NO_CELLS, Cells, cell_of
from koax.core.skirmish.events import FightersPlaced
from koax.core.skirmish.movement import put_on_board
from koax.core.skirmish.round_start import declare_intents

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def can_place(skirmish: Skirmish) -> bool:
    """Only until someone has planned, since the intents that a plan answers would change."""
    is_open = skirmish.turn == 1 and not (skirmish.plans or skirmish.committed)
    return is_open and not skirmish.encounter.fixed


def start_cells(skirmish: Skirmish) -> Cells:
    """Where a hero may be placed: on or next to the heroes' starting cells."""
    starts = skirmish.board.cells_with(HERO_START)
    return (starts | skirmish.board.next_to(starts)).difference(_horde_starts(skirmish).values())


def place_hero(skirmish: Skirmish, hero: Fighter, cell: int) -> None:
    """A hero of the same seat who stands there takes this one's cell."""
    if not can_place(skirmish):
        raise Rejected(Reason.WRONG_PHASE)
    if cell not in start_cells(skirmish):
        raise Rejected(Reason.OUT_OF_REACH)
    cells = {each.id: cell_of(each) for each in skirmish.heroes} | _horde_starts(skirmish)
    for other in skirmish.heroes:
        if cell_of(other) == cell:
            if skirmish.hero_of(other).owner != skirmish.hero_of(hero).owner:
                raise Rejected(Reason.WRONG_SEAT)
            cells[other.id] = cell_of(hero)
    cells[hero.id] = cell
    skirmish.occupied = dict.fromkeys(Side, NO_CELLS)
    for fighter, at in cells.items():
        put_on_board(skirmish, skirmish.fighters[fighter], at)
        skirmish.fighters[fighter].moved = 0
    skirmish.events.append(FightersPlaced(tuple(cells), tuple(cells.values())))
    declare_intents(skirmish, skirmish.setup.dice("placing"))


def _horde_starts(skirmish: Skirmish) -> dict[int, int]:
    starts = dict(skirmish.horde_starts)
    enemies = [each for each in skirmish.fighters if each.alive and each.hero is None]
    return {each.id: starts.get(each.id, cell_of(each)) for each in enemies}
