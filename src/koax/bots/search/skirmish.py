"""How the search bot plays a Skirmish: it plans several turns, and plays the round after each."""

from collections.abc import Iterator

from koax.bots import skirmish as greedy
from koax.bots.party_health import party_health
from koax.bots.search.lookahead import Lookahead, fight_alone
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.rules.fighter import Fighter, Side
from koax.core.skirmish.actions import Brace, HeroAction, Walk
from koax.core.skirmish.board import cell_distance_squared, cell_of
from koax.core.skirmish.messages import Commit, Declare
from koax.core.skirmish.plans import preview_copy
from koax.core.skirmish.rounds import perform, play_round
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan

Turn = tuple[HeroAction, ...]

OPENINGS = 3
"""How many other first attacks are tried for each hero."""
ENEMY_HEALTH = 0.15
ENEMY_ALIVE = 2.5
"""What an enemy who is left will cost the party, in health: by the point, and by the head."""
SMALL_LOSS = 3
"""A round that costs no more than this is not worth improving."""


def choose(game: Game, lookahead: Lookahead) -> Command:
    fight = fight_alone(game)
    skirmish = _skirmish_of(fight)
    obvious = greedy.choose(fight, lookahead.dice)
    if not isinstance(obvious, Declare):
        return obvious
    future = fight.fork(lookahead.salt())

    def score(turn: Turn) -> float:
        fork = future.copy()
        command: Command = Declare(obvious.fighter, turn, seat=obvious.seat)
        while not isinstance(command, Commit):
            lookahead.step(fork, command)
            command = greedy.choose(fork, lookahead.dice)
        # Median rolls, as in the player's preview: one lucky roll would mislead more.
        lookahead.steps += 1
        state = preview_copy(_skirmish_of(fork))
        play_round(state, perform)
        return party_health(state.party) - _threat(state)

    scores = {obvious.actions: score(obvious.actions)}
    if scores[obvious.actions] < party_health(fight.party) - SMALL_LOSS:
        for turn in _other_turns(skirmish, skirmish.fighters[obvious.fighter], obvious.actions):
            if turn and turn not in scores and not lookahead.spent:
                scores[turn] = score(turn)
    return Declare(obvious.fighter, max(scores, key=scores.__getitem__), seat=obvious.seat)


def _other_turns(skirmish: Skirmish, fighter: Fighter, obvious: Turn) -> Iterator[Turn]:
    """End behind a shield or out of reach, stand and shoot, or begin with another attack."""
    if Brace() not in obvious:
        yield _guarded(skirmish, fighter, obvious[:-1])
    yield _withdrawn(skirmish, fighter, obvious[:-1])
    if any(isinstance(action, Walk) for action in obvious):
        yield greedy.finish_turn(TurnPlan(skirmish, fighter), roams=False)
    for ability, target in greedy.best_attacks(TurnPlan(skirmish, fighter), OPENINGS):
        plan = TurnPlan(skirmish, fighter)
        if plan.aim(ability, plan.state.fighters[target.id]):
            yield greedy.finish_turn(plan)


def _guarded(skirmish: Skirmish, fighter: Fighter, start: Turn) -> Turn:
    plan = _begun(skirmish, fighter, start)
    if plan.moves and plan.budget.actions:
        plan.add(Brace())
    return tuple(plan.actions)


def _withdrawn(skirmish: Skirmish, fighter: Fighter, start: Turn) -> Turn:
    plan = _begun(skirmish, fighter, start)
    enemies = [cell_of(enemy) for enemy in plan.enemies]
    if plan.moves and enemies and (ends := plan.move_ends() - plan.danger()):
        plan.add(
            Walk(
                max(
                    sorted(ends),
                    key=lambda end: min(cell_distance_squared(end, at) for at in enemies),
                )
            )
        )
    return tuple(plan.actions)


def _begun(skirmish: Skirmish, fighter: Fighter, start: Turn) -> TurnPlan:
    plan = TurnPlan(skirmish, fighter)
    for action in start:
        plan.add(action)
    return plan


def _threat(state: Skirmish) -> float:
    left = (each for each in state.fighters if each.alive and each.side is Side.ENEMIES)
    return sum([ENEMY_ALIVE + ENEMY_HEALTH * enemy.health for enemy in left])


def _skirmish_of(game: Game) -> Skirmish:
    assert isinstance(game.battle, Skirmish)
    return game.battle
