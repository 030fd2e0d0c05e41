"""The cells that each shape of an enemy's attack covers, and those from which it hits a cell."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, assert_never

from koax.core.rules.cards import Card
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL, MELEE_REACH
from koax.core.skirmish.board import (
    NO_CELLS,
    ROW_LENGTH,
    STEPS,
    Cells,
    cell_at,
    cell_of,
    column_and_row,
)
from koax.core.skirmish.pushing import step_away

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

STRAIGHT = ("line", "shot", "charge")


def offset_between(card: Card, stand: int, victim: int) -> tuple[int, int]:
    """What a strike keeps of its aim: an offset, or for a straight one only a direction."""
    assert card.aim
    if card.aim.shape in STRAIGHT:
        victim = stand + step_away(stand, victim)
    (x, y), (victim_x, victim_y) = column_and_row(stand), column_and_row(victim)
    return victim_x - x, victim_y - y


def covered(
    skirmish: Skirmish,
    enemy: Fighter,
    card: Card,
    stand: int,
    offset: tuple[int, int],
    vacated: int | None = None,
) -> Cells:
    """The cells that a card strikes if the enemy stands on `stand`, and nobody on `vacated`."""
    assert card.aim
    board, step = skirmish.board, cell_at(*offset)
    centre, cells = stand + step, list[int]()
    match shape := card.aim.shape:
        case "cell" | "sight":
            cells += _blast(stand, offset, card.radius)
        case "cross":
            cells += _blast(stand, offset, CELL)
        case "sweep":
            sideways = ROW_LENGTH if offset[0] else 1
            cells += [centre - sideways, centre, centre + sideways]
        case "ring":
            cells += board.around(stand, MELEE_REACH)
        case "line" | "shot" | "charge":
            cells += _ray(skirmish, enemy, card, stand, step, vacated)
        case "self":
            pass
        case _:
            assert_never(shape)
    return frozenset([cell for cell in cells if cell != stand and _can_be_struck(skirmish, cell)])


def stands(skirmish: Skirmish, enemy: Fighter, card: Card, victim: int) -> Cells:
    """The cells from which a card can be aimed at a cell."""
    assert card.aim
    board, shape = skirmish.board, card.aim.shape
    if shape in STRAIGHT:
        return NO_CELLS.union(*[_ray(skirmish, enemy, card, victim, step) for step in STEPS])
    if shape == "ring":
        return board.around(victim, MELEE_REACH)
    if shape == "sweep" or (card.is_melee and shape != "sight"):
        return frozenset([victim + step for step in STEPS])
    return board.in_reach(victim, card.distance(enemy.sheet.reach))


def length_of(enemy: Fighter, card: Card) -> int:
    return card.distance(enemy.sheet.reach) // CELL


@lru_cache(maxsize=4096)
def _blast(stand: int, offset: tuple[int, int], radius: int) -> list[int]:
    """The cells within a radius of an offset, which a push may have taken off the board."""
    column, row = column_and_row(stand)
    span = range(-(radius // CELL), radius // CELL + 1)
    return [
        cell_at(column + offset[0] + x, row + offset[1] + y)
        for y in span
        for x in span
        if (x * x + y * y) * CELL * CELL <= radius * radius
        and 0 <= column + offset[0] + x < ROW_LENGTH
    ]


def _ray(
    skirmish: Skirmish,
    enemy: Fighter,
    card: Card,
    start: int,
    step: int,
    vacated: int | None = None,
) -> Iterator[int]:
    """Cells in a straight line, up to and including the one that stops the attack."""
    assert card.aim
    board, shape, own = skirmish.board, card.aim.shape, cell_of(enemy)
    for cell in range(start + step, start + step * (length_of(enemy, card) + 1), step):
        if cell not in board.tiles:
            return
        yield cell
        if skirmish.is_solid(cell) or (shape == "charge" and cell not in board.floor):
            return
        if shape != "line" and cell not in (own, vacated) and skirmish.is_occupied(cell):
            return


def _can_be_struck(skirmish: Skirmish, cell: int) -> bool:
    if cell not in skirmish.board.tiles:
        return False
    return not skirmish.is_solid(cell) or cell == skirmish.lantern or cell in skirmish.hazards
