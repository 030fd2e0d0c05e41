"""The Duel's AI for cunning enemies, which are the elites and bosses.

It estimates the payoff of every pair of picks, and finds a mixed strategy that is safe against a
player who does the same. If the player has been following a habit, it leans towards the counter.
"""

from __future__ import annotations

from operator import add
from typing import TYPE_CHECKING

from koax.core.duel.messages import GUARD
from koax.core.duel.payoffs import POINT, Table, payoffs
from koax.core.rules.fighter import Fighter

if TYPE_CHECKING:
    from koax.core.duel.duel import Duel

ITERATIONS = 24
NEAR_BEST = POINT // 2
VARIETY = 6
"""The weight added to each pick whose payoff is within `NEAR_BEST` of the best."""
MEMORY = 8
"""How many turns back it looks for a habit."""
GUARD_PAUSE = 2
"""For so many turns after a Guard, it hardly ever guards again."""
HABIT_COUNT = 4
"""How many `_habits` there are."""


def cunning_weights(duel: Duel, me: Fighter, foe: Fighter) -> list[int]:
    mine, theirs = duel.legal_picks(me), duel.legal_picks(foe)
    table = payoffs(duel, me, mine, foe, theirs)
    shares = mixed_strategy(table)
    habit = _predict_pick(duel, foe, theirs)
    if habit:
        expected, confidence = habit
        column = theirs.index(expected)
        best = max(range(len(mine)), key=lambda row: table[row][column])
        shares[best] += ITERATIONS * confidence
    weights = [0] * (GUARD + 1)
    for pick, share in zip(mine, shares, strict=True):
        weights[pick] = share
    if any(past.clash.enemy_pick == GUARD for past in duel.past[-GUARD_PAUSE:]):
        # For an outmatched enemy the best strategy is to guard for ever, which is dull.
        weights = [2 * weight + 1 if pick in mine else 0 for pick, weight in enumerate(weights)]
        weights[GUARD] = 1
    return weights


def mixed_strategy(table: Table) -> list[int]:
    """Fictitious play: each side answers the other's picks so far, and the counts are the mix."""
    columns = list(zip(*table, strict=True))
    gains, losses = [sum(row) // len(row) for row in table], [0] * len(columns)
    counts = [0] * len(table)
    for _ in range(ITERATIONS):
        row = gains.index(max(gains))
        counts[row] += 1
        losses = list(map(add, losses, table[row]))
        gains = list(map(add, gains, columns[losses.index(min(losses))]))
    # A pick that is nearly as good as the best costs little, and makes the play harder to read.
    good_enough = max(gains) - NEAR_BEST * ITERATIONS
    return [
        count + (VARIETY if gain >= good_enough else 0)
        for count, gain in zip(counts, gains, strict=True)
    ]


def _predict_pick(duel: Duel, foe: Fighter, theirs: list[int]) -> tuple[int, int] | None:
    """The pick that the hero's longest-running habit predicts, and a confidence in it."""
    cards = [duel.content.card_forms[card] for card in foe.cards]
    strengths = [card.twice_mean_roll for card in cards]
    turns = [past for past in duel.past[-MEMORY:] if past.clash.champion == foe.id]
    streaks, last = [0] * HABIT_COUNT, GUARD
    for past in turns:
        pick = past.clash.hero_pick
        if pick <= GUARD:
            guesses = _habits([*past.hero_ready_slots, GUARD], last, strengths)
            streaks = [
                streak + 1 if guess == pick else min(streak, 0) - 1
                for streak, guess in zip(streaks, guesses, strict=True)
            ]
            last = pick
    best = max(streaks)
    return (_habits(theirs, last, strengths)[streaks.index(best)], best**2) if best > 0 else None


def _habits(ready: list[int], last: int, strengths: list[int]) -> tuple[int, int, int, int]:
    """What each habit would pick: the strongest card, the first, the next, or the same again."""
    cards = ready[:-1] or [GUARD]
    strongest = max(ready[:-1], key=strengths.__getitem__, default=GUARD)
    following = next((slot for slot in cards if slot > last), cards[0])
    return strongest, cards[0], following, last if last in ready else cards[0]
