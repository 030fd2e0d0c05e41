"""Announced waves: enemies wait in reserve, are marked on cells, and rise unless blocked."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from koax.core.fields import EnemyId
from koax.core.rules.fighter import Side
from koax.core.rules.triggers import run_queue
from koax.core.skirmish import goals, ground
from koax.core.skirmish.board import HORDE_START
from koax.core.skirmish.events import RisingBlocked, WaveAnnounced, WavesCalledOff
from koax.core.skirmish.movement import free_floor
from koax.core.skirmish.spawning import Reserve, spawn_at, standing_limit

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

RISING = "rising"
"""The origin of the damage that is taken for blocking one."""


class Rising(NamedTuple):
    """An enemy who comes up on a cell when this round is over."""

    cell: int
    enemy: EnemyId


def call_up(skirmish: Skirmish, enemies: Iterable[str]) -> None:
    """Add enemies to the wave that the next round announces."""
    skirmish.reserve += tuple([Reserve(skirmish.turn + 1, enemy) for enemy in enemies])


def call_off(skirmish: Skirmish) -> None:
    if skirmish.reserve or skirmish.risings:
        skirmish.reserve = skirmish.risings = ()
        skirmish.events.append(WavesCalledOff())


def open_round(skirmish: Skirmish) -> None:
    """Bring up the wave that was announced, and announce the next."""
    _rise(skirmish)
    while skirmish.reserve and not skirmish.occupied[Side.ENEMIES] and free_floor(skirmish):
        # A round with nobody to fight would only be a wait, so the next wave comes at once.
        _announce(skirmish, min(each.round for each in skirmish.reserve))
        if not _rise(skirmish):
            break
    _announce(skirmish, skirmish.turn + 1)


def block(skirmish: Skirmish) -> None:
    """At the end of a round: an enemy whose cell is taken never comes, and hurts who is there."""
    tuning = skirmish.tuning.skirmish
    for rising in skirmish.risings:
        for fighter in skirmish.standing_on({rising.cell}):
            skirmish.risings = tuple([each for each in skirmish.risings if each != rising])
            skirmish.events.append(RisingBlocked(rising.cell, rising.enemy, fighter.id))
            goals.count(skirmish, "blocks")
            ground.hurt(skirmish, fighter, tuning.blocking_damage if tuning else 0, RISING, None)
    run_queue(skirmish)


def _rise(skirmish: Skirmish) -> bool:
    """Those for whom the board has no room wait on their cells for another round."""
    if not skirmish.risings:
        return False
    room = standing_limit(skirmish) - len(skirmish.occupied[Side.ENEMIES])
    free = free_floor(skirmish)
    able = [each for each in skirmish.risings if each.cell in free]
    displaced = [
        Reserve(skirmish.turn, each.enemy) for each in skirmish.risings if each not in able
    ]
    coming = able[: max(0, room)]
    skirmish.risings = tuple(able[len(coming) :])
    skirmish.reserve = (*displaced, *skirmish.reserve)
    spawn_at(skirmish, [each.enemy for each in coming], [each.cell for each in coming])
    return bool(coming)


def _announce(skirmish: Skirmish, due_by: int) -> None:
    due = [index for index, each in enumerate(skirmish.reserve) if each.round <= due_by]
    most = len(skirmish.occupied[Side.HEROES]) + 1 - len(skirmish.risings)
    if not due or most <= 0:
        return
    cells = _cells_for_wave(skirmish, min(most, len(due)))
    due = due[: len(cells)]
    enemies = tuple([skirmish.reserve[index].enemy for index in due])
    skirmish.reserve = tuple([each for at, each in enumerate(skirmish.reserve) if at not in due])
    skirmish.risings += tuple(map(Rising, cells, enemies))
    skirmish.events.append(WaveAnnounced(tuple(cells), enemies))


def _cells_for_wave(skirmish: Skirmish, count: int) -> list[int]:
    """Where the horde started and next to it, and failing that anywhere."""
    board = skirmish.board
    free = free_floor(skirmish).difference([each.cell for each in skirmish.risings])
    starts = board.cells_with(HORDE_START)
    if skirmish.encounter.fixed:
        return sorted(free, key=lambda cell: (cell not in starts, cell))[:count]
    near = free & (starts | board.next_to(starts)).difference(skirmish.hazards)
    cells = skirmish.dice.sample(sorted(near), count)
    return cells + skirmish.dice.sample(sorted(free - near), count - len(cells))
