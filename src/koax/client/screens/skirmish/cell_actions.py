"""Works out which actions a click on each cell would declare for the selected hero."""

from functools import cached_property

from koax.core.messages import Reason
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import Ability, HeroAction, Search, Shove, UseItem, Walk, Wield
from koax.core.skirmish.board import NO_CELLS, Cells, cell_of
from koax.core.skirmish.messages import ActionDeclared
from koax.core.skirmish.movement import move_ends, move_range
from koax.core.skirmish.preview import can_harm
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan

Actions = tuple[HeroAction, ...]


class CellActions:
    """Valid for one state of the fight, one hero and one selected weapon, card or item."""

    def __init__(self, skirmish: Skirmish, hero: Fighter, armed: Ability | None) -> None:
        self.skirmish, self.hero = skirmish, hero
        self.plan = TurnPlan(skirmish, hero, yields=True)
        self.armed = armed if armed in self.plan.abilities else None

    @cached_property
    def ranges(self) -> list[Cells]:
        """Where the hero can be after no more moves, after at most one, and so on."""
        state, hero = self.plan.state, self.plan.hero
        frontier = frozenset([self.plan.cell])
        ranges = [frontier]
        for _ in range(self.plan.moves):
            reached = ranges[-1]
            for cell in frontier:
                reached |= move_ends(state, hero, move_range(state, hero, cell))
            frontier = reached - ranges[-1]
            ranges.append(reached)
        return ranges

    def walkable(self, moves: int) -> Cells:
        return self.ranges[min(moves, len(self.ranges) - 1)] - self.ranges[0]

    @cached_property
    def targets(self) -> dict[int, bool]:
        """The enemies that can be attacked, and whether that is so without a move."""
        plan, found = self.plan, {}
        weapons = [each for each in plan.abilities if isinstance(each, Wield)]
        for ability in [self.armed] if self.armed else weapons:
            for enemy in plan.enemies:
                stands = ability.reach(plan.state, plan.hero, cell_of(enemy))
                if stands & self.ranges[0]:
                    found[enemy.id] = True
                elif stands & self.ranges[-2]:
                    found.setdefault(enemy.id, False)
        return found

    @cached_property
    def immune(self) -> set[int]:
        """The targets to which no roll of what would attack them does anything."""
        plan, state = self.plan, self.plan.state
        weapons = [each for each in plan.abilities if isinstance(each, Wield)]
        if isinstance(self.armed, UseItem | Shove):
            return set()
        attacks = [self.armed] if self.armed else [*weapons]
        return {
            enemy
            for enemy in self.targets
            if not any(can_harm(state, plan.hero, each, state.fighters[enemy]) for each in attacks)
        }

    def reach(self) -> Cells:
        """What the weapon, card or item that is picked up reaches from where the hero will be."""
        plan = self.plan
        return self.armed.reach(plan.state, plan.hero, plan.cell) if self.armed else NO_CELLS

    def fighter_at(self, cell: int) -> Fighter | None:
        """Whoever stands there now, or else the enemy who will when the hero's turn comes."""
        state = self.plan.state
        for fighter in self.skirmish.standing_on({cell}):
            if fighter.side is Side.ENEMIES or self.armed or cell not in self.walkable(1):
                return fighter
        later = state.standing_on(state.occupied[Side.ENEMIES] & {cell})
        return self.skirmish.fighters[later[0].id] if later else None

    def actions_for(self, cell: int) -> Actions | Reason:
        """The obvious actions for a click on a cell, or why there are none."""
        if self.hero.stunned_until:
            return Reason.STUNNED
        # The way there keeps off the cells that others have planned on, if there is such a way.
        actions = self._actions_for(cell, yields=True)
        if not self.plan.reserved or (isinstance(actions, tuple) and self._does(actions, cell)):
            return actions
        regardless = self._actions_for(cell, yields=False)
        better = isinstance(regardless, tuple) and self._does(regardless, cell)
        return regardless if better else actions

    @staticmethod
    def _does(actions: Actions, cell: int) -> bool:
        """Whether they do what was asked for, and are not just a step towards it."""
        return any(not isinstance(each, Walk) or each.cell == cell for each in actions)

    def _actions_for(self, cell: int, *, yields: bool) -> Actions | Reason:
        plan, there = TurnPlan(self.skirmish, self.hero, yields=yields), self.fighter_at(cell)
        if not plan.moves:
            return Reason.NO_ACTIONS_LEFT
        if there and there.side is Side.ENEMIES:
            target = plan.state.fighters[there.id]
            done = (
                plan.aim(self.armed, target) if self.armed else plan.attack_with_best_weapon(target)
            )
            if not done and not self.armed:
                # Too far to hit, so the obvious thing is one move towards it.
                plan = TurnPlan(self.skirmish, self.hero, yields=yields)
                done = plan.step_towards(cell_of(target))
        elif self.armed:
            return Reason.NO_SUCH_TARGET
        elif cell in self.skirmish.closed_crates and cell not in plan.budget.searched:
            beside = self.skirmish.board.around(cell, MELEE_REACH)
            near = plan.walk_into(beside, cell, spare=1)
            done = near and plan.budget.actions > 0 and plan.add(Search(cell))
        else:
            in_range = cell in self.walkable(plan.moves)
            done = in_range and plan.walk_into(frozenset([cell]), cell)
        return tuple(plan.actions) if done else Reason.OUT_OF_REACH

    def with_declared(self, actions: Actions) -> Skirmish:
        """The fight as it would be with these declared too."""
        trial = self.skirmish.copy(self.skirmish.party)
        trial.plans += tuple(ActionDeclared(self.hero.id, action) for action in actions)
        return trial
