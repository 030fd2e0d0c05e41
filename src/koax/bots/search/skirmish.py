"""The Skirmish: sketch several turns for a hero, and play the round out after each."""

from collections.abc import Iterator

from koax.bots import skirmish as greedy
from koax.bots.search.foresight import Foresight, fight_alone
from koax.bots.search.vigour import vigour
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.rules.fighter import Fighter, Side
from koax.core.skirmish.actions import Brace, HeroAction, Walk
from koax.core.skirmish.ground import cell_of, each_cell, gap
from koax.core.skirmish.messages import Commit, Declare
from koax.core.skirmish.plans import rehearsal
from koax.core.skirmish.rounds import perform, play_round
from koax.core.skirmish.sketch import Sketch
from koax.core.skirmish.skirmish import Skirmish

Turn = tuple[HeroAction, ...]

OPENINGS = 3
"""How many other first attacks are tried for each hero."""
ENEMY_HEALTH = 0.15
ENEMY_ALIVE = 2.5
"""What an enemy who is left will cost the party, in health: by the point, and by the head."""
TRIFLE = 3
"""A round that costs no more than this is not worth improving."""


def choose(game: Game, foresight: Foresight) -> Command:
    fight = fight_alone(game)
    skirmish = _skirmish_of(fight)
    obvious = greedy.choose(fight, foresight.dice)
    if not isinstance(obvious, Declare):
        return obvious
    future = fight.fork(foresight.salt())

    def score(turn: Turn) -> float:
        fork = future.copy()
        command: Command = Declare(obvious.fighter, turn, seat=obvious.seat)
        while not isinstance(command, Commit):
            foresight.step(fork, command)
            command = greedy.choose(fork, foresight.dice)
        # Median rolls, as in the player's preview: one lucky roll would mislead more.
        foresight.steps += 1
        field = rehearsal(_skirmish_of(fork))
        play_round(field, perform)
        return vigour(field.party) - _threat(field)

    scores = {obvious.actions: score(obvious.actions)}
    if scores[obvious.actions] < vigour(fight.party) - TRIFLE:
        for turn in _other_turns(skirmish, skirmish.fighters[obvious.fighter], obvious.actions):
            if turn and turn not in scores and not foresight.spent:
                scores[turn] = score(turn)
    return Declare(obvious.fighter, max(scores, key=scores.__getitem__), seat=obvious.seat)


def _other_turns(skirmish: Skirmish, fighter: Fighter, obvious: Turn) -> Iterator[Turn]:
    """End behind a shield or out of reach, stand and shoot, or begin with another attack."""
    if Brace() not in obvious:
        yield _guarded(skirmish, fighter, obvious[:-1])
    yield _withdrawn(skirmish, fighter, obvious[:-1])
    if any(isinstance(action, Walk) for action in obvious):
        yield greedy.finish_turn(Sketch(skirmish, fighter), roams=False)
    for means, target in greedy.best_attacks(Sketch(skirmish, fighter), OPENINGS):
        sketch = Sketch(skirmish, fighter)
        if sketch.aim(means, sketch.field.fighters[target.id]):
            yield greedy.finish_turn(sketch)


def _guarded(skirmish: Skirmish, fighter: Fighter, start: Turn) -> Turn:
    sketch = _begun(skirmish, fighter, start)
    if sketch.moves and sketch.budget.actions:
        sketch.add(Brace())
    return tuple(sketch.actions)


def _withdrawn(skirmish: Skirmish, fighter: Fighter, start: Turn) -> Turn:
    sketch = _begun(skirmish, fighter, start)
    enemies = [cell_of(enemy) for enemy in sketch.enemies]
    if sketch.moves and enemies and (ends := sketch.stops() & ~sketch.danger()):
        sketch.add(Walk(max(each_cell(ends), key=lambda end: min(gap(end, at) for at in enemies))))
    return tuple(sketch.actions)


def _begun(skirmish: Skirmish, fighter: Fighter, start: Turn) -> Sketch:
    sketch = Sketch(skirmish, fighter)
    for action in start:
        sketch.add(action)
    return sketch


def _threat(field: Skirmish) -> float:
    left = (each for each in field.fighters if each.alive and each.side is Side.ENEMIES)
    return sum([ENEMY_ALIVE + ENEMY_HEALTH * enemy.health for enemy in left])


def _skirmish_of(game: Game) -> Skirmish:
    assert isinstance(game.battle, Skirmish)
    return game.battle
