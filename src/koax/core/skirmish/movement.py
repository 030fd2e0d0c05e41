"""Walking. A fighter walks through allies but not foes, and stops on nobody."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.units import CELL
from koax.core.skirmish.board import (
    NO_CELLS,
    Cells,
    MoveRange,
    cell_of,
    column_and_row,
    nearest,
)
from koax.core.skirmish.events import Walked
from koax.core.skirmish.holds import holders

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def put_on_board(skirmish: Skirmish, fighter: Fighter, cell: int) -> None:
    column, row = column_and_row(cell)
    fighter.x, fighter.y = column * CELL, row * CELL
    skirmish.occupied[fighter.side] |= {cell}


def take_off_board(skirmish: Skirmish, fighter: Fighter) -> None:
    skirmish.occupied[fighter.side] -= {cell_of(fighter)}


def move_to(skirmish: Skirmish, fighter: Fighter, cell: int) -> None:
    take_off_board(skirmish, fighter)
    put_on_board(skirmish, fighter, cell)


def free_floor(skirmish: Skirmish) -> Cells:
    return skirmish.board.floor.difference(*skirmish.occupied.values())


def move_range(skirmish: Skirmish, fighter: Fighter, start: int) -> MoveRange:
    """The cells that one move from `start` can cross."""
    foes = skirmish.occupied[Side.ENEMIES if fighter.side is Side.HEROES else Side.HEROES]
    is_held = fighter.hero is not None and holders(skirmish, fighter)
    return skirmish.board.move_range(start, 0 if is_held else fighter.sheet.move, foes)


def move_ends(skirmish: Skirmish, fighter: Fighter, crossed: MoveRange) -> Cells:
    """The cells on which such a move can end: the free ones, and the fighter's own."""
    taken = skirmish.occupied[Side.HEROES] | skirmish.occupied[Side.ENEMIES]
    return crossed.cells - (taken - {cell_of(fighter)})


def approach(
    skirmish: Skirmish,
    fighter: Fighter,
    towards: int,
    *,
    goal: Cells = NO_CELLS,
    avoid: Cells = NO_CELLS,
) -> None:
    """Make the shortest move into `goal`, or failing that get as near to `towards` as one can."""
    board, start = skirmish.board, cell_of(fighter)
    if start in goal and start not in avoid:
        return
    crossed = move_range(skirmish, fighter, start)
    ends = move_ends(skirmish, fighter, crossed)
    if wanted := ends & goal:
        wanted = wanted - avoid or wanted
    else:
        wanted = board.closest(ends - avoid or ends, towards)
    if start in wanted:
        return
    layers = crossed.layers
    steps = next(steps for steps, layer in enumerate(layers) if layer & wanted)
    end = nearest(layers[steps] & wanted, towards)
    way_back = [end]
    for layer in reversed(layers[1:steps]):
        way_back.append(max(board.neighbours[way_back[-1]] & layer))
    move_to(skirmish, fighter, end)
    fighter.moved += steps * CELL
    skirmish.events.append(Walked(fighter.id, (start, *reversed(way_back))))
