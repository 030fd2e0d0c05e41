"""How the search bot plays a Skirmish: it plans several turns, and plays the round after each."""

from collections.abc import Iterator

from koax.bots import skirmish as greedy
from koax.bots.party_health import party_health
from koax.bots.search.lookahead import Lookahead
from koax.bots.skirmish_threats import enemy_threat
from koax.bots.skirmish_values import Appraiser
from koax.core.dice import FixedDice
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.rules.fighter import Fighter
from koax.core.skirmish import rounds
from koax.core.skirmish.actions import Brace, HeroAction, Walk
from koax.core.skirmish.board import NO_CELLS, Cells, cell_distance_squared, cell_of, nearest
from koax.core.skirmish.intents import Blow
from koax.core.skirmish.messages import ActionDeclared, Declare
from koax.core.skirmish.simulation import preview_copy
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan

Turn = tuple[HeroAction, ...]

ATTACKS, SHOVES = 3, 3
"""How many other first attacks, and first shoves, are tried for each hero."""
STANDING, UNHURT = 0.33, 0.22
"""The shares of a round's threat that an enemy will cost: for living, and more at full health."""
ENEMY_HEALTH = 0.1
"""What a point of an enemy's health, as it is on the first map, will cost the party."""
COMING = 4
"""What an enemy who is yet to come will cost."""
GOAL = 6
BAD_LUCK = 0.35
"""The weight of the same round with the lowest rolls, so that plans do not hang on a die."""


def choose(game: Game, lookahead: Lookahead) -> Command:
    skirmish, obvious = game.battle, greedy.choose(game, lookahead.dice)
    assert isinstance(skirmish, Skirmish)
    if not isinstance(obvious, Declare):
        return obvious
    start = TurnPlan(skirmish, skirmish.fighters[obvious.fighter])
    scores: dict[Turn, float] = {}

    def best_of(plans: Iterator[TurnPlan]) -> Turn:
        for plan in plans:
            turn = tuple(plan.actions)
            if turn and turn not in scores and not (scores and lookahead.spent):
                lookahead.steps += len(skirmish.heroes)
                scores[turn] = _score(skirmish, plan)
        return max(scores, key=scores.__getitem__)

    opening = best_of(_openings(start, obvious.actions))
    return Declare(obvious.fighter, best_of(_endings(start, opening)), seat=obvious.seat)


def _openings(start: TurnPlan, obvious: Turn) -> Iterator[TurnPlan]:
    """Begin with another shove, another attack or another target, and go on greedily."""
    yield _continued(start, obvious)
    ranked = sorted(greedy.options(start, Appraiser(start)), key=lambda option: -option.worth)
    shoves = [each for each in ranked if each.side is not None]
    by_target = {each.target.id: each for each in reversed(ranked) if each.target and not each.side}
    attacks = sorted(by_target.values(), key=lambda option: -option.worth)
    for option in (*shoves[:SHOVES], *attacks[:ATTACKS]):
        assert option.target
        plan = start.copy()
        target = plan.state.fighters[option.target.id]
        if option.side is None:
            plan.aim(option.ability, target)
        else:
            plan.shove_from(option.side, target)
        greedy.finish_turn(plan)
        yield plan


def _endings(start: TurnPlan, turn: Turn) -> Iterator[TurnPlan]:
    """End instead on guard, on a wave's cell, out of sight or far away."""
    begun = _continued(start, turn[:-1])
    if begun.can_guard:
        yield _continued(begun, (Brace(),))
    safe = begun.move_ends() - begun.danger() if begun.moves else NO_CELLS
    for cells in (safe & {each.cell for each in begun.state.risings}, safe & _out_of_sight(begun)):
        if cells:
            yield _continued(begun, (Walk(nearest(cells, begun.cell)),))
    if safe and (enemies := [cell_of(enemy) for enemy in begun.enemies]):
        far = max(sorted(safe), key=lambda end: min(cell_distance_squared(end, e) for e in enemies))
        yield _continued(begun, (Walk(far),))


def _out_of_sight(plan: TurnPlan) -> Cells:
    """The floor that no enemy who has the hero in its sights can reach, if there is such a one."""
    state, seen = plan.state, NO_CELLS
    for each in state.intents:
        enemy, blow = state.fighters[each.fighter], each.intent
        is_coming = each.fighter in plan.yet_to_act and enemy.alive
        if is_coming and isinstance(blow, Blow) and blow.target == plan.hero.id:
            card = blow.card(state, enemy)
            if blow.aim(state, enemy).shape == "sight":
                seen |= state.board.in_reach(cell_of(enemy), card.distance(enemy.sheet.reach))
    return state.board.floor - seen if seen else NO_CELLS


def _continued(start: TurnPlan, actions: Turn) -> TurnPlan:
    plan = start.copy()
    for action in actions:
        plan.add(action)
    return plan


def _score(skirmish: Skirmish, plan: TurnPlan) -> float:
    """Play the rest of the round, with the slower heroes planned greedily."""
    state, declared = plan.state, {plan.hero.id, *[each.fighter for each in skirmish.plans]}
    plans = skirmish.plans + tuple(ActionDeclared(plan.hero.id, each) for each in plan.actions)
    while fighter := rounds.next_to_act(state):
        is_free = (
            fighter.hero is not None and fighter.id not in declared and rounds.can_act(fighter)
        )
        state.events = []
        rounds.play_turns(state, rounds.perform, until=fighter.id)
        if is_free:
            turn = greedy.finish_turn(TurnPlan(state, fighter, in_place=True))
            plans += tuple(ActionDeclared(fighter.id, each) for each in turn)
    rounds.run_timers(state)
    unlucky = preview_copy(skirmish)
    unlucky.dice, unlucky.plans = _LowRolls(), plans
    rounds.play_round(unlucky, rounds.perform)
    return (1 - BAD_LUCK) * _worth(state) + BAD_LUCK * _worth(unlucky)


class _LowRolls(FixedDice):
    """Every die shows a quarter of its sides, and chances go as they do with median rolls."""

    def roll(self, sides: int) -> int:
        return (sides + 3) // 4

    def chance(self, percent: int) -> bool:
        return FixedDice().chance(percent)


def _worth(state: Skirmish) -> float:
    worth = party_health(state.party)
    if state.goal and state.goal.met is not None:
        worth += GOAL if state.goal.met else -GOAL
    if not state.contested:
        return worth
    enemies = [each for each in state.fighters if each.alive and each.hero is None]
    coming = len(state.risings) + len(state.reserve)
    return worth - COMING * coming - sum([_cost(state, enemy) for enemy in enemies])


def _cost(state: Skirmish, enemy: Fighter) -> float:
    share = enemy.health / enemy.sheet.max_health
    threat = enemy_threat(state, enemy) * (STANDING + UNHURT * share)
    return threat + ENEMY_HEALTH * share * enemy.sheet.creature.health
