"""The greedy bot's Skirmish turns, and the plainer ones that the screen's Suggest declares."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from koax.bots.skirmish_values import Appraiser
from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import (
    Ability,
    Brace,
    HeroAction,
    Regrip,
    Search,
    Shove,
    UseItem,
    Wield,
)
from koax.core.skirmish.board import NO_CELLS, Cells, cell_distance_squared, cell_of, nearest
from koax.core.skirmish.messages import ActionDeclared, Commit, Declare
from koax.core.skirmish.plans import can_guard_after
from koax.core.skirmish.simulation import try_plans
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan

CRATE_WORTH = 10
WALKING_DISCOUNT = 0.55
"""What is left of an attack's worth when a move must be paid for first."""
NEAR_ENOUGH = 3
"""Cells. A hero who is as near as this to an enemy keeps the last move for a guard."""

TurnPlanner = Callable[[Skirmish, Fighter], tuple[HeroAction, ...]]


class Option(NamedTuple):
    worth: float
    ability: Ability
    target: Fighter | None = None
    side: int | None = None
    """For a shove, the cell from which it is made."""


_worth = attrgetter("worth")


def choose(game: Game, dice: Dice, seat: int | None = None) -> Command:
    """Plan the heroes in the order in which they act, a whole turn at a time, and then commit."""
    skirmish = game.battle
    assert isinstance(skirmish, Skirmish)
    seat = skirmish.deciding[0] if seat is None else seat
    return next_declaration(skirmish, seat, sensible_actions)


def next_declaration(skirmish: Skirmish, seat: int, plan_turn: TurnPlanner) -> Command:
    """The turn of the seat's first hero who has no plan and finds something to do, or Commit."""
    planned = {declared.fighter for declared in skirmish.plans}
    for fighter in skirmish.heroes_of(seat):
        if fighter.id not in planned and (actions := plan_turn(skirmish, fighter)):
            return Declare(fighter.id, actions, seat=seat)
    return Commit(seat=seat)


def sensible_actions(skirmish: Skirmish, fighter: Fighter) -> tuple[HeroAction, ...]:
    """Fill a hero's unused actions, each with whatever seems to be worth most."""
    return finish_turn(TurnPlan(skirmish, fighter))


def suggested_actions(skirmish: Skirmish, fighter: Fighter) -> tuple[HeroAction, ...]:
    """Attacks, a step off marked cells or a guard, never at the cost of what others have planned.

    It leaves shoves and the ground to the player, since finding those answers is the game.
    """
    others = {declared.fighter for declared in skirmish.plans} - {fighter.id}
    anyway = try_plans(skirmish, skirmish.plans)

    def harms_others(actions: tuple[HeroAction, ...]) -> bool:
        added = tuple(ActionDeclared(fighter.id, each) for each in actions)
        tried = try_plans(skirmish, skirmish.plans + added)
        fails = any(hero in others for hero, _ in tried.failing - anyway.failing)
        return fails or any(tried.lost.get(hero, 0) > anyway.lost.get(hero, 0) for hero in others)

    actions = finish_turn(TurnPlan(skirmish, fighter, yields=True), tactical=False)
    # A move, a push or a kill also changes where a blow lands, and whose way is blocked.
    while actions and others and harms_others(actions):
        actions = actions[:-1]
    guarded, may_guard = (*actions, Brace()), can_guard_after(skirmish, fighter, actions)
    return guarded if may_guard and not harms_others(guarded) else actions


def finish_turn(plan: TurnPlan, *, tactical: bool = True) -> tuple[HeroAction, ...]:
    while plan.moves and _add_best(plan, Appraiser(plan, tactical=tactical)):
        pass
    if plan.can_guard:
        plan.add(Brace())
    return tuple(plan.actions)


def options(plan: TurnPlan, appraiser: Appraiser) -> list[Option]:
    """Whatever could be done from here, or after one move."""
    state, hero, here = plan.state, plan.hero, plan.cell
    ends = plan.move_ends() if plan.moves > 1 else NO_CELLS
    discount = 0.99 * (1 if plan.budget.free_actions else WALKING_DISCOUNT)
    danger, found = plan.danger(), list[Option]()

    def after_move(worth: float, stands: Cells) -> float:
        """If no move is left afterwards, it also decides which blows the hero stands under."""
        if plan.moves == 2 and worth > 0:
            exposed = 0 if stands - danger else min(map(appraiser.exposure, stands))
            worth += appraiser.health * (appraiser.exposure(here) - exposed)
        return worth * discount

    for ability in plan.abilities:
        if isinstance(ability, Shove):
            for enemy in appraiser.enemies if appraiser.tactical else ():
                for side in sorted(ability.reach(state, hero, cell_of(enemy)) & (ends | {here})):
                    worth = appraiser.push(side, enemy, state.shove_cells)
                    worth = worth if side == here else after_move(worth, frozenset([side]))
                    found.append(Option(worth, ability, enemy, side))
        elif isinstance(ability, UseItem) and not ability.use(state).reach:
            if ability not in plan.actions:
                found.append(Option(appraiser.item(ability, None), ability))
        else:
            distance, within = ability.distance(state, hero), ends | {here}
            stands = [
                within & state.board.in_reach(cell_of(e), distance) for e in appraiser.enemies
            ]
            targets = [each for each, at in zip(appraiser.enemies, stands, strict=True) if at]
            worths = appraiser.worths(ability, targets) if targets else ()
            for enemy, worth, at in zip(targets, worths, filter(None, stands), strict=True):
                found.append(Option(worth if here in at else after_move(worth, at), ability, enemy))
    return [option for option in found if option.worth > 0]


def _add_best(plan: TurnPlan, appraiser: Appraiser) -> bool:
    budget, best = plan.budget, max(options(plan, appraiser), key=_worth, default=None)
    worth = best.worth if best else 0
    if (plan.moves == 1 or best is None) and _take_cover(plan, appraiser, worth):
        return True
    may_search = budget.actions and worth < CRATE_WORTH * appraiser.scale
    if may_search and _search(plan, may_walk=best is None):
        return True
    if best is None:
        return _draw_weapon(plan) or _close_in(plan) or _strike_again(plan)
    if best.target is None:
        return plan.add(best.ability)
    if best.side is not None:
        return plan.shove_from(best.side, best.target)
    # Only the first step: what is best from there is asked again.
    at = cell_of(best.target)
    if at in best.ability.reach(plan.state, plan.hero, plan.cell):
        return plan.add(replace(best.ability, target=best.target.id))
    return plan.step_towards(at, best.ability.reach(plan.state, plan.hero, at))


def _take_cover(plan: TurnPlan, appraiser: Appraiser, otherwise: float) -> bool:
    """Step off the marked cells or guard, if that is worth more than the best attack."""
    danger = plan.danger()
    safe = plan.move_ends() - danger if plan.cell in danger else NO_CELLS
    dodged = appraiser.exposure(plan.cell) if safe else 0
    halved = appraiser.incoming() / 2 if plan.moves == 1 and plan.can_guard else 0
    if appraiser.health * max(dodged, halved) <= otherwise:
        return False
    return plan.step_towards(plan.cell, safe) if dodged >= halved else plan.add(Brace())


def _search(plan: TurnPlan, may_walk: bool) -> bool:
    for crate in plan.state.closed_crates:
        if crate in plan.reserved:
            continue
        beside = plan.state.board.around(crate, MELEE_REACH)
        if plan.cell in beside:
            return plan.add(Search(crate))
        if may_walk and plan.moves > 1 and (beside & plan.move_ends()) - plan.danger():
            return plan.step_towards(crate, beside)
    return False


def _draw_weapon(plan: TurnPlan) -> bool:
    """With no weapon in hand, take one from the reserve."""
    content, budget = plan.state.content, plan.budget
    armed = [
        index for index, piece in enumerate(budget.equipment) if content.equipment[piece].weapon
    ]
    return bool(armed) and budget.weapons(content) == [None] and plan.add(Regrip(0, armed[0]))


def _close_in(plan: TurnPlan) -> bool:
    cells = [cell_of(enemy) for enemy in plan.enemies]
    if not cells:
        return False
    enemy = nearest(cells, plan.cell)
    is_near = cell_distance_squared(enemy, plan.cell) <= NEAR_ENOUGH**2
    return not (is_near and plan.moves == 1) and plan.step_towards(enemy)


def _strike_again(plan: TurnPlan) -> bool:
    """The last enemy is expected to be dead, but the dice may disagree: strike it again."""
    last = plan.actions[-1] if plan.actions else None
    if plan.enemies or not isinstance(last, Wield) or not plan.budget.actions:
        return False
    return last.reaches(plan.state, plan.hero, plan.cell) and plan.add(last)
