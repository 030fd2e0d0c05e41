"""Walking and being pushed. One walks through friends, never through foes, and stops on nobody."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.units import CELL
from koax.core.skirmish.board import STRIDE, Cells, cell_of, nearest, spread
from koax.core.skirmish.events import Shoved, Walked

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def stand(skirmish: Skirmish, fighter: Fighter, cell: int) -> None:
    """Put a fighter who is not on the grid on a cell."""
    fighter.x, fighter.y = cell % STRIDE * CELL, cell // STRIDE * CELL
    skirmish.crowds[fighter.side] |= 1 << cell


def lift(skirmish: Skirmish, fighter: Fighter) -> None:
    skirmish.crowds[fighter.side] &= ~(1 << cell_of(fighter))


def free_floor(skirmish: Skirmish) -> Cells:
    crowds = skirmish.crowds
    return skirmish.ground.floor & ~(crowds[Side.HEROES] | crowds[Side.ENEMIES])


def strides(skirmish: Skirmish, fighter: Fighter, start: int) -> list[Cells]:
    """The cells that one move from `start` can cross, by the number of steps to them."""
    foes = skirmish.crowds[Side.ENEMIES if fighter.side is Side.HEROES else Side.HEROES]
    layers = [1 << start]
    unseen = skirmish.ground.floor & ~(foes | layers[0])
    for _ in range(fighter.sheet.move):
        layer = spread(layers[-1]) & unseen
        layers.append(layer)
        unseen ^= layer
    return layers


def stops(skirmish: Skirmish, fighter: Fighter, layers: list[Cells]) -> Cells:
    """The cells on which such a move can end."""
    return sum(layers) & (free_floor(skirmish) | 1 << cell_of(fighter))


def approach(
    skirmish: Skirmish, fighter: Fighter, towards: int, goal: Cells, shunned: Cells = 0
) -> None:
    """Make the shortest move into `goal`, or failing that get as near to `towards` as one can."""
    start = cell_of(fighter)
    if (goal & ~shunned) >> start & 1:
        return
    layers = strides(skirmish, fighter, start)
    ends = stops(skirmish, fighter, layers)
    wanted = ends & goal
    if wanted:
        wanted = wanted & ~shunned or wanted
    else:
        wanted = skirmish.ground.closest(ends & ~shunned or ends, towards)
    steps = next(steps for steps, layer in enumerate(layers) if layer & wanted)
    if not steps:
        return
    path = [nearest(layers[steps] & wanted, towards)]
    for layer in layers[steps - 1 :: -1]:
        path.append((spread(1 << path[-1]) & layer).bit_length() - 1)
    lift(skirmish, fighter)
    stand(skirmish, fighter, path[0])
    skirmish.events.append(Walked(fighter.id, tuple(reversed(path))))


def shove(skirmish: Skirmish, source: Fighter, target: Fighter, cells: int) -> None:
    """Drive along the axis on which the two are furthest apart, until something is in the way."""
    across, down = target.x - source.x, target.y - source.y
    axis, apart = (1, across) if abs(across) >= abs(down) else (STRIDE, down)
    step = axis if apart * cells > 0 else -axis
    start = end = cell_of(target)
    free = free_floor(skirmish)
    # A pull never drags its target past the one who pulls.
    for _ in range(cells if cells > 0 else min(-cells, abs(apart) // CELL)):
        if end + step < 0 or not free >> (end + step) & 1:
            break
        end += step
    if end != start:
        lift(skirmish, target)
        stand(skirmish, target, end)
        skirmish.events.append(Shoved(target.id, start, end))
