"""Enemy intents: the actions that enemies announce as a round starts, and how each is done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.aim import Aim
from koax.core.rules.attacks import land, playing, spend_card
from koax.core.rules.cards import Card
from koax.core.rules.fighter import Fighter
from koax.core.skirmish import goals, ground, pushing, shapes, waves
from koax.core.skirmish.actions import Action
from koax.core.skirmish.aiming import announce_attack, area_around, take_aim
from koax.core.skirmish.board import NO_CELLS, Cells, cell_at, cell_of
from koax.core.skirmish.events import CellsStruck, GuardChanged, Walked
from koax.core.skirmish.movement import approach, move_to

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


class EnemyAction(Action, frozen=True):
    @property
    def held_hero(self) -> int | None:
        """The hero whom it sets out to hold. `holds` tells whether it still does."""
        return None

    def cells(self, skirmish: Skirmish, fighter: Fighter) -> Cells:
        """The cells that it would strike, with everyone where they stand now."""
        return NO_CELLS

    def dodgeable_cells(self, skirmish: Skirmish, fighter: Fighter, hero: Fighter) -> Cells:
        """The cells on which a hero would be hit. A blow that follows its hero has none."""
        return NO_CELLS


class Advance(EnemyAction, frozen=True):
    """Close in on a hero, with no attack."""

    target: int

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        towards = cell_of(skirmish.fighters[self.target])
        approach(skirmish, fighter, towards, avoid=skirmish.marked)
        return True


class EnemyAttack(EnemyAction, frozen=True):
    """Play the card in `slot` with a roll that is made already."""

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

    def _land_on(self, skirmish: Skirmish, fighter: Fighter, card: Card, cells: Cells) -> None:
        """Hit whoever and whatever is on these cells."""
        targets = skirmish.standing_on(cells)
        land(skirmish, fighter, card, card.id, targets, self.roll, slot=self.slot)
        if skirmish.lantern in cells:
            goals.count(skirmish, "lantern")
        ground.apply_element(skirmish, cells, card.element, fighter)


class Pursue(EnemyAttack, frozen=True):
    """An attack on a hero, which follows that hero as far as the enemy can move."""

    target: int

    def cells(self, skirmish: Skirmish, fighter: Fighter) -> Cells:
        hero = skirmish.fighters[self.target]
        return area_around(skirmish, self.card(skirmish, fighter), hero) if hero.alive else NO_CELLS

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

    def cells(self, skirmish: Skirmish, fighter: Fighter) -> Cells:
        board = skirmish.board
        area = board.around(self.cell, self.card(skirmish, fighter).radius)
        return area & (board.floor | board.closed)

    def dodgeable_cells(self, skirmish: Skirmish, fighter: Fighter, hero: Fighter) -> Cells:
        return self.cells(skirmish, fighter)

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        card = self.card(skirmish, fighter)
        if not self._close_in(skirmish, fighter, card, self.cell):
            return False
        announce_attack(skirmish, fighter, card, card.id, target=None, cell=self.cell)
        self._land_on(skirmish, fighter, card, self.cells(skirmish, fighter) - {cell_of(fighter)})
        return True


class Blow(EnemyAttack, frozen=True):
    """A blow from where the enemy stands, on cells that move with it. It hits either side."""

    target: int | None
    """The hero whom it is meant for."""
    dx: int
    dy: int
    """From the enemy to the cell that it aims at. For a straight blow, only its direction."""
    holds: bool = False

    @property
    def held_hero(self) -> int | None:
        return self.target if self.holds else None

    def aim(self, skirmish: Skirmish, fighter: Fighter) -> Aim:
        aim = self.card(skirmish, fighter).aim
        assert aim
        return aim

    def cells(self, skirmish: Skirmish, fighter: Fighter) -> Cells:
        return self.cells_from(skirmish, fighter, cell_of(fighter))

    def dodgeable_cells(self, skirmish: Skirmish, fighter: Fighter, hero: Fighter) -> Cells:
        if self.aim(skirmish, fighter).shape == "sight":
            return NO_CELLS
        card, stand = self.card(skirmish, fighter), cell_of(fighter)
        # A shot that the hero stops now would go further once the hero has left.
        return shapes.covered(skirmish, fighter, card, stand, (self.dx, self.dy), cell_of(hero))

    def cells_from(self, skirmish: Skirmish, fighter: Fighter, stand: int) -> Cells:
        """The cells that it would strike if the enemy were pushed to `stand`."""
        card, offset = self.card(skirmish, fighter), (self.dx, self.dy)
        if self.target is not None and self.aim(skirmish, fighter).shape == "sight":
            hero = skirmish.fighters[self.target]
            if not hero.alive or stand not in shapes.stands(skirmish, fighter, card, cell_of(hero)):
                return NO_CELLS
            offset = shapes.offset_between(card, stand, cell_of(hero))
        return shapes.covered(skirmish, fighter, card, stand, offset)

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        card, aim = self.card(skirmish, fighter), self.aim(skirmish, fighter)
        cells = self.cells(skirmish, fighter)
        if not cells and aim.shape not in ("self", "charge"):
            return False
        spend_card(skirmish, fighter, self.slot, card)
        if aim.shape == "charge":
            cells = self._run(skirmish, fighter, card)
        self._announce(skirmish, fighter, card, cells)
        if aim.shape == "self":
            skirmish.queue.append((card.effects, playing(fighter, self.slot, card)))
        for victim in skirmish.standing_on(cells) if aim.breaks_guard else ():
            if victim.guarding:
                victim.guarding = False
                skirmish.events.append(GuardChanged(victim.id, False))
        self._land_on(skirmish, fighter, card, cells)
        if aim.leaves:
            bare = (cells & skirmish.board.floor).difference(skirmish.hazards)
            ground.set_hazard(skirmish, bare, aim.leaves)
        if aim.raises and not skirmish.leaders_are_dead:
            waves.call_up(skirmish, [aim.raises])
        return True

    def _run(self, skirmish: Skirmish, fighter: Fighter, card: Card) -> Cells:
        """Charge, and return the cell that is struck, if there is anything to strike."""
        start, step = cell_of(fighter), cell_at(self.dx, self.dy)
        path = pushing.trace_push(skirmish, fighter, step, shapes.length_of(fighter, card))
        baiter = None if self.target is None else skirmish.fighters[self.target]
        by = skirmish.answerable_for(fighter) or baiter
        if path.end != start:
            move_to(skirmish, fighter, path.end)
            skirmish.events.append(Walked(fighter.id, tuple(range(start, path.end + step, step))))
            ground.arrive(skirmish, fighter, by)
        if path.obstacle is None or not fighter.alive:
            return NO_CELLS
        if skirmish.is_occupied(path.obstacle) or path.obstacle == skirmish.lantern:
            return frozenset([path.obstacle])
        pushing.collide(skirmish, fighter, path.obstacle, by)
        return NO_CELLS

    def _announce(self, skirmish: Skirmish, fighter: Fighter, card: Card, cells: Cells) -> None:
        stand, shape = cell_of(fighter), self.aim(skirmish, fighter).shape
        if shape == "self":
            announce_attack(skirmish, fighter, card, card.id, target=fighter.id, cell=stand)
        elif cells:
            aimed_at = stand + cell_at(self.dx, self.dy)
            is_straight = shape in shapes.STRAIGHT or aimed_at not in cells
            cell = max(sorted(cells), key=lambda at: abs(at - stand)) if is_straight else aimed_at
            announce_attack(skirmish, fighter, card, card.id, target=None, cell=cell)
            skirmish.events.append(CellsStruck(fighter.id, tuple(sorted(cells))))


Intent = Advance | Pursue | Bombard | Blow
