"""Tries options on forks, within a budget that is counted in steps and never in time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.single_fight import SingleFight

T = TypeVar("T")
SALTS = 1 << 60


class Lookahead:
    def __init__(self, dice: Dice, budget: int) -> None:
        self.dice, self.budget = dice, budget
        self.steps = 0
        """All that it has ever simulated."""
        self._limit = budget

    def renew(self) -> None:
        self._limit = self.steps + self.budget

    @property
    def spent(self) -> bool:
        return self.steps >= self._limit

    def salt(self) -> int:
        return self.dice.roll(SALTS)

    def step(self, fork: Game, command: Command) -> None:
        self.steps += 1
        fork.apply(command)

    def best(
        self, game: Game, options: Sequence[T], trial: Callable[[Game, T], float], rounds: int
    ) -> T:
        """The option whose trials score most. Of equals it is the first.

        In a round, every option meets the same luck. A round that has begun is finished, so the
        budget is overrun by one round at most.
        """
        scores = [0.0] * len(options)
        for _ in range(rounds if len(options) > 1 else 0):
            if self.spent:
                break
            future = game.fork(self.salt())
            for index, option in enumerate(options):
                scores[index] += trial(future.copy(), option)
        return options[scores.index(max(scores))]


def fight_alone(game: Game) -> Game:
    """The present fight without its journey, so that a fork of it stops where the fight does."""
    assert game.battle is not None
    return Game(game.content, game.setup, SingleFight(game.party, game.battle), game.events)
