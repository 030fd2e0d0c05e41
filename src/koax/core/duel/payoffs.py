"""A quick estimate of what each pair of picks in a Duel is worth, for enemies and for bots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.duel.clash import clash_base, glances
from koax.core.duel.messages import GUARD
from koax.core.duel.odds import winning_faces
from koax.core.rules.cards import Card
from koax.core.rules.effects import Measured
from koax.core.rules.elements import Reaction
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import TURN

if TYPE_CHECKING:
    from koax.core.duel.duel import Duel

Table = list[list[int]]
"""Worth in hundredths of a point of health: own picks are rows, and theirs are columns."""

POINT = 100
EFFECT_WORTH = 2 * POINT
POISE_WORTH = 60
"""The worth of each point that Guard adds to the next roll."""
COOLDOWN_COST = 35
"""What it costs to have a card sit out one turn."""
OPENING_WORTH = 5
"""The worth of each percent that an aura would add to the next card, by a reaction."""
ANY_EFFECT_PERCENT = 60
"""What a reaction's effect with no size, such as a stun, counts for."""


def payoffs(duel: Duel, me: Fighter, mine: list[int], foe: Fighter, theirs: list[int]) -> Table:
    """From what both sides can see, what each pair of picks gains `me`."""
    my_cards = [_CardEstimate(duel, me, pick, foe) if pick < GUARD else None for pick in mine]
    their_cards = [_CardEstimate(duel, foe, pick, me) if pick < GUARD else None for pick in theirs]
    return [
        [
            (my_card.worth_against(duel, their_card, foe) if my_card else 0)
            - (their_card.worth_against(duel, my_card, me) if their_card else 0)
            for their_card in their_cards
        ]
        for my_card in my_cards
    ]


class _CardEstimate:
    """What one card would do to its target, roughly."""

    def __init__(self, duel: Duel, attacker: Fighter, slot: int, target: Fighter) -> None:
        self.card: Card = duel.content.card_forms[attacker.cards[slot]]
        self.base = clash_base(duel, attacker, slot, self.card)
        self.excess = duel.tuning.duel.excess(self.card)
        self.effects = EFFECT_WORTH * len(self.card.effects)
        self.opening = 0
        self.percent = 0 if self.card.element == target.innate else 100
        if glances(duel, self.card, target):
            self.percent = duel.tuning.duel.innate_percent
        elif reaction := duel.content.reaction_of.get((target.aura, self.card.element)):
            self.percent = potency(reaction)
        elif not target.innate:
            opening = OPENING_WORTH * _best_follow_up(duel, attacker, self.card.element)
            # An aura sticks to a bare target even if the card loses.
            if target.aura is None:
                self.opening = opening
            elif target.aura != self.card.element:
                self.effects += opening
        self.percent = target.sheet.after_defence(self.percent)

    def worth_against(self, duel: Duel, answer: _CardEstimate | None, target: Fighter) -> int:
        sides, cost = self.card.sides, COOLDOWN_COST * self.card.cooldown - self.opening
        value = self.base + self.excess
        whole = (2 * value + sides + 1) * self.percent // 2
        if answer is None and not target.stunned_until:
            poise = 0 if target.poised else duel.tuning.guard_bonus * POISE_WORTH
            return whole // 2 + self.effects - poise - cost
        advantage = 1
        if answer:
            advantage = duel.advantage.get((self.card.element, answer.card.element), 0)
        if advantage or answer is None:
            return (whole + self.effects if advantage > 0 else 0) - cost
        wins = winning_faces(self.base - answer.base, sides, answer.card.sides)
        damage = sum((value + face) * count for face, count in enumerate(wins, 1))
        outcomes = sides * answer.card.sides
        return (damage * self.percent + sum(wins) * self.effects) // outcomes - cost


def potency(reaction: Reaction) -> int:
    """All that a reaction does, as a percentage of the plain hit."""
    percent = reaction.damage_percent
    for effect in reaction.effects:
        percent += effect.percent if isinstance(effect, Measured) else ANY_EFFECT_PERCENT
    return percent


def _best_follow_up(duel: Duel, attacker: Fighter, aura: str) -> int:
    """The percentage that this aura would add to a card that is ready next turn."""
    content, best = duel.content, 100
    for card, ready_at in zip(attacker.cards, attacker.ready_at, strict=True):
        if ready_at <= duel.tick + TURN:
            reaction = content.reaction_of.get((aura, content.card_forms[card].element))
            best = max(best, potency(reaction)) if reaction else best
    return best - 100
