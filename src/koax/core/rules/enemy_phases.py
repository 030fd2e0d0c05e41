"""Moves an enemy through its phases, and keeps any amount of damage from skipping one.

A blow may end one phase and go on into the next. But a phase that has only just begun cannot end:
until it has had its turn, the enemy keeps the last point of health that belongs to it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.cause import Cause
from koax.core.rules.events import CooldownsChanged, PhaseBegan

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.fighter import Fighter

REAL_TIME_HOLD = 4
"""Turns of two seconds that must start before a phase of a Hunt can end: 6 to 8 seconds."""


def health_at_phase(enemy: Fighter, phase: int) -> int:
    """The health at which a phase begins. Past the last phase it is 0, for death."""
    phases = enemy.sheet.phases
    if phase >= len(phases):
        return 0
    return max(1, enemy.sheet.max_health * phases[phase].health // 100)


def least_health(enemy: Fighter) -> int:
    """The lowest that the next blow can bring an enemy who has phases."""
    following = health_at_phase(enemy, enemy.phase + 1)
    if enemy.phase_hold:
        return min(enemy.health, following + 1)
    return min(enemy.health, following, health_at_phase(enemy, enemy.phase + 2) + 1)


def begin_phase_if_due(battle: Battle, enemy: Fighter) -> None:
    following = enemy.phase + 1
    if not enemy.phase_hold and enemy.health <= health_at_phase(enemy, following):
        enemy.phase = following
        battle.update_stats(enemy)
        battle.events.append(PhaseBegan(enemy.id, following))
        open_phase(battle, enemy)
        battle.on_phase(enemy)


def open_phase(battle: Battle, enemy: Fighter) -> None:
    """Keep the present phase from ending until it has had its turn, and queue its effects."""
    enemy.phase_hold = 1 if battle.has_turns else REAL_TIME_HOLD
    cause = Cause(enemy, None, enemy.sheet.creature.id)
    battle.queue.append((enemy.sheet.phases[enemy.phase].effects, cause))


def start_phase_turn(battle: Battle, enemy: Fighter) -> None:
    """Cards change only here, so that a blow which was announced is the one that is struck.

    In real time they never do: each of a beast's moves names its own card.
    """
    enemy.phase_hold = max(0, enemy.phase_hold - 1)
    cards = battle.content.enemies[enemy.sheet.creature.id].cards_in(enemy.phase)
    if battle.has_turns and cards != enemy.cards:
        waits = dict(zip(enemy.cards, enemy.ready_at, strict=True))
        enemy.cards, enemy.ready_at = cards, tuple(waits.get(card, 0) for card in cards)
        battle.events.append(CooldownsChanged(enemy.id, enemy.ready_at))
