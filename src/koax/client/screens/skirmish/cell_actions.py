"""Works out which actions a click on each cell would declare for the selected hero."""

from functools import cached_property

from koax.core.messages import Reason
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import (
    Ability,
    Cast,
    HeroAction,
    Search,
    Shove,
    UseItem,
    Walk,
    Wield,
)
from koax.core.skirmish.board import NO_CELLS, Cells, cell_of
from koax.core.skirmish.holds import holders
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

    @cached_property
    def shoves(self) -> dict[int, Fighter]:
        """With the shove picked up: each cell from which one more move lets it push an enemy."""
        plan = self.plan
        enemies = plan.enemies if self.is_shoving else []
        return {side: each for each in enemies for side in plan.shove_sides(each) - {plan.cell}}

    @property
    def is_shoving(self) -> bool:
        return isinstance(self.armed, Shove)

    @cached_property
    def reach(self) -> Cells:
        """What the weapon, card or item that is picked up reaches from where the hero will be."""
        plan = self.plan
        return self.armed.reach(plan.state, plan.hero, plan.cell) if self.armed else NO_CELLS

    def fighter_at(self, cell: int) -> Fighter | None:
        """Whoever is there when the hero's turn comes, or else whoever is there now.

        A cell that will be free by then counts as empty if a press there has another use.
        """
        known = self.skirmish.fighters
        later = [each for each in self.plan.state.standing_on({cell}) if each.id < len(known)]
        if later:
            return known[later[0].id]
        if cell in (self.shoves if self.armed else self.walkable(1)):
            return None
        return next(iter(self.skirmish.standing_on({cell})), None)

    def selects(self, cell: int) -> Fighter | None:
        """The hero whom a press on this cell turns to. While shoving, a friend is a target."""
        there = self.fighter_at(cell)
        if there is None or there.hero is None or (self.is_shoving and there.id != self.hero.id):
            return None
        return there

    def abilities_against(self, cell: int) -> list[Ability]:
        """The shove and the cards that could be used on the enemy there, after moves if need be."""
        plan, there = self.plan, self.fighter_at(cell)
        if self.armed or there is None or there.hero is not None or not plan.moves:
            return []
        target, stands = plan.state.fighters[there.id], self.ranges[-2]
        usable: list[Ability] = [each for each in plan.abilities if isinstance(each, Shove)]
        usable += [each for each in plan.abilities if isinstance(each, Cast)]
        at = cell_of(target)
        return [e for e in usable if target.alive and e.reach(plan.state, plan.hero, at) & stands]

    def actions_for(self, cell: int, ability: Ability | None = None) -> Actions | Reason:
        """The obvious actions for a click on a cell, or why there are none.

        `ability` stands in for the one that is picked up.
        """
        armed = ability or self.armed
        if self.hero.stunned_until:
            return Reason.STUNNED
        # The way there keeps off the cells that others have planned on, if there is such a way.
        actions = self._actions_for(cell, armed, yields=True)
        if not self.plan.reserved or (isinstance(actions, tuple) and self._does(actions, cell)):
            return actions
        regardless = self._actions_for(cell, armed, yields=False)
        better = isinstance(regardless, tuple) and self._does(regardless, cell)
        return regardless if better else actions

    @staticmethod
    def _does(actions: Actions, cell: int) -> bool:
        """Whether they do what was asked for, and are not just a step towards it."""
        return any(not isinstance(each, Walk) or each.cell == cell for each in actions)

    def _actions_for(self, cell: int, armed: Ability | None, *, yields: bool) -> Actions | Reason:
        plan, there = TurnPlan(self.skirmish, self.hero, yields=yields), self.fighter_at(cell)
        if not plan.moves:
            return Reason.NO_ACTIONS_LEFT
        if there and (there.side is Side.ENEMIES or self.is_shoving):
            target = plan.state.fighters[there.id]
            done = plan.aim(armed, target) if armed else plan.attack_with_best_weapon(target)
            if not done and not armed:
                # Too far to hit, so the obvious thing is one move towards it.
                plan = TurnPlan(self.skirmish, self.hero, yields=yields)
                done = plan.step_towards(cell_of(target))
        elif cell in self.shoves:
            done = plan.shove_from(cell, plan.state.fighters[self.shoves[cell].id])
        elif armed:
            return Reason.NO_SUCH_TARGET
        elif cell in self.skirmish.closed_crates and cell not in plan.budget.searched:
            beside = self.skirmish.board.around(cell, MELEE_REACH)
            near = plan.walk_into(beside, cell, spare=1)
            done = near and plan.budget.actions > 0 and plan.add(Search(cell))
        else:
            in_range = cell in self.walkable(plan.moves)
            done = in_range and plan.walk_into(frozenset([cell]), cell)
        if done:
            return tuple(plan.actions)
        return Reason.HELD if holders(self.plan.state, self.plan.hero) else Reason.OUT_OF_REACH

    def with_declared(self, actions: Actions) -> Skirmish:
        """The fight as it would be with these declared too."""
        trial = self.skirmish.copy(self.skirmish.party)
        trial.plans += tuple(ActionDeclared(self.hero.id, action) for action in actions)
        return trial
