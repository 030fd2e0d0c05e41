"""The Hunt's enemy AI: walking towards heroes, and making the moves of a pattern in order."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from msgspec import Struct

from koax.core.hunt.arena import clamp_to_arena, scaled
from koax.core.hunt.definitions import (
    AreaAttack,
    Beast,
    Breath,
    Charge,
    Rain,
    Summon,
    Sweep,
    Volley,
)
from koax.core.hunt.enemy_attacks import PendingAttack, Threat
from koax.core.hunt.messages import BeastEnraged, Summoned, ThreatMarked
from koax.core.rules.attacks import play_card
from koax.core.rules.fighter import Fighter
from koax.core.rules.triggers import run_queue
from koax.core.rules.units import CELL, TURN

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt

FIRST_MOVE = TURN
"""How long an enemy waits after it spawns."""
RETRY_TICKS = 10
"""A move with no hero in reach is skipped, and the next follows this many ticks later."""
OFFSETS = ((1000, 300), (-300, 1000), (-1000, -300), (300, -1000), (-800, 700), (800, -700))
"""Where small enemies stand around their summoner or target, so that they do not pile up."""


class BeastState(Struct, gc=False):
    """An enemy's place in its pattern."""

    fighter: int
    beast: int
    """An index into the encounter's `beasts`."""
    moves_at: int
    rooted_until: int = 0
    phase: int = 0
    step: int = 0


def spawn_beast(hunt: Hunt, index: int, x: int, y: int) -> Fighter:
    """Put the encounter's beast of that index on the field."""
    beast = hunt.encounter.beasts[index]
    enemy = hunt.add_enemy(beast.enemy)
    enemy.x, enemy.y = clamp_to_arena(x, y)
    played = [move.card for move in beast.moves if isinstance(move, AreaAttack)]
    enemy.cards = tuple(dict.fromkeys((*enemy.cards, *played)))
    enemy.ready_at = (0,) * len(enemy.cards)
    wakes_at = hunt.tick + FIRST_MOVE
    hunt.beast_states.append(BeastState(enemy.id, index, wakes_at, rooted_until=wakes_at))
    return enemy


def run_enemy_ai(hunt: Hunt) -> None:
    for beast_state in hunt.beast_states:
        enemy = hunt.fighters[beast_state.fighter]
        if hunt.tick < beast_state.rooted_until or enemy.stunned_until or not enemy.alive:
            continue
        if not (heroes := hunt.active_heroes):
            return
        beast = hunt.encounter.beasts[beast_state.beast]
        if hunt.tick >= beast_state.moves_at:
            _make_move(hunt, beast_state, enemy, beast)
        else:
            target = min(heroes, key=enemy.distance_squared)
            _walk(enemy, target, beast.girth, beast.phases[beast_state.phase].pace)


def _walk(enemy: Fighter, target: Fighter, girth: int, pace: int) -> None:
    dx, dy = target.x - enemy.x, target.y - enemy.y
    if dx * dx + dy * dy > (girth + CELL * 6 // 5) ** 2:
        if enemy.id:
            aside_x, aside_y = OFFSETS[enemy.id % len(OFFSETS)]
            dx, dy = dx + aside_x, dy + aside_y
        dx, dy = scaled(dx, dy, pace * enemy.sheet.move // enemy.sheet.creature.move)
        enemy.x, enemy.y = clamp_to_arena(enemy.x + dx, enemy.y + dy)


def _make_move(hunt: Hunt, beast_state: BeastState, enemy: Fighter, beast: Beast) -> None:
    reached = sum(enemy.health * 100 <= enemy.sheet.max_health * p.health for p in beast.phases)
    if reached - 1 > beast_state.phase:
        beast_state.phase, beast_state.step = reached - 1, 0
        hunt.events.append(BeastEnraged(enemy.id, beast_state.phase))
    pattern = beast.phases[beast_state.phase].pattern
    move = pattern[beast_state.step]
    beast_state.step = (beast_state.step + 1) % len(pattern)
    match move:
        case Summon():
            made = _summon(hunt, enemy, move)
        case Sweep() | Rain() | Breath() | Charge():
            if made := _mark(hunt, enemy, beast, move):
                beast_state.rooted_until = hunt.tick + move.warning
        case _:
            assert_never(move)
    beast_state.moves_at = max(hunt.tick, beast_state.rooted_until) + (
        move.rest if made else RETRY_TICKS
    )


def _summon(hunt: Hunt, summoner: Fighter, move: Summon) -> bool:
    index = hunt.encounter.enemy_ids.index(move.enemy)
    present = sum(beast_state.beast == index for beast_state in hunt.beast_states)
    called = sum(fighter.hero is None for fighter in hunt.fighters) - 1
    count = min(move.count - present, hunt.encounter.summon_limit - called)
    for _ in range(count):
        dx, dy = OFFSETS[len(hunt.fighters) % len(OFFSETS)]
        young = spawn_beast(hunt, index, summoner.x + dx * 13 // 10, summoner.y + dy * 13 // 10)
        hunt.events.append(Summoned(young.id, move.enemy))
        hunt.fire_enter_triggers(young)
    return count > 0


def _mark(hunt: Hunt, enemy: Fighter, beast: Beast, move: AreaAttack) -> bool:
    card, slot = hunt.content.card_forms[move.card], enemy.cards.index(move.card)
    reach = card.distance(enemy.sheet.reach) + beast.girth
    targets = [hero for hero in hunt.active_heroes if enemy.is_within(reach, hero)]
    if not targets or enemy.ready_at[slot] > hunt.tick:
        return False
    targets.sort(key=enemy.distance_squared)
    threat = Threat(
        PendingAttack(enemy.id, slot, card.id, play_card(hunt, enemy, slot, card)),
        tuple(move.areas(enemy, targets, reach, hunt.dice)),
        marked_at=hunt.tick,
        lands_at=hunt.tick + move.warning,
        missile_speed=move.speed if isinstance(move, Volley) else 0,
        charges=isinstance(move, Charge),
    )
    hunt.threats = tuple(sorted((*hunt.threats, threat), key=lambda each: each.lands_at))
    hunt.events.append(ThreatMarked(enemy.id, card.id, threat.areas, threat.lands_at))
    run_queue(hunt)
    return True
