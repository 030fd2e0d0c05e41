"""Enemy intents: the actions that enemies announce as a round starts, and how each is done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.attacks import land, spend_card
from koax.core.rules.cards import Card
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.actions import Action, announce_attack, take_aim
from koax.core.skirmish.board import Cells, cell_of
from koax.core.skirmish.movement import approach

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


class Advance(Action, frozen=True):
    """Close in on a hero, with no attack."""

    target: int

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        towards = cell_of(skirmish.fighters[self.target])
        approach(skirmish, fighter, towards, avoid=skirmish.marked)
        return True


class EnemyAttack(Action, frozen=True):
    """Move, and then play the card in `slot` with a roll that is made already."""

    slot: int
    roll: int

    def card(self, skirmish: Skirmish, fighter: Fighter) -> Card:
        return skirmish.content.card_forms[fighter.cards[self.slot]]

    def _close_in(self, skirmish: Skirmish, fighter: Fighter, card: Card, cell: int) -> bool:
        """Move to where `cell` is in reach, and if that succeeds, spend the card."""
        goal = skirmish.board.in_reach(cell, card.distance(fighter.sheet.reach))
        approach(skirmish, fighter, cell, goal=goal, avoid=skirmish.marked)
        if cell_of(fighter) not in goal:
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
        land(skirmish, fighter, card, card.id, targets, self.roll, slot=self.slot)
        return True


class Bombard(EnemyAttack, frozen=True):
    """An area attack, which stays on its cells and hits whoever is there, of either side."""

    cell: int

    def area(self, skirmish: Skirmish, fighter: Fighter) -> Cells:
        board = skirmish.board
        return board.around(self.cell, self.card(skirmish, fighter).radius) & board.floor

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        card = self.card(skirmish, fighter)
        if not self._close_in(skirmish, fighter, card, self.cell):
            return False
        announce_attack(skirmish, fighter, card, card.id, target=None, cell=self.cell)
        targets = skirmish.standing_on(self.area(skirmish, fighter) - {cell_of(fighter)})
        land(skirmish, fighter, card, card.id, targets, self.roll, slot=self.slot)
        return True


Intent = Advance | Pursue | Bombard
