"""Tells: what an enemy gives away about its next pick.

The pick is never stored. A tell is drawn as a turn begins, and the pick is drawn to fit it once the
hero has played. That has the same odds as picking first and then telling, and leaves no secret in
the state for a bot, a preview or a client to find.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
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
    foe = duel.foe
    if not (foe.pattern or foe.phases):
        return None
    due = foe.slot_due(duel.turn, duel.enemy.phase)
    return due if due is not None and duel.enemy.ready_at[due] <= duel.tick else None


def likelihoods(duel: Duel, tell: Tell) -> dict[int, int]:
    """For each ready pick that a tell names, how readily it gives that tell."""
    ready_at, tick = duel.enemy.ready_at, duel.tick
    named = _named_picks(tell, duel.enemy.cards)
    return {pick: odds for pick, odds in named if pick == GUARD or ready_at[pick] <= tick}


def draw_tell(duel: Duel, pick_weights: Sequence[int]) -> int | None:
    """The index of a tell, for an enemy who would pick by these weights. None if no tell fits."""
    enemy, tells = duel.enemy, duel.foe.tells
    ready = (*(enemy.cards[slot] for slot in duel.ready_slots(enemy)), GUARD_NAME)
    weights, conditions = _tell_weights(tells, enemy.cards, ready, tuple(pick_weights))
    if conditions:
        cause = Cause(enemy, duel.champion, "")
        holds = (tell.when is None or tell.when.holds(duel, cause) for tell in tells)
        weights = tuple(map(mul, weights, holds))
    return duel.ai_dice.weighted(weights) if any(weights) else None


@lru_cache(maxsize=1024)
def _named_picks(tell: Tell, cards: tuple[str, ...]) -> tuple[tuple[int, int], ...]:
    picks = (*enumerate(cards), (GUARD, GUARD_NAME))
    first = tell.before[0]
    return tuple((p, tell.odds if name == first else 1) for p, name in picks if name in tell.before)


@lru_cache(maxsize=1024)
def _tell_weights(
    tells: tuple[Tell, ...],
    cards: tuple[str, ...],
    ready: tuple[str, ...],
    pick_weights: tuple[int, ...],
) -> tuple[tuple[int, ...], bool]:
    """The weight of each tell, and whether any of them has a condition.

    A sign speaks of its tell's first pick, so it is not given while that one cannot be played.
    """
    weights = tuple(
        sum(pick_weights[pick] * odds for pick, odds in _named_picks(tell, cards))
        if tell.before[0] in ready
        else 0
        for tell in tells
    )
    return weights, any(tell.when for tell in tells)


def picks_after_tell(duel: Duel) -> list[int]:
    """What the enemy went on to pick, each earlier time in this Duel that it gave this tell."""
    if duel.tell is None:
        return []
    return [past.clash.enemy_pick for past in duel.past if past.tell == duel.tell]
