"""Sums up, in one word, how a pick would fare against everything that the enemy may do."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from koax.core.duel.preview import Matchup

Reading = Literal[
    "sure_hit",
    "favoured",
    "even",
    "gamble",
    "risky",
    "hopeless",
    "sure_loss",
    "no_effect",
    "backfires",
]

CLEAR_LEAD = Fraction(15, 100)
"""By so much one side's chance to hit must pass the other's for it to be favoured."""


def lead_in(matchups: Sequence[Matchup]) -> Fraction:
    """The hero's chance to hit less the enemy's, if each of these is as likely as another."""
    return sum((each.hero.hits - each.enemy.hits for each in matchups), Fraction()) / len(matchups)


def read(matchups: Sequence[Matchup]) -> Reading:
    """A gamble is certain to hit against one pick, and certain to lose against another.

    A hopeless pick can at best tie.
    """
    sure_hits = [each.hero.hits == 1 for each in matchups]
    sure_losses = [each.enemy.wins == each.outcomes for each in matchups]
    if all(each.backfires for each in matchups):
        return "backfires"
    if all(sure_hits):
        return "sure_hit"
    if all(sure_losses):
        return "sure_loss"
    if not any(each.hero.hits for each in matchups):
        return "no_effect" if any(each.hero.wins for each in matchups) else "hopeless"
    if any(sure_hits) and any(sure_losses):
        return "gamble"
    lead = lead_in(matchups)
    return "favoured" if lead > CLEAR_LEAD else "risky" if lead < -CLEAR_LEAD else "even"
