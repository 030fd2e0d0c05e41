"""The greedy bot's Skirmish turns, which are also what the screen's Suggest declares."""

from operator import itemgetter

from msgspec.structs import replace

from koax.bots.skirmish_values import Appraiser
from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import Ability, Brace, HeroAction, Regrip, Search, UseItem, Wield
from koax.core.skirmish.board import NO_CELLS, cell_distance_squared, cell_of, nearest
from koax.core.skirmish.messages import ActionDeclared, Commit, Declare
from koax.core.skirmish.plans import budget_of, failing_actions, plan_of, rejection_of
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan

CRATE_WORTH = 10
GUARD_WORTH = 4
"""For each point of damage that is coming. A hero's health is scarcer than the horde's."""
WALKING_DISCOUNT = 0.55
"""What is left of an attack's worth when a move must be paid for first."""

Option = tuple[float, Ability | None, Fighter | None]
"""What it is worth, with what, and against whom."""
_worth = itemgetter(0)


def choose(game: Game, dice: Dice, seat: int | None = None) -> Command:
    """Plan the heroes in the order in which they act, a whole turn at a time, and then commit."""
    skirmish = game.battle
    assert isinstance(skirmish, Skirmish)
    seat = skirmish.deciding[0] if seat is None else seat
    planned = {declared.fighter for declared in skirmish.plans}
    for fighter in skirmish.heroes_of(seat):
        if fighter.id not in planned and (actions := sensible_actions(skirmish, fighter)):
            return Declare(fighter.id, actions, seat=seat)
    return Commit(seat=seat)


def sensible_actions(skirmish: Skirmish, fighter: Fighter) -> tuple[HeroAction, ...]:
    """Fill a hero's unused actions, each with whatever seems to be worth most."""
    return finish_turn(TurnPlan(skirmish, fighter))


def suggested_actions(skirmish: Skirmish, fighter: Fighter) -> tuple[HeroAction, ...]:
    """As `sensible_actions`, but never at the cost of what other heroes have planned."""

    def others_failing(actions: tuple[HeroAction, ...]) -> set[tuple[int, int]]:
        plans = skirmish.plans + tuple(ActionDeclared(fighter.id, each) for each in actions)
        return {each for each in failing_actions(skirmish, plans) if each[0] != fighter.id}

    actions, anyway = finish_turn(TurnPlan(skirmish, fighter, yields=True)), others_failing(())
    # A move, a push or a kill also changes where the horde goes, and so whose way it blocks.
    while actions and not others_failing(actions) <= anyway:
        actions = actions[:-1]
    budget = budget_of(skirmish, fighter, [*plan_of(skirmish, fighter), *actions])
    guarded = (*actions, Brace())
    may_guard = not rejection_of(skirmish, fighter, budget, Brace())
    return guarded if may_guard and others_failing(guarded) <= anyway else actions


def finish_turn(plan: TurnPlan, roams: bool = True) -> tuple[HeroAction, ...]:
    """Without `roams`, the hero walks only to attack or to dodge, and lets the horde come."""
    appraiser = Appraiser(plan)
    while plan.moves and _add_best(plan, appraiser, roams):
        pass
    if plan.moves and plan.budget.actions and not plan.budget.guarding:
        plan.add(Brace())
    return tuple(plan.actions)


def best_attacks(plan: TurnPlan, count: int) -> list[tuple[Ability, Fighter]]:
    """The most promising ways to begin, each with another weapon, card or item."""
    targets: dict[Ability, Fighter] = {}
    for _, ability, target in sorted(_attacks(plan, Appraiser(plan)), key=_worth, reverse=True):
        if ability and target:
            targets.setdefault(ability, target)
    return list(targets.items())[:count]


def _add_best(plan: TurnPlan, appraiser: Appraiser, roams: bool) -> bool:
    budget = plan.budget
    danger = plan.danger()
    if plan.cell in danger and plan.moves == 1 and (safe := plan.move_ends() - danger):
        return plan.step_towards(plan.cell, safe)
    worth, ability, target = max(_attacks(plan, appraiser), key=_worth, default=(0, None, None))
    if budget.actions:
        may_guard = not budget.guarding and plan.moves == 1
        if may_guard and GUARD_WORTH * appraiser.incoming() > worth:
            return plan.add(Brace())
        if worth < CRATE_WORTH and _search(plan, may_walk=roams and ability is None):
            return True
    if ability and target:
        # Only the first step: what is best from there is asked again.
        if cell_of(target) in ability.reach(plan.state, plan.hero, plan.cell):
            return plan.add(replace(ability, target=target.id))
        at = cell_of(target)
        return plan.step_towards(at, ability.reach(plan.state, plan.hero, at))
    if ability:
        return plan.add(ability)
    return _draw_weapon(plan) or (roams and _close_in(plan)) or _make_sure(plan)


def _attacks(plan: TurnPlan, appraiser: Appraiser) -> list[Option]:
    """Whatever is worth doing from here, or after one move."""
    state, hero, here = plan.state, plan.hero, plan.cell
    enemies = plan.enemies
    cells = [cell_of(enemy) for enemy in enemies]
    ends = plan.move_ends() if plan.moves > 1 else NO_CELLS
    discount = 1 if plan.budget.free_actions else WALKING_DISCOUNT
    attacks: list[Option] = []
    for ability in plan.abilities:
        if isinstance(ability, UseItem) and not ability.use(state).reach:
            if ability not in plan.actions and (worth := appraiser.item(ability, None)) > 0:
                attacks.append((worth, ability, None))
            continue
        distance, in_reach = ability.distance(state, hero), state.board.in_reach
        from_here = in_reach(here, distance)
        shares = [
            (enemy, 1 if cell in from_here else discount * 0.99)
            for enemy, cell in zip(enemies, cells, strict=True)
            if cell in from_here or not ends.isdisjoint(in_reach(cell, distance))
        ]
        worths = (
            appraiser.worths(ability, [enemy for enemy, _ in shares], enemies) if shares else ()
        )
        for (enemy, share), worth in zip(shares, worths, strict=True):
            if worth > 0:
                attacks.append((worth * share, ability, enemy))
    return attacks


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
    if not cells or (
        plan.moves == 1 and cell_distance_squared(nearest(cells, plan.cell), plan.cell) <= 9
    ):
        return False
    return plan.step_towards(nearest(cells, plan.cell))


def _make_sure(plan: TurnPlan) -> bool:
    """The last enemy is expected to be dead, but the dice may disagree: strike it again."""
    last = plan.actions[-1] if plan.actions else None
    if plan.enemies or not isinstance(last, Wield) or not plan.budget.actions:
        return False
    return last.reaches(plan.state, plan.hero, plan.cell) and plan.add(last)
