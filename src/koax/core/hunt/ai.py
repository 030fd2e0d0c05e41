"""The Hunt's enemy AI: walking towards heroes, and making the moves of a pattern in order."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from msgspec import Struct
from msgspec.structs import replace

from koax.core.hunt.arena import clamp_to_arena, run_step, scaled
from koax.core.hunt.definitions import (
    GREAT_BEAST,
    AnyMove,
    AreaAttack,
    Beast,
    Breath,
    Charge,
    Rain,
    Summon,
    Sweep,
    Volley,
    Wave,
)
from koax.core.hunt.enemy_attacks import PendingAttack, Threat
from koax.core.hunt.mechanics import mechanic_up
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
    next_moves: tuple[tuple[int, int], ...] = ()
    """To make before the pattern goes on: each is a mechanic, and a place in its `moves`."""
    aura_left_by: int | None = None
    """The hero who left the aura that it bears."""


def spawn_beast(hunt: Hunt, index: int, x: int, y: int) -> Fighter:
    """Put the encounter's beast of that index on the field."""
    enemy = hunt.add_enemy(hunt.encounter.beasts[index].enemy)
    enemy.x, enemy.y = clamp_to_arena(x, y)
    deal_cards(hunt, enemy, index)
    wakes_at = hunt.tick + FIRST_MOVE
    hunt.beast_states.append(BeastState(enemy.id, index, wakes_at, rooted_until=wakes_at))
    return enemy


def deal_cards(hunt: Hunt, enemy: Fighter, index: int) -> None:
    """Add to an enemy's cards all that the moves of the beast of that index name."""
    encounter = hunt.encounter
    moves = encounter.beasts[index].moves
    if index == GREAT_BEAST:
        moves += [move for each in encounter.mechanics for move in each.moves]
    attacks = [move for move in moves if isinstance(move, AreaAttack)]
    named = [each.card for each in attacks] + [each.pool.card for each in attacks if each.pool]
    lacking = [card for card in dict.fromkeys(named) if card not in enemy.cards]
    enemy.cards, enemy.ready_at = (*enemy.cards, *lacking), enemy.ready_at + (0,) * len(lacking)


def run_enemy_ai(hunt: Hunt) -> None:
    for beast_state in hunt.beast_states:
        enemy = hunt.fighters[beast_state.fighter]
        if hunt.tick < beast_state.rooted_until or enemy.stunned_until or not enemy.alive:
            continue
        if not (heroes := hunt.active_heroes):
            return
        beast = hunt.encounter.beasts[beast_state.beast]
        holding = enemy.id == GREAT_BEAST and (mechanic := mechanic_up(hunt)) and mechanic.holds
        if holding and not beast_state.next_moves:
            continue
        if hunt.tick >= beast_state.moves_at:
            _make_move(hunt, beast_state, enemy, beast)
        else:
            target = min(heroes, key=enemy.distance_squared)
            _walk(enemy, target, beast, beast.phases[beast_state.phase].pace)


def _walk(enemy: Fighter, target: Fighter, beast: Beast, pace: int) -> None:
    dx, dy = target.x - enemy.x, target.y - enemy.y
    gap_squared = dx * dx + dy * dy
    if gap_squared < beast.keeps_away**2:
        dx, dy = -dx, -dy
    elif gap_squared <= (max(beast.girth, beast.keeps_away) + CELL * 6 // 5) ** 2:
        return
    elif enemy.id != GREAT_BEAST:
        aside_x, aside_y = OFFSETS[enemy.id % len(OFFSETS)]
        dx, dy = dx + aside_x, dy + aside_y
    dx, dy = scaled(dx, dy, pace * enemy.sheet.move // enemy.sheet.creature.move)
    enemy.x, enemy.y = clamp_to_arena(enemy.x + dx, enemy.y + dy)


def _make_move(hunt: Hunt, beast_state: BeastState, enemy: Fighter, beast: Beast) -> None:
    match move := _next_move(hunt, beast_state, enemy, beast):
        case Summon():
            made = _summon(hunt, enemy, move)
        case Sweep() | Wave() | Rain() | Breath() | Charge():
            if made := _mark(hunt, enemy, beast, move):
                beast_state.rooted_until = hunt.tick + move.warning
        case _:
            assert_never(move)
    rest = move.rest if made else RETRY_TICKS
    beast_state.moves_at = max(hunt.tick, beast_state.rooted_until) + rest


def _next_move(hunt: Hunt, beast_state: BeastState, enemy: Fighter, beast: Beast) -> AnyMove:
    if beast_state.next_moves:
        mechanic, place = beast_state.next_moves[0]
        beast_state.next_moves = beast_state.next_moves[1:]
        return hunt.encounter.mechanics[mechanic].moves[place]
    reached = sum(enemy.health * 100 <= enemy.sheet.max_health * p.health for p in beast.phases)
    if reached - 1 > beast_state.phase:
        beast_state.phase, beast_state.step = reached - 1, 0
        hunt.events.append(BeastEnraged(enemy.id, beast_state.phase))
    pattern = beast.phases[beast_state.phase].pattern
    move = pattern[beast_state.step]
    beast_state.step = (beast_state.step + 1) % len(pattern)
    return move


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
    if move.lead:
        targets = [_ahead(hunt, hero, move.lead) for hero in targets]
    percent = beast.damage_percent * (100 + hunt.fury * hunt.encounter.fury_percent)

    def pending(card_id: str, roll: int) -> PendingAttack:
        return PendingAttack(
            enemy.id, enemy.cards.index(card_id), card_id, roll * percent // 10_000
        )

    pool = move.pool and hunt.content.card_forms[move.pool.card]
    threat = Threat(
        pending(card.id, play_card(hunt, enemy, slot, card)),
        tuple(move.areas(enemy, targets, reach, hunt.dice)),
        marked_at=hunt.tick,
        lands_at=hunt.tick + move.warning,
        missile_speed=move.speed if isinstance(move, Volley) else 0,
        charges=isinstance(move, Charge),
        wave_speed=move.speed if isinstance(move, Wave) else 0,
        pool=pending(pool.id, pool.roll(hunt.dice)) if pool else None,
        pool_lasts=move.pool.lasts if move.pool else 0,
    )
    hunt.threats = tuple(sorted((*hunt.threats, threat), key=lambda each: each.lands_at))
    hunt.events.append(ThreatMarked(enemy.id, card.id, threat.areas, threat.lands_at))
    run_queue(hunt)
    return True


def _ahead(hunt: Hunt, hero: Fighter, ticks: int) -> Fighter:
    """A copy of the hero, where it will be if it runs on."""
    team = next(team for team in hunt.teams if team.active == hero.id)
    dx, dy = run_step(hero, team.dx, team.dy)
    x, y = clamp_to_arena(hero.x + dx * ticks, hero.y + dy * ticks)
    return replace(hero, x=x, y=y)
