"""The Duel's enemy AI. Each grade gives weights to its picks, and one is drawn at random."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.duel.ai_cunning import cunning_weights
from koax.core.duel.messages import GUARD
from koax.core.duel.tells import draw_tell, due_slot, likelihoods, tell_at
from koax.core.rules.fighter import Fighter

if TYPE_CHECKING:
    from koax.core.duel.duel import Duel

WARY_MEMORY = 3
"""How many turns back a wary enemy remembers."""
WARY_FACTOR = 4
"""For Guard, and for a card with no advantage either way."""


def choose_tell(duel: Duel, enemy: Fighter, hero: Fighter) -> int | None:
    """The index of the tell that it gives as a turn begins, if it gives one."""
    if not duel.foe.tells or enemy.stunned_until or due_slot(duel) is not None:
        return None
    return draw_tell(duel, pick_weights(duel, enemy, hero))


def choose_enemy_pick(duel: Duel, enemy: Fighter, hero: Fighter) -> int:
    """A ready slot or `GUARD`. Some pick always has weight, so an enemy is never stuck."""
    if (due := due_slot(duel)) is not None:
        # It draws as for any pick, so that the picks after it are those of older replays.
        return duel.ai_dice.pick((due,))
    weights, tell = pick_weights(duel, enemy, hero), tell_at(duel, duel.tell)
    if tell and (told := likelihoods(duel, tell)):
        # Whatever the tell shows as possible is possible, however little the enemy likes it.
        fitted = [(weights[pick] or 1) * likelihood for pick, likelihood in told.items()]
        return [*told][duel.ai_dice.weighted(fitted)]
    return duel.ai_dice.weighted(weights)


def pick_weights(duel: Duel, enemy: Fighter, hero: Fighter) -> list[int]:
    """The weight of each slot and of Guard. It uses only what both sides can see."""
    creature = duel.foe
    if creature.mind == "cunning":
        return cunning_weights(duel, enemy, hero)
    weights = list(creature.habits)
    for slot, ready_at in enumerate(enemy.ready_at):
        if ready_at > duel.tick:
            weights[slot] = 0
    if creature.mind == "wary" and not hero.stunned_until:
        factors = _counter_factors(duel, enemy, hero)
        return [weight * factor for weight, factor in zip(weights, factors, strict=True)]
    return weights


def _counter_factors(duel: Duel, enemy: Fighter, hero: Fighter) -> list[int]:
    """A factor for each pick: high if it beats cards that the hero has ready or played lately."""
    cards, advantage = duel.content.card_forms, duel.advantage
    elements = [cards[card].element for card in hero.cards]
    lately = [
        elements[past.clash.hero_pick]
        for past in duel.past[-WARY_MEMORY:]
        if past.clash.champion == hero.id and past.clash.hero_pick < GUARD
    ]
    ready = [each for each, tick in zip(elements, hero.ready_at, strict=True) if tick <= duel.tick]
    expected = ready + [element for element in lately if element in ready]
    edges = [
        sum(advantage.get((cards[card].element, element), 0) for element in expected)
        for card in enemy.cards
    ]
    return [*(max(1, WARY_FACTOR * (1 + edge)) for edge in edges), WARY_FACTOR]
