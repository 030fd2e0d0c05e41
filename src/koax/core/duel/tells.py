"""Tells: what an enemy gives away about its next pick.

The pick is never stored. A tell is drawn as a turn begins, and the pick is drawn to fit it once the
hero has played. That has the same odds as picking first and then telling, and leaves no secret in
the state for a bot, a preview or a client to find.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.duel.messages import GUARD, STUNNED
from koax.core.rules.cause import Cause
from koax.core.rules.duel_rules import GUARD_NAME, Tell

if TYPE_CHECKING:
    from koax.core.duel.duel import Duel


def tell_at(duel: Duel, index: int | None) -> Tell | None:
    """None also if a mod has taken the tell away since the game was saved."""
    tells = duel.foe.tells
    return tells[index] if index is not None and 0 <= index < len(tells) else None


def enemy_picks(duel: Duel) -> list[int]:
    """Everything that the enemy might do this turn, as far as a player can tell."""
    if duel.enemy.stunned_until:
        return [STUNNED]
    if (due := due_slot(duel)) is not None:
        return [due]
    tell = tell_at(duel, duel.tell)
    told = likelihoods(duel, tell) if tell else None
    return sorted(told) if told else [*duel.ready_slots(duel.enemy), GUARD]


def due_slot(duel: Duel) -> int | None:
    """The slot that the enemy's pattern asks for, if that is ready."""
    due = duel.foe.slot_due(duel.turn, duel.enemy.phase)
    return due if due is not None and duel.enemy.ready_at[due] <= duel.tick else None


def likelihoods(duel: Duel, tell: Tell) -> dict[int, int]:
    """For each ready pick that a tell names, how readily it gives that tell."""
    enemy, before, tick = duel.enemy, tell.before, duel.tick
    found = {
        slot: tell.odds if card == before[0] else 1
        for slot, card in enumerate(enemy.cards)
        if card in before and enemy.ready_at[slot] <= tick
    }
    if GUARD_NAME in before:
        found[GUARD] = tell.odds if before[0] == GUARD_NAME else 1
    return found


def draw_tell(duel: Duel, pick_weights: list[int]) -> int | None:
    """The index of a tell, for an enemy who would pick by these weights. None if no tell fits."""
    enemy, tick, weights = duel.enemy, duel.tick, []
    # This runs every turn, so it sums what `likelihoods` would give without building it.
    by_name = {GUARD_NAME: pick_weights[GUARD]}
    for card, ready_at, weight in zip(enemy.cards, enemy.ready_at, pick_weights, strict=False):
        if ready_at <= tick:
            by_name[card] = by_name.get(card, 0) + weight
    for tell in duel.foe.tells:
        weight = 0
        if tell.when is None or tell.when.holds(duel, Cause(enemy, duel.champion, "")):
            weight = (tell.odds - 1) * by_name.get(tell.before[0], 0)
            for name in tell.before:
                weight += by_name.get(name, 0)
        weights.append(weight)
    return duel.ai_dice.weighted(weights) if any(weights) else None


def picks_after_tell(duel: Duel) -> list[int]:
    """What the enemy went on to pick, each earlier time in this Duel that it gave this tell."""
    if duel.tell is None:
        return []
    return [past.clash.enemy_pick for past in duel.past if past.tell == duel.tell]
