"""What an enemy announces at the start of a round, and how it keeps its word."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.attacks import land, spend_card
from koax.core.rules.fighter import Fighter
from koax.core.rules.powers import Enemy
from koax.core.skirmish.actions import Action, take_aim
from koax.core.skirmish.board import Cells, cell_of
from koax.core.skirmish.events import AttackAimed
from koax.core.skirmish.movement import approach, strides

if TYPE_CHECKING:
    from koax.core.rules.cards import Card
    from koax.core.skirmish.skirmish import Skirmish

CROWDING = 2
"""A hero seems this many steps further off for each enemy that is after it already."""


class Advance(Action, frozen=True):
    """Close in on a hero, with no attack."""

    target: int

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        approach(skirmish, fighter, cell_of(skirmish.fighters[self.target]), 0, skirmish.marked)
        return True


class EnemyAttack(Action, frozen=True):
    """Move, and then play the card in `slot` with a roll that is made already."""

    slot: int
    roll: int

    def card(self, skirmish: Skirmish, fighter: Fighter) -> Card:
        return skirmish.content.card_forms[fighter.cards[self.slot]]

    def _close_in(self, skirmish: Skirmish, fighter: Fighter, card: Card, cell: int) -> bool:
        """Move to where `cell` is in reach, and if that succeeds, spend the card."""
        goal = skirmish.ground.in_reach(cell, card.distance(fighter.sheet.reach))
        approach(skirmish, fighter, cell, goal, skirmish.marked)
        if not goal >> cell_of(fighter) & 1:
            return False
        spend_card(skirmish, fighter, self.slot, card)
        return True


class Pursue(EnemyAttack, frozen=True):
    """An attack on a hero, which follows that hero as far as the enemy can move."""

    target: int

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        card, hero = self.card(skirmish, fighter), skirmish.fighters[self.target]
        if not (hero.alive and self._close_in(skirmish, fighter, card, cell_of(hero))):
            return False
        targets = take_aim(skirmish, fighter, card, card.id, hero)
        land(skirmish, fighter, card, card.id, targets, self.roll, self.slot)
        return True


class Bombard(EnemyAttack, frozen=True):
    """An area attack, which stays on its cells and hits whoever is there, of either side."""

    cell: int

    def area(self, skirmish: Skirmish, fighter: Fighter) -> Cells:
        ground = skirmish.ground
        return ground.around(self.cell, self.card(skirmish, fighter).radius) & ground.floor

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        card = self.card(skirmish, fighter)
        if not self._close_in(skirmish, fighter, card, self.cell):
            return False
        element, melee = card.element, card.is_melee
        aimed = AttackAimed(fighter.id, card.id, None, self.cell, element, melee, card.radius)
        skirmish.events.append(aimed)
        targets = skirmish.standing_on(self.area(skirmish, fighter) & ~(1 << cell_of(fighter)))
        land(skirmish, fighter, card, card.id, targets, self.roll, self.slot)
        return True


Intent = Advance | Pursue | Bombard


def choose_intent(skirmish: Skirmish, enemy: Fighter, pursuers: dict[int, int]) -> Intent:
    """The first ready card that can reach a hero. `pursuers` counts who is after each hero."""
    ground, start = skirmish.ground, cell_of(enemy)
    nature = enemy.sheet.creature
    assert isinstance(nature, Enemy)

    def remoteness(hero: Fighter) -> int:
        return ground.steps(cell_of(hero), start) + CROWDING * pursuers[hero.id]

    heroes = sorted([skirmish.fighters[hero] for hero in pursuers], key=remoteness)
    if nature.mind != "simple":
        heroes.sort(key=lambda hero: hero.health)
    within_a_move = sum(strides(skirmish, enemy, start))
    ready = [
        (slot, skirmish.content.card_forms[card])
        for slot, card in enumerate(enemy.cards)
        if enemy.ready_at[slot] <= skirmish.tick
    ]
    choices = [
        (slot, card, hero)
        for slot, card in ready
        for hero in heroes
        if ground.in_reach(cell_of(hero), card.distance(enemy.sheet.reach)) & within_a_move
    ]
    # A hero who is out of reach now may yet walk into it.
    choices += [(slot, card, heroes[0]) for slot, card in ready if not card.area]
    if not choices:
        return Advance(heroes[0].id)
    slot, card, hero = choices[0]
    pursuers[hero.id] += 1
    roll = card.roll(skirmish.dice)
    return Bombard(slot, roll, cell_of(hero)) if card.area else Pursue(slot, roll, hero.id)
