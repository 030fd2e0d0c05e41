"""The actions that a hero can declare in a Skirmish: what each needs, costs and does."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from koax.core.fields import EquipmentId
from koax.core.messages import Reason, Rejected
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Use
from koax.core.party.hero import HANDS
from koax.core.rules.attacks import land, play_card, ready_card
from koax.core.rules.cards import Attack
from koax.core.rules.cause import Cause
from koax.core.rules.effects import Damage, Imbue
from koax.core.rules.events import ManaChanged
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.triggers import fire, run_queue
from koax.core.rules.tuning import FISTS
from koax.core.rules.units import CELL, MELEE_REACH
from koax.core.skirmish.aiming import announce_use, area_around, take_aim
from koax.core.skirmish.board import STEPS, Cells, cell_of
from koax.core.skirmish.crates import open_crate
from koax.core.skirmish.events import GuardChanged
from koax.core.skirmish.ground import apply_element
from koax.core.skirmish.holds import holders
from koax.core.skirmish.movement import approach

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

SHOVE = "shove"
"""The origin of a shove."""


class Budget(Struct, frozen=True, gc=False):
    """What a hero will have, and where, once the actions declared so far are done."""

    cell: int
    actions: int
    free_actions: int
    mana: int
    equipment: tuple[str, ...]
    played: tuple[int, ...] = ()
    searched: tuple[int, ...] = ()
    guarding: bool = False
    shoved: bool = False

    def weapons(self, content: PartyContent) -> list[str | None]:
        """The weapons in hand, or just None, for bare hands, if there are none."""
        held = dict.fromkeys(self.equipment[:HANDS])
        return [piece for piece in held if content.equipment[piece].weapon] or [None]


class Action(Struct, frozen=True, tag=True, gc=False, forbid_unknown_fields=True):
    can_be_free: ClassVar[bool] = False

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        """Raise `Rejected` if its target does not exist or the budget does not allow it."""

    def reaches(self, skirmish: Skirmish, fighter: Fighter, cell: int) -> bool:
        """Whether it can be done from `cell`."""
        return True

    def spend(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> Budget:
        """The budget less whatever this costs besides an action."""
        return budget

    @abstractmethod
    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        """Do it. False if it has lapsed, because it can no longer be done."""


class Walk(Action, frozen=True):
    can_be_free: ClassVar[bool] = True

    cell: int

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        if self.cell not in skirmish.board.tiles:
            raise Rejected(Reason.OUT_OF_REACH)

    def reaches(self, skirmish: Skirmish, fighter: Fighter, cell: int) -> bool:
        if cell == cell_of(fighter) and holders(skirmish, fighter):
            return False
        # Whoever stands in the way now may be gone by then, so only the terrain counts.
        return 0 < skirmish.board.walking_distances(cell).get(self.cell, 0) <= fighter.sheet.move

    def spend(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> Budget:
        return replace(budget, cell=self.cell)

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        start = cell_of(fighter)
        approach(skirmish, fighter, self.cell, goal=frozenset([self.cell]))
        return cell_of(fighter) != start


class Aimed(Action, frozen=True):
    """An action at an enemy. If that one is gone, it turns to the nearest in reach."""

    target: int | None

    @abstractmethod
    def distance(self, skirmish: Skirmish, fighter: Fighter) -> int:
        """How far it reaches, in thousandths of a cell."""

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        if self._living_target(skirmish).side is Side.HEROES:
            raise Rejected(Reason.NO_SUCH_TARGET)

    def _living_target(self, skirmish: Skirmish) -> Fighter:
        if self.target is None or not 0 <= self.target < len(skirmish.fighters):
            raise Rejected(Reason.NO_SUCH_TARGET)
        if not (target := skirmish.fighters[self.target]).alive:
            raise Rejected(Reason.NO_SUCH_TARGET)
        return target

    def reach(self, skirmish: Skirmish, fighter: Fighter, cell: int) -> Cells:
        return skirmish.board.in_reach(cell, self.distance(skirmish, fighter))

    def reaches(self, skirmish: Skirmish, fighter: Fighter, cell: int) -> bool:
        if self.target is None:
            return True
        return cell_of(skirmish.fighters[self.target]) in self.reach(skirmish, fighter, cell)

    def victim(self, skirmish: Skirmish, fighter: Fighter) -> Fighter | None:
        assert self.target is not None
        reach = self.reach(skirmish, fighter, cell_of(fighter))
        target = skirmish.fighters[self.target]
        if target.alive and cell_of(target) in reach:
            return target
        others = skirmish.standing_on(reach & skirmish.occupied[Side.ENEMIES])
        return min(others, key=fighter.distance_squared, default=None)


class Wield(Aimed, frozen=True):
    """Attack with a weapon in hand, or with none."""

    weapon: EquipmentId | None = None

    def attack(self, skirmish: Skirmish, fighter: Fighter) -> Attack:
        weapon = self.weapon and skirmish.content.equipment[self.weapon].weapon
        return weapon or skirmish.tuning.empty_hands

    def distance(self, skirmish: Skirmish, fighter: Fighter) -> int:
        return self.attack(skirmish, fighter).distance(fighter.sheet.reach)

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        if self.weapon not in budget.weapons(skirmish.content):
            raise Rejected(Reason.NOT_IN_HAND)
        super().check(skirmish, fighter, budget)

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        victim = self.victim(skirmish, fighter)
        if not victim or (self.weapon and self.weapon not in skirmish.hero_of(fighter).in_hand):
            return False
        attack, origin = self.attack(skirmish, fighter), self.weapon or FISTS
        targets = take_aim(skirmish, fighter, attack, origin, victim)
        roll, cells = attack.roll(skirmish.dice), area_around(skirmish, attack, victim)
        land(skirmish, fighter, attack, origin, targets, roll)
        apply_element(skirmish, cells, attack.element, fighter)
        return True


class Cast(Aimed, frozen=True):
    """Play the card in `slot`."""

    slot: int

    def attack(self, skirmish: Skirmish, fighter: Fighter) -> Attack:
        return skirmish.content.card_forms[fighter.cards[self.slot]]

    def distance(self, skirmish: Skirmish, fighter: Fighter) -> int:
        return self.attack(skirmish, fighter).distance(fighter.sheet.reach)

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        card = ready_card(skirmish, fighter, self.slot)
        if self.slot in budget.played:
            raise Rejected(Reason.CARD_NOT_READY)
        if card.mana > budget.mana:
            raise Rejected(Reason.TOO_LITTLE_MANA)
        super().check(skirmish, fighter, budget)

    def spend(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> Budget:
        cost = skirmish.content.card_forms[fighter.cards[self.slot]].mana
        return replace(budget, mana=budget.mana - cost, played=(*budget.played, self.slot))

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        card = skirmish.content.card_forms[fighter.cards[self.slot]]
        victim = self.victim(skirmish, fighter)
        if not victim or card.mana > fighter.mana:
            return False
        fighter.mana -= card.mana
        skirmish.events.append(ManaChanged(fighter.id, fighter.mana))
        roll = play_card(skirmish, fighter, self.slot, card)
        targets = take_aim(skirmish, fighter, card, card.id, victim)
        cells = area_around(skirmish, card, victim)
        land(skirmish, fighter, card, card.id, targets, roll, slot=self.slot)
        apply_element(skirmish, cells, card.element, fighter)
        return True


class UseItem(Aimed, frozen=True):
    """Use a piece in hand. One with no reach takes no target."""

    can_be_free: ClassVar[bool] = True

    item: EquipmentId

    def use(self, skirmish: Skirmish) -> Use:
        use = skirmish.content.equipment[self.item].use
        if use is None:
            raise Rejected(Reason.NO_SUCH_ITEM)
        return use

    def distance(self, skirmish: Skirmish, fighter: Fighter) -> int:
        return max(MELEE_REACH, self.use(skirmish).reach * CELL)

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        if self.item not in budget.equipment[:HANDS]:
            raise Rejected(Reason.NOT_IN_HAND)
        if self.use(skirmish).reach:
            super().check(skirmish, fighter, budget)
        elif self.target is not None:
            raise Rejected(Reason.NO_SUCH_TARGET)

    def spend(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> Budget:
        if not self.use(skirmish).consumed:
            return budget
        pieces = list(budget.equipment)
        pieces.remove(self.item)
        return replace(budget, equipment=tuple(pieces))

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        hero, use = skirmish.hero_of(fighter), self.use(skirmish)
        victim = self.victim(skirmish, fighter) if use.reach else None
        if self.item not in hero.in_hand or (use.reach and not victim):
            return False
        at = victim or fighter
        cell = cell_of(at)
        announce_use(skirmish, fighter, self.item, at, melee=False)
        if use.consumed:
            skirmish.party.part_with(hero.id, hero.equipment.index(self.item))
            skirmish.update_stats(fighter)
        skirmish.queue.append((use.effects, Cause(fighter, victim, self.item)))
        run_queue(skirmish)
        for effect in use.effects if victim else ():
            if isinstance(effect, Damage | Imbue):
                apply_element(skirmish, [cell], effect.element, fighter)
        return True


class Shove(Aimed, frozen=True):
    """Push a fighter of either side who stands next to the hero in a row or column, once a turn."""

    def distance(self, skirmish: Skirmish, fighter: Fighter) -> int:
        return CELL

    def reach(self, skirmish: Skirmish, fighter: Fighter, cell: int) -> Cells:
        return frozenset([cell + step for step in STEPS if cell + step in skirmish.board.tiles])

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        if not skirmish.shove_cells:
            raise Rejected(Reason.NO_SUCH_ACTION)
        if budget.shoved:
            raise Rejected(Reason.ALREADY_SHOVED)
        if self._living_target(skirmish).id == fighter.id:
            raise Rejected(Reason.NO_SUCH_TARGET)

    def spend(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> Budget:
        return replace(budget, shoved=True)

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        """It never turns to another, who might be pushed the wrong way."""
        assert self.target is not None
        target = skirmish.fighters[self.target]
        if not (target.alive and self.reaches(skirmish, fighter, cell_of(fighter))):
            return False
        announce_use(skirmish, fighter, SHOVE, target, melee=True)
        skirmish.push(fighter, target, skirmish.shove_cells)
        run_queue(skirmish)
        return True


class Brace(Action, frozen=True):
    """Guard until the hero's next turn."""

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        if budget.guarding:
            raise Rejected(Reason.ALREADY_GUARDING)

    def spend(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> Budget:
        return replace(budget, guarding=True)

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        fighter.guarding = True
        skirmish.events.append(GuardChanged(fighter.id, True))
        fire(skirmish, "guard", Cause(fighter, None, ""))
        run_queue(skirmish)
        return True


class Search(Action, frozen=True):
    """Open the crate on a neighbouring cell."""

    cell: int

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        if self.cell not in skirmish.closed_crates or self.cell in budget.searched:
            raise Rejected(Reason.NO_SUCH_CRATE)

    def reaches(self, skirmish: Skirmish, fighter: Fighter, cell: int) -> bool:
        return cell in skirmish.board.around(self.cell, MELEE_REACH)

    def spend(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> Budget:
        return replace(budget, searched=(*budget.searched, self.cell))

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        if self.cell in skirmish.searched or not self.reaches(skirmish, fighter, cell_of(fighter)):
            return False
        open_crate(skirmish, fighter, self.cell)
        return True


class Regrip(Action, frozen=True):
    """Rearrange equipment: exchange the places of two pieces."""

    can_be_free: ClassVar[bool] = True

    first: int
    second: int

    def _fits(self, equipment: tuple[str, ...]) -> bool:
        places = range(len(equipment))
        return self.first != self.second and self.first in places and self.second in places

    def check(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> None:
        if not self._fits(budget.equipment):
            raise Rejected(Reason.NO_SUCH_ITEM)

    def spend(self, skirmish: Skirmish, fighter: Fighter, budget: Budget) -> Budget:
        pieces = list(budget.equipment)
        pieces[self.first], pieces[self.second] = pieces[self.second], pieces[self.first]
        return replace(budget, equipment=tuple(pieces))

    def perform(self, skirmish: Skirmish, fighter: Fighter) -> bool:
        hero = skirmish.hero_of(fighter)
        if not self._fits(hero.equipment):
            return False
        skirmish.party.rearrange(hero.id, self.first, self.second)
        skirmish.update_stats(fighter)
        return True


HeroAction = Walk | Wield | Cast | UseItem | Shove | Brace | Search | Regrip
Ability = Wield | Cast | UseItem | Shove
"""A weapon, a card, an item or a shove. Until it is aimed, its `target` is None."""
