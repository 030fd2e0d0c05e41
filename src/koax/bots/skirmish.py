"""The Skirmish tactician, and the plans that the screen offers to a player."""

from operator import itemgetter

from msgspec.structs import replace

from koax.bots.skirmish_values import Appraiser
from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import Brace, HeroAction, Regrip, Search, UseItem, Wield
from koax.core.skirmish.board import cell_of, gap, nearest
from koax.core.skirmish.messages import ActionDeclared, Commit, Declare
from koax.core.skirmish.plans import budget_of, failing_actions, objection, plan_of
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import Means, TurnPlan

CRATE_WORTH = 10
WALKING_DISCOUNT = 0.55
"""What is left of an attack's worth when a move must be paid for first."""

Option = tuple[float, Means | None, Fighter | None]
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
    may_guard = not objection(skirmish, fighter, budget, Brace())
    return guarded if may_guard and others_failing(guarded) <= anyway else actions


def finish_turn(plan: TurnPlan, roams: bool = True) -> tuple[HeroAction, ...]:
    """Without `roams`, the hero walks only to attack or to dodge, and lets the horde come."""
    appraiser = Appraiser(plan)
    while plan.moves and _add_best(plan, appraiser, roams):
        pass
    if plan.moves and plan.budget.actions and not plan.budget.guarding:
        plan.add(Brace())
    return tuple(plan.actions)


def best_attacks(plan: TurnPlan, count: int) -> list[tuple[Means, Fighter]]:
    """The most promising ways to begin, each with another weapon, card or item."""
    targets: dict[Means, Fighter] = {}
    for _, means, target in sorted(_attacks(plan, Appraiser(plan)), key=_worth, reverse=True):
        if means and target:
            targets.setdefault(means, target)
    return list(targets.items())[:count]


def obvious_attack(plan: TurnPlan, target: Fighter, means: Means | None = None) -> bool:
    """Close in and attack: once with `means`, or with the best weapon until the target falls."""
    if means:
        return plan.aim(means, target)
    weapons = [each for each in plan.means if isinstance(each, Wield)]
    if not weapons:
        return False
    appraiser = Appraiser(plan)

    def worth(weapon: Wield) -> float:
        in_reach = replace(weapon, target=target.id).reaches(plan.field, plan.hero, plan.cell)
        (gain,) = appraiser.worths(weapon, [target], plan.enemies)
        return gain if in_reach else gain * WALKING_DISCOUNT

    weapon = max(weapons, key=worth)
    if not plan.aim(weapon, target):
        return False
    again = replace(weapon, target=target.id)
    while target.alive and weapon in plan.means:
        if not (again.reaches(plan.field, plan.hero, plan.cell) and plan.add(again)):
            break
    return True


def _add_best(plan: TurnPlan, appraiser: Appraiser, roams: bool) -> bool:
    budget = plan.budget
    danger = plan.danger()
    if danger >> plan.cell & 1 and plan.moves == 1 and (safe := plan.stops() & ~danger):
        return plan.step_towards(safe, plan.cell)
    worth, means, target = max(_attacks(plan, appraiser), key=_worth, default=(0, None, None))
    if budget.actions:
        if not budget.guarding and plan.moves == 1 and appraiser.incoming() > 2 * worth:
            return plan.add(Brace())
        if worth < CRATE_WORTH and _search(plan, may_walk=roams and means is None):
            return True
    if means and target:
        # Only the first step: what is best from there is asked again.
        if means.reach(plan.field, plan.hero, plan.cell) >> cell_of(target) & 1:
            return plan.add(replace(means, target=target.id))
        at = cell_of(target)
        return plan.step_towards(means.reach(plan.field, plan.hero, at), at)
    if means:
        return plan.add(means)
    return _draw_weapon(plan) or (roams and _close_in(plan)) or _make_sure(plan)


def _attacks(plan: TurnPlan, appraiser: Appraiser) -> list[Option]:
    """Whatever is worth doing from here, or after one move."""
    field, hero, here = plan.field, plan.hero, plan.cell
    enemies = plan.enemies
    cells = [cell_of(enemy) for enemy in enemies]
    ends = plan.stops() if plan.moves > 1 else 0
    discount = 1 if plan.budget.free_actions else WALKING_DISCOUNT
    attacks: list[Option] = []
    for means in plan.means:
        if isinstance(means, UseItem) and not means.use(field).reach:
            if means not in plan.actions and (worth := appraiser.item(means, None)) > 0:
                attacks.append((worth, means, None))
            continue
        distance, in_reach = means.distance(field, hero), field.ground.in_reach
        from_here = in_reach(here, distance)
        shares = [
            (enemy, 1 if from_here >> cell & 1 else discount * 0.99)
            for enemy, cell in zip(enemies, cells, strict=True)
            if from_here >> cell & 1 or in_reach(cell, distance) & ends
        ]
        worths = appraiser.worths(means, [enemy for enemy, _ in shares], enemies) if shares else ()
        for (enemy, share), worth in zip(shares, worths, strict=True):
            if worth > 0:
                attacks.append((worth * share, means, enemy))
    return attacks


def _search(plan: TurnPlan, may_walk: bool) -> bool:
    for crate in plan.field.closed_crates:
        if plan.reserved >> crate & 1:
            continue
        beside = plan.field.ground.around(crate, MELEE_REACH)
        if beside >> plan.cell & 1:
            return plan.add(Search(crate))
        if may_walk and plan.moves > 1 and beside & plan.stops() & ~plan.danger():
            return plan.step_towards(beside, crate)
    return False


def _draw_weapon(plan: TurnPlan) -> bool:
    """With no weapon in hand, take one from the reserve."""
    content, budget = plan.field.content, plan.budget
    armed = [
        index for index, piece in enumerate(budget.equipment) if content.equipment[piece].weapon
    ]
    return bool(armed) and budget.weapons(content) == [None] and plan.add(Regrip(0, armed[0]))


def _close_in(plan: TurnPlan) -> bool:
    cells = sum(1 << cell_of(enemy) for enemy in plan.enemies)
    if not cells or (plan.moves == 1 and gap(nearest(cells, plan.cell), plan.cell) <= 9):
        return False
    return plan.step_towards(0, nearest(cells, plan.cell))


def _make_sure(plan: TurnPlan) -> bool:
    """The last enemy is expected to be dead, but the dice may disagree: strike it again."""
    last = plan.actions[-1] if plan.actions else None
    if plan.enemies or not isinstance(last, Wield) or not plan.budget.actions:
        return False
    return last.reaches(plan.field, plan.hero, plan.cell) and plan.add(last)
