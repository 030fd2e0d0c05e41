"""A hero's turn in the making, tried out step by step on the field as the hero will find it."""

from msgspec.structs import replace

from koax.core.messages import Rejected
from koax.core.rules.fighter import Fighter, Side
from koax.core.skirmish.actions import Cast, HeroAction, Search, UseItem, Walk, Wield
from koax.core.skirmish.board import Cells, cell_of, nearest
from koax.core.skirmish.intents import Bombard
from koax.core.skirmish.messages import ActionDeclared
from koax.core.skirmish.movement import stops, strides
from koax.core.skirmish.plans import (
    budget_of,
    charge,
    extended,
    means_of,
    plan_of,
    preview_copy,
    simulate_until_turn,
)
from koax.core.skirmish.skirmish import Skirmish

Means = Wield | Cast | UseItem


class TurnPlan:
    """It starts from what the hero has declared already, and `actions` are those that it adds."""

    def __init__(self, skirmish: Skirmish, fighter: Fighter, *, yields: bool = False) -> None:
        """One that `yields` keeps off the cells and crates in the plans of slower heroes."""
        self._skirmish, self._fighter, self._plans = skirmish, fighter, skirmish.plans
        self.budget = budget_of(skirmish, fighter)
        self.actions: list[HeroAction] = []
        self.field = simulate_until_turn(skirmish, fighter)
        self._turn_comes = any(place.fighter == fighter.id for place in self.field.acted)
        if not self._turn_comes:
            # Median rolls end the fight or the hero first. Others may not, so plan as things stand.
            self.field = preview_copy(skirmish)
            for action in plan_of(skirmish, fighter):
                action.perform(self.field, self.field.fighters[fighter.id])
        self.hero = self.field.fighters[fighter.id]
        self.yet_to_act = {place.fighter for place in self.field.waiting}
        self.reserved: Cells = 0
        for declared in skirmish.plans if yields else ():
            slower = declared.fighter != fighter.id and declared.fighter in self.yet_to_act
            if slower and isinstance(declared.action, Walk | Search):
                self.reserved |= 1 << declared.action.cell

    @property
    def cell(self) -> int:
        return cell_of(self.hero)

    @property
    def moves(self) -> int:
        """How many moves the hero could still pay for."""
        able = self.hero.alive and not self._fighter.stunned_until
        return self.budget.actions + self.budget.free_actions if able else 0

    @property
    def enemies(self) -> list[Fighter]:
        return [each for each in self.field.fighters if each.alive and each.side is Side.ENEMIES]

    @property
    def means(self) -> list[Means]:
        return means_of(self._skirmish, self._fighter, self.budget) if self.moves else []

    def stops(self) -> Cells:
        """Where one more move can end."""
        field, hero = self.field, self.hero
        return stops(field, hero, strides(field, hero, self.cell)) & ~(
            1 << self.cell | self.reserved
        )

    def danger(self) -> Cells:
        """The cells under the area attacks that are still to come."""
        field, cells = self.field, 0
        for each in field.intents:
            enemy = field.fighters[each.fighter]
            if type(each.intent) is Bombard and enemy.alive and enemy.id in self.yet_to_act:
                cells |= each.intent.area(field, enemy)
        return cells

    def add(self, action: HeroAction) -> bool:
        """Add an action that the budget allows, unless the rules would find it out of reach."""
        skirmish, fighter = self._skirmish, self._fighter
        if self._turn_comes:
            charge(skirmish, fighter, self.budget, action)
            self._plans += (ActionDeclared(fighter.id, action),)
        else:
            try:
                self._plans = extended(skirmish, self._plans, fighter, self.budget, action)
            except Rejected:
                return False
        self.actions.append(action)
        action.perform(self.field, self.hero)
        return True

    def step_towards(self, goal: Cells, towards: int) -> bool:
        """Add a move into `goal`, or nearer to `towards`, off the marked cells if it can be."""
        ends, ground = self.stops(), self.field.ground
        safe = ends & ~self.danger()
        best = safe & goal or ends & goal
        if best:
            return self.add(Walk(nearest(best, self.cell)))
        best = ground.closest(safe | 1 << self.cell, towards)
        return not best >> self.cell & 1 and self.add(Walk(nearest(best, towards)))

    def walk_into(self, goal: Cells, towards: int, spare: int = 0) -> bool:
        """Add moves until the hero is in `goal`, keeping `spare` actions. True if it got there."""
        while not goal >> self.cell & 1:
            if self.moves <= spare or not self.step_towards(goal, towards):
                return False
        return True

    def aim(self, means: Means, target: Fighter) -> bool:
        """Add the moves that bring a target into reach, and then the attack."""
        at = cell_of(target)
        if not self.walk_into(means.reach(self.field, self.hero, at), at, spare=1):
            return False
        return means in self.means and self.add(replace(means, target=target.id))
