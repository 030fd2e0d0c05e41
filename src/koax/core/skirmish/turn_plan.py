"""Builds one hero's turn an action at a time, trying each on a simulated copy of the fight."""

from copy import copy

from msgspec.structs import replace

from koax.core.messages import Rejected
from koax.core.preview.results import health_lost
from koax.core.rules.events import Recovered
from koax.core.rules.fighter import Fighter, Side
from koax.core.skirmish.actions import Ability, HeroAction, Search, Shove, Walk, Wield
from koax.core.skirmish.board import NO_CELLS, Cells, cell_of, nearest
from koax.core.skirmish.messages import ActionDeclared
from koax.core.skirmish.movement import move_ends, move_range
from koax.core.skirmish.plans import (
    budget_after,
    budget_of,
    check_declaration,
    plan_of,
    usable_abilities,
)
from koax.core.skirmish.preview import attack_events, can_harm
from koax.core.skirmish.simulation import preview_copy, simulate_until_turn
from koax.core.skirmish.skirmish import Skirmish


class TurnPlan:
    """It starts from what the hero has declared already, and `actions` are those that it adds."""

    def __init__(
        self, skirmish: Skirmish, fighter: Fighter, *, yields: bool = False, in_place: bool = False
    ) -> None:
        """With `yields`, it avoids the cells and crates in the plans of slower heroes.

        `in_place` is for a copy that has been played up to the end of the hero's turn: the
        actions are then done on that copy itself.
        """
        self._skirmish, self._fighter, self._plans = skirmish, fighter, skirmish.plans
        self.budget = budget_of(skirmish, fighter)
        self.actions: list[HeroAction] = []
        self.state = skirmish if in_place else simulate_until_turn(skirmish, fighter)
        """The fight as it will be, with median rolls, after the actions added so far."""
        has_acted = any(place.fighter == fighter.id for place in self.state.acted)
        self._turn_comes = has_acted and Recovered(fighter.id) not in self.state.events
        if not self._turn_comes:
            # With median rolls the fight ends, or the hero is killed or stunned first. With other
            # rolls that may not happen, so plan from the present state.
            self.state = preview_copy(skirmish)
            for action in plan_of(skirmish, fighter):
                action.perform(self.state, self.state.fighters[fighter.id])
        self.hero = self.state.fighters[fighter.id]
        self.yet_to_act = {place.fighter for place in self.state.waiting}
        self.reserved: Cells = NO_CELLS
        for declared in skirmish.plans if yields else ():
            slower = declared.fighter != fighter.id and declared.fighter in self.yet_to_act
            if slower and isinstance(declared.action, Walk | Search):
                self.reserved |= {declared.action.cell}

    def copy(self) -> "TurnPlan":
        twin = copy(self)
        twin.state, twin.actions = preview_copy(self.state), list(self.actions)
        twin.hero = twin.state.fighters[self.hero.id]
        return twin

    @property
    def cell(self) -> int:
        return cell_of(self.hero)

    @property
    def moves(self) -> int:
        """How many moves the hero could still pay for."""
        able = self.hero.alive and not (self._fighter.stunned_until or self.hero.stunned_until)
        return self.budget.actions + self.budget.free_actions if able else 0

    @property
    def can_guard(self) -> bool:
        return self.moves > 0 and self.budget.actions > 0 and not self.budget.guarding

    @property
    def enemies(self) -> list[Fighter]:
        return [each for each in self.state.fighters if each.alive and each.side is Side.ENEMIES]

    @property
    def abilities(self) -> list[Ability]:
        return usable_abilities(self._skirmish, self._fighter, self.budget) if self.moves else []

    def move_ends(self) -> Cells:
        """Where one more move can end."""
        ends = move_ends(self.state, self.hero, move_range(self.state, self.hero, self.cell))
        return ends - self.reserved - {self.cell}

    def danger(self) -> Cells:
        """The cells under the blows that are still to come, and that a step aside escapes.

        Ground that will do harm at the end of the round is among them.
        """
        state, kinds = self.state, self.state.hazard_kinds
        cells = frozenset([cell for cell, each in state.hazards.items() if kinds[each].damage])
        for each in state.intents:
            enemy, intent = state.fighters[each.fighter], each.intent
            if enemy.alive and enemy.id in self.yet_to_act and not enemy.stunned_until:
                cells |= intent.dodgeable_cells(state, enemy, self.hero)
        return cells

    def add(self, action: HeroAction) -> bool:
        """Add an action that the budget allows, unless the rules would find it out of reach."""
        skirmish, fighter = self._skirmish, self._fighter
        if not self._turn_comes:
            try:
                check_declaration(skirmish, self._plans, fighter, self.budget, action)
            except Rejected:
                return False
        self.budget = budget_after(skirmish, fighter, self.budget, action)
        self._plans += (ActionDeclared(fighter.id, action),)
        self.actions.append(action)
        action.perform(self.state, self.hero)
        return True

    def step_towards(self, towards: int, goal: Cells = NO_CELLS) -> bool:
        """Add a move into `goal`, or else nearer to `towards`, avoiding marked cells if it can."""
        ends = self.move_ends()
        safe = ends - self.danger()
        if best := safe & goal or ends & goal:
            return self.add(Walk(nearest(best, self.cell)))
        best = self.state.board.closest(safe | {self.cell}, towards)
        return self.cell not in best and self.add(Walk(nearest(best, towards)))

    def walk_into(self, goal: Cells, towards: int, spare: int = 0) -> bool:
        """Add moves until the hero is in `goal`, keeping `spare` actions. True if it got there."""
        while self.cell not in goal:
            if self.moves <= spare or not self.step_towards(towards, goal):
                return False
        return True

    def aim(self, ability: Ability, target: Fighter) -> bool:
        """Add the moves that bring a target into reach, and then the attack."""
        at = cell_of(target)
        if not self.walk_into(ability.reach(self.state, self.hero, at), at, spare=1):
            return False
        return ability in self.abilities and self.add(replace(ability, target=target.id))

    def shove_sides(self, target: Fighter) -> Cells:
        """The cells from which the hero could shove a fighter, after at most one move."""
        if Shove(None) not in self.abilities:
            return NO_CELLS
        within = self.move_ends() if self.moves > 1 else NO_CELLS
        return Shove(None).reach(self.state, self.hero, cell_of(target)) & (within | {self.cell})

    def shove_from(self, side: int, target: Fighter) -> bool:
        """Add the move to a cell beside a fighter, if one is needed, and then the shove."""
        if not self.walk_into(frozenset([side]), side, spare=1):
            return False
        return Shove(None) in self.abilities and self.add(Shove(target.id))

    def attack_with_best_weapon(self, target: Fighter) -> bool:
        """Close in if need be, and attack once."""
        weapons = [each for each in self.abilities if isinstance(each, Wield)]
        weapon = max(weapons, key=lambda each: self._rank_weapon(each, target), default=None)
        return weapon is not None and self.aim(weapon, target)

    def _rank_weapon(self, weapon: Wield, target: Fighter) -> tuple[bool, int, bool]:
        """Whether it can harm, its median damage over the turn, and whether it needs no move."""
        in_reach = cell_of(target) in weapon.reach(self.state, self.hero, self.cell)
        attacks = min(self.budget.actions, self.moves if in_reach else self.moves - 1)
        events = attack_events(self.state, self.hero, weapon, target, "median")
        damage = min(target.health, attacks * health_lost(events).get(target.id, 0))
        return can_harm(self.state, self.hero, weapon, target), damage, in_reach
