"""What the player is planning: whose turn, with what in hand, and what each cell would mean."""

from functools import cached_property

from koax.core.messages import Reason
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import Ability, HeroAction, Search, UseItem, Walk, Wield
from koax.core.skirmish.board import NO_CELLS, Cells, cell_of
from koax.core.skirmish.messages import ActionDeclared
from koax.core.skirmish.movement import move_ends, move_range
from koax.core.skirmish.preview import can_harm
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan

Orders = tuple[HeroAction, ...]


class Planner:
    """Answers for one state of the fight, one hero, and the weapon, card or item picked up."""

    def __init__(self, skirmish: Skirmish, hero: Fighter, armed: Ability | None) -> None:
        self.skirmish, self.hero = skirmish, hero
        self.sketch = TurnPlan(skirmish, hero, yields=True)
        self.armed = armed if armed in self.sketch.abilities else None

    @cached_property
    def ranges(self) -> list[Cells]:
        """Where the hero can be after no more moves, after at most one, and so on."""
        state, hero = self.sketch.state, self.sketch.hero
        frontier = frozenset([self.sketch.cell])
        ranges = [frontier]
        for _ in range(self.sketch.moves):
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
        sketch, found = self.sketch, {}
        weapons = [each for each in sketch.abilities if isinstance(each, Wield)]
        for ability in [self.armed] if self.armed else weapons:
            for enemy in sketch.enemies:
                stands = ability.reach(sketch.state, sketch.hero, cell_of(enemy))
                if stands & self.ranges[0]:
                    found[enemy.id] = True
                elif stands & self.ranges[-2]:
                    found.setdefault(enemy.id, False)
        return found

    @cached_property
    def immune(self) -> set[int]:
        """The targets to which no roll of what would attack them does anything."""
        sketch, state = self.sketch, self.sketch.state
        weapons = [each for each in sketch.abilities if isinstance(each, Wield)]
        if isinstance(self.armed, UseItem):
            return set()
        attacks = [self.armed] if self.armed else [*weapons]
        return {
            enemy
            for enemy in self.targets
            if not any(
                can_harm(state, sketch.hero, each, state.fighters[enemy]) for each in attacks
            )
        }

    def reach(self) -> Cells:
        """What the weapon, card or item that is picked up reaches from where the hero will be."""
        sketch = self.sketch
        return self.armed.reach(sketch.state, sketch.hero, sketch.cell) if self.armed else NO_CELLS

    def fighter_at(self, cell: int) -> Fighter | None:
        """Whoever stands there now, or else the enemy who will when the hero's turn comes."""
        state = self.sketch.state
        for fighter in self.skirmish.standing_on({cell}):
            if fighter.side is Side.ENEMIES or self.armed or cell not in self.walkable(1):
                return fighter
        later = state.standing_on(state.occupied[Side.ENEMIES] & {cell})
        return self.skirmish.fighters[later[0].id] if later else None

    def orders_for(self, cell: int) -> Orders | Reason:
        """The obvious actions for a click on a cell, or why there are none."""
        if self.hero.stunned_until:
            return Reason.STUNNED
        # The way there keeps off the cells that others have planned on, if there is such a way.
        orders = self._orders_for(cell, yields=True)
        if not self.sketch.reserved or (isinstance(orders, tuple) and self._does(orders, cell)):
            return orders
        regardless = self._orders_for(cell, yields=False)
        better = isinstance(regardless, tuple) and self._does(regardless, cell)
        return regardless if better else orders

    @staticmethod
    def _does(orders: Orders, cell: int) -> bool:
        """Whether they do what was asked for, and are not just a step towards it."""
        return any(not isinstance(each, Walk) or each.cell == cell for each in orders)

    def _orders_for(self, cell: int, *, yields: bool) -> Orders | Reason:
        sketch, there = TurnPlan(self.skirmish, self.hero, yields=yields), self.fighter_at(cell)
        if not sketch.moves:
            return Reason.NO_ACTIONS_LEFT
        if there and there.side is Side.ENEMIES:
            target = sketch.state.fighters[there.id]
            done = (
                sketch.aim(self.armed, target)
                if self.armed
                else sketch.attack_with_best_weapon(target)
            )
            if not done and not self.armed:
                # Too far to hit, so the obvious thing is one move towards it.
                sketch = TurnPlan(self.skirmish, self.hero, yields=yields)
                done = sketch.step_towards(cell_of(target))
        elif self.armed:
            return Reason.NO_SUCH_TARGET
        elif cell in self.skirmish.closed_crates and cell not in sketch.budget.searched:
            beside = self.skirmish.board.around(cell, MELEE_REACH)
            near = sketch.walk_into(beside, cell, spare=1)
            done = near and sketch.budget.actions > 0 and sketch.add(Search(cell))
        else:
            in_range = cell in self.walkable(sketch.moves)
            done = in_range and sketch.walk_into(frozenset([cell]), cell)
        return tuple(sketch.actions) if done else Reason.OUT_OF_REACH

    def supposing(self, orders: Orders) -> Skirmish:
        """The fight as it would be with these declared too."""
        supposed = self.skirmish.copy(self.skirmish.party)
        supposed.plans += tuple(ActionDeclared(self.hero.id, action) for action in orders)
        return supposed
