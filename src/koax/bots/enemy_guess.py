"""Guesses a Duel enemy's next pick from its grade, its tell and the picks that it has shown."""

from collections.abc import Sequence
from math import exp
from typing import assert_never

from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD
from koax.core.duel.payoffs import POINT, Table
from koax.core.duel.tells import picks_after_tell
from koax.core.rules.fighter import Fighter

CARD_PRIOR, GUARD_PRIOR = 3, 1
"""Before an enemy has picked anything, each pick counts as if it had been seen so often."""
TELL_TRUST = 0.7
"""How much likelier a pick seems for each time that it has followed the present tell."""
RECENT_TURNS = 3
SHARPNESS = 0.5
"""How fast a cunning enemy's liking for a pick grows with each point of health that it gains."""
REPLIES = 6


def guess_odds(duel: Duel, mine: list[int], theirs: list[int], table: Table) -> list[float]:
    """The chance of each of `theirs`. `table` is what each pair of picks gains the hero."""
    enemy, hero = duel.foe, duel.champion
    assert hero is not None
    if len(theirs) == 1:
        return [1]
    match enemy.mind:
        case "simple":
            weights = _favourites(duel, theirs)
        case "wary":
            seen = zip(theirs, _favourites(duel, theirs), strict=True)
            weights = [weight * _counters(duel, hero, mine, pick) for pick, weight in seen]
        case "cunning":
            weights = _good_replies(duel, theirs, table)
        case _:
            assert_never(enemy.mind)
    followed = picks_after_tell(duel)
    if duel.tell is not None:
        # The enemy chose among all its picks, so its leanings say little about these few.
        weights = [share + 1 / len(theirs) for share in _shares(weights)]
    learnt = zip(theirs, weights, strict=True)
    return _shares([weight * (1 + TELL_TRUST * followed.count(pick)) for pick, weight in learnt])


def _favourites(duel: Duel, theirs: list[int]) -> list[float]:
    shown = [past.clash.enemy_pick for past in duel.past]
    return [shown.count(pick) + (GUARD_PRIOR if pick == GUARD else CARD_PRIOR) for pick in theirs]


def _counters(duel: Duel, hero: Fighter, mine: list[int], pick: int) -> float:
    """Above 1 for a card that beats what the hero has ready, and below 1 for one that is beaten."""
    if pick == GUARD:
        return 1
    cards, advantage = duel.content.card_forms, duel.advantage
    lately = [p.clash.hero_pick for p in duel.past[-RECENT_TURNS:] if p.clash.champion == hero.id]
    element = cards[duel.enemy.cards[pick]].element
    edge = sum(
        advantage.get((element, cards[hero.cards[slot]].element), 0) * (1 + lately.count(slot))
        for slot in mine
        if slot != GUARD
    )
    return 1 + edge if edge >= 0 else 1 / (1 - 2 * edge)


def _good_replies(duel: Duel, theirs: list[int], table: Table) -> list[float]:
    """Each side in turn leans towards what does well against the other's picks so far."""
    columns = list(zip(*table, strict=True))
    our_total, their_total = [1 / len(table)] * len(table), [0.0] * len(theirs)
    for _ in range(REPLIES):
        reply = _leaning([-_mean(column, our_total) for column in columns])
        their_total = [total + share for total, share in zip(their_total, reply, strict=True)]
        reply = _leaning([_mean(row, their_total) for row in table])
        our_total = [total + share for total, share in zip(our_total, reply, strict=True)]
    if duel.past and duel.past[-1].clash.enemy_pick == GUARD and GUARD in theirs:
        their_total[theirs.index(GUARD)] = 0
    return [total + 0.01 for total in their_total]


def _mean(gains: Sequence[int], weights: list[float]) -> float:
    return sum([gain * weight for gain, weight in zip(gains, weights, strict=True)]) / sum(weights)


def _leaning(gains: list[float]) -> list[float]:
    best = max(gains)
    return _shares([exp(SHARPNESS * (gain - best) / POINT) for gain in gains])


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
