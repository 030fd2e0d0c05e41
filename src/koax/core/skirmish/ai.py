"""The Skirmish's enemy AI: which card each enemy will use this round, and on which hero."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from koax.core.rules.attacks import roll_base
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.powers import Enemy
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.intents import Advance, Bombard, Intent, Pursue
from koax.core.skirmish.messages import IntentDeclared
from koax.core.skirmish.movement import move_range

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

CROWDING = 2
"""A hero counts as this many steps further off for each enemy that is attacking it already."""


def choose_intents(skirmish: Skirmish) -> Iterator[IntentDeclared]:
    """An intent for each enemy who is not stunned, in initiative order."""
    attackers = {hero.id: 0 for hero in skirmish.heroes}
    for place in skirmish.waiting:
        enemy = skirmish.fighters[place.fighter]
        if enemy.side is Side.ENEMIES and not enemy.stunned_until:
            intent, hero = choose_intent(skirmish, enemy, attackers)
            if not isinstance(intent, Advance):
                attackers[hero.id] += 1
            yield IntentDeclared(enemy.id, intent)


def choose_intent(
    skirmish: Skirmish, enemy: Fighter, attackers: Mapping[int, int]
) -> tuple[Intent, Fighter]:
    """An attack with the first ready card that can reach a hero, and the hero that it is for.

    `attackers` counts the enemies who have already chosen to attack each living hero.
    """
    heroes = _preferred_targets(skirmish, enemy, attackers)
    within_a_move = move_range(skirmish, enemy, cell_of(enemy)).cells
    ready = [
        (slot, skirmish.content.card_forms[card])
        for slot, card in enumerate(enemy.cards)
        if enemy.ready_at[slot] <= skirmish.tick
    ]
    due = skirmish.content.enemies[enemy.sheet.creature.id].slot_due(skirmish.turn)
    ready.sort(key=lambda each: each[0] != due)
    in_range = (
        (slot, card, hero)
        for slot, card in ready
        for hero in heroes
        if skirmish.board.in_reach(cell_of(hero), card.distance(enemy.sheet.reach)) & within_a_move
    )
    # A hero who is out of reach now may yet walk into it.
    out_of_range = ((slot, card, heroes[0]) for slot, card in ready if not card.area)
    choice = next(in_range, None) or next(out_of_range, None)
    if choice is None:
        return Advance(heroes[0].id), heroes[0]
    slot, card, hero = choice
    roll = roll_base(skirmish, enemy, slot, card) + skirmish.dice.roll(card.sides)
    return Bombard(slot, roll, cell_of(hero)) if card.area else Pursue(slot, roll, hero.id), hero


def _preferred_targets(
    skirmish: Skirmish, enemy: Fighter, attackers: Mapping[int, int]
) -> list[Fighter]:
    """The nearest hero first for a simple enemy, and the weakest first for any other."""
    creature, start = enemy.sheet.creature, cell_of(enemy)
    assert isinstance(creature, Enemy)

    def distance(hero: Fighter) -> int:
        steps = skirmish.board.walking_distances(cell_of(hero))[start]
        return steps + CROWDING * attackers[hero.id]

    heroes = sorted([skirmish.fighters[hero] for hero in attackers], key=distance)
    return heroes if creature.mind == "simple" else sorted(heroes, key=lambda hero: hero.health)
