"""How an enemy picks. Each grade gives weights to its picks, and one is drawn by them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.duel.ai_cunning import cunning_weights
from koax.core.duel.messages import GUARD
from koax.core.rules.powers import Enemy

if TYPE_CHECKING:
    from koax.core.duel.duel import Duel
    from koax.core.rules.fighter import Fighter

SLOTS = tuple(range(GUARD))
WARY_MEMORY = 3
"""How many turns back a wary enemy remembers."""


def choose_enemy_pick(duel: Duel, enemy: Fighter, hero: Fighter) -> int:
    """A ready slot or `GUARD`, which always has some weight, so that an enemy can always pass."""
    return duel.mind.weighted(pick_weights(duel, enemy, hero))


def pick_weights(duel: Duel, enemy: Fighter, hero: Fighter) -> list[int]:
    """The weight of each slot and of Guard. It follows from what both sides can see."""
    nature = enemy.sheet.creature
    assert isinstance(nature, Enemy)
    if nature.mind == "cunning":
        return cunning_weights(duel, enemy, hero)
    weights, tick, ready_at = [*nature.habits], duel.tick, enemy.ready_at
    for slot in SLOTS:
        if ready_at[slot] > tick:
            weights[slot] = 0
    if nature.mind == "wary" and not hero.stunned_until:
        _favour_counters(duel, enemy, hero, weights)
    return weights


def _favour_counters(duel: Duel, enemy: Fighter, hero: Fighter, weights: list[int]) -> None:
    """Lean towards cards that beat what the hero has ready, and most of all has played lately."""
    cards, advantage = duel.content.card_forms, duel.content.advantage
    elements = [cards[card].element for card in hero.cards]
    lately = [
        elements[past.clash.hero_pick]
        for past in duel.past[-WARY_MEMORY:]
        if past.clash.champion == hero.id and past.clash.hero_pick < GUARD
    ]
    ready = [each for each, tick in zip(elements, hero.ready_at, strict=True) if tick <= duel.tick]
    expected = ready + [element for element in lately if element in ready]
    for slot, card in enumerate(enemy.cards):
        edge = sum(advantage.get((cards[card].element, element), 0) for element in expected)
        weights[slot] *= max(1, 4 + 4 * edge)
    weights[GUARD] *= 4
