"""How well one deck does against another in a Duel, for choosing a champion."""

from functools import lru_cache
from itertools import combinations
from statistics import fmean

from koax.core.duel.odds import winning_faces
from koax.core.rules.cards import Card
from koax.core.rules.content import RulesContent

BEST_SHARES = (0.6, 0.35, 0.05)
"""How often the best answer to a tell is ready, how often the next must do, and so on."""


@lru_cache(maxsize=4096)
def clash_share(
    content: RulesContent, deck: tuple[str, ...], enemy_deck: tuple[str, ...], reverse: bool = False
) -> float:
    """The share of clashes won by a player who can narrow each pick down to two cards.

    With `reverse`, each element beats those that usually beat it.
    """
    ours, theirs = ([content.card_forms[card] for card in each] for each in (deck, enemy_deck))
    chances = [[_win_chance(content, card, rival, reverse) for rival in theirs] for card in ours]
    shares = []
    for pair in combinations(range(len(theirs)), min(2, len(theirs))):
        answers = sorted((fmean(row[each] for each in pair) for row in chances), reverse=True)
        shares.append(sum(a * share for a, share in zip(answers, BEST_SHARES, strict=False)))
    return fmean(shares)


def _win_chance(content: RulesContent, ours: Card, theirs: Card, reverse: bool) -> float:
    """A tie counts as half a win."""
    if advantage := content.advantage.get((ours.element, theirs.element)):
        return (advantage > 0) != reverse
    excess = content.tuning.duel.excess
    lead = ours.value - excess(ours) - theirs.value + excess(theirs)
    wins = sum(winning_faces(lead, ours.sides, theirs.sides))
    losses = sum(winning_faces(-lead, theirs.sides, ours.sides))
    return 0.5 + (wins - losses) / (2 * ours.sides * theirs.sides)
