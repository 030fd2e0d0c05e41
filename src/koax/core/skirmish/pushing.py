"""Pushes and pulls: where they end, and the collisions and falls that they cause."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from koax.core.rules.fighter import Fighter
from koax.core.rules.powers import Enemy
from koax.core.rules.units import CELL
from koax.core.skirmish import goals, ground
from koax.core.skirmish.board import POOL, ROW_LENGTH, cell_of, column_and_row
from koax.core.skirmish.events import Collided, Shoved
from koax.core.skirmish.movement import move_to

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

COLLISION = "collision"
"""The origin of the damage that a collision deals."""


class PushPath(NamedTuple):
    end: int
    obstacle: int | None = None
    """The cell that it runs into. The board's edge and a pool stop it without harm."""
    sinks: bool = False


def is_anchored(fighter: Fighter) -> bool:
    creature = fighter.sheet.creature
    return isinstance(creature, Enemy) and creature.anchored


def step_away(source: int, target: int) -> int:
    """The step away from `source`, along the axis on which the two are furthest apart."""
    (x, y), (target_x, target_y) = column_and_row(source), column_and_row(target)
    across, down = target_x - x, target_y - y
    if abs(across) >= abs(down):
        return 1 if across > 0 else -1
    return ROW_LENGTH if down > 0 else -ROW_LENGTH


def trace_push(
    skirmish: Skirmish, target: Fighter, step: int, cells: int, vacated: int | None = None
) -> PushPath:
    """Where a fighter who is driven so many cells comes to rest. It changes nothing.

    The fighter on `vacated`, if any, is taken to have left it.
    """
    board, at, on_foot = skirmish.board, cell_of(target), not ground.floats(target)
    while cells > 0:
        ahead = at + step
        if board.tiles.get(ahead, POOL) == POOL:
            break
        if skirmish.is_solid(ahead) or (ahead != vacated and skirmish.is_occupied(ahead)):
            return PushPath(at, ahead)
        hazard = skirmish.hazard_at(ahead)
        if hazard and hazard.footing == "deep":
            if ground.can_sink(skirmish, target):
                return PushPath(ahead, sinks=True)
            return PushPath(at, ahead if on_foot else None)
        at, cells = ahead, cells - 1
        if hazard and on_foot and hazard.footing == "slippery":
            cells = max(cells, 1)
        elif hazard and on_foot and not hazard.is_walkable:
            break
    return PushPath(at)


def path_of_push(
    skirmish: Skirmish, origin: int, target: Fighter, cells: int, vacated: int | None = None
) -> PushPath:
    """Of a push from the cell `origin`, or with a negative distance a pull towards it."""
    start = cell_of(target)
    if is_anchored(target):
        return PushPath(start)
    step = step_away(origin, start)
    if cells > 0:
        return trace_push(skirmish, target, step, cells, vacated)
    # A pull never drags its target past the one who pulls, nor harms that one.
    x, y = column_and_row(origin)
    apart = max(abs(target.x // CELL - x), abs(target.y // CELL - y))
    path = trace_push(skirmish, target, -step, min(-cells, apart), vacated)
    return PushPath(path.end) if path.obstacle == origin else path


def push(skirmish: Skirmish, source: Fighter, target: Fighter, cells: int) -> None:
    start, path = cell_of(target), path_of_push(skirmish, cell_of(source), target, cells)
    if source.hero is not None and target.hero is None and not is_anchored(target):
        skirmish.make_answerable(source, target)
    if path.end != start:
        move_to(skirmish, target, path.end)
        skirmish.events.append(Shoved(target.id, start, path.end))
    if path.obstacle is not None:
        collide(skirmish, target, path.obstacle, source)
    if path.end != start:
        ground.arrive(skirmish, target, source)


def collide(skirmish: Skirmish, fighter: Fighter, obstacle: int, by: Fighter | None) -> None:
    """Hurt a fighter who has run into a cell, and whoever stands there."""
    if skirmish.tuning.skirmish is None:
        return
    other = next(iter(skirmish.standing_on({obstacle})), None)
    hazard = None if other else skirmish.hazard_at(obstacle)
    skirmish.events.append(Collided(fighter.id, obstacle, other.id if other else None))
    if fighter.hero is None:
        goals.count(skirmish, "collisions")
    if hazard and ground.is_harmed_by(fighter, hazard):
        ground.hurt_by_hazard(skirmish, fighter, hazard, by)
        return
    for each in (fighter, other) if other else (fighter,):
        ground.hurt(skirmish, each, skirmish.tuning.skirmish.collision_damage, COLLISION, by)
