"""The base class of bots, and the bot that plays at random."""

from collections.abc import Callable

from koax.core.dice import Dice, derive
from koax.core.game import Game
from koax.core.messages import Command


class Bot:
    def __init__(self, seed: str) -> None:
        self.dice = Dice(derive(seed, "bot"))

    def choose(self, game: Game) -> Command:
        """A command that the game will accept."""
        raise NotImplementedError

    def play(
        self, game: Game, apply: Callable[[Command], object] | None = None, max_wipes: int = 1
    ) -> None:
        """Play until the game is over or has seen `max_wipes` wipes.

        `apply` stands in for `game.apply`, to record or to watch.
        """
        state, choose, apply = game.state, self.choose, apply or game.apply
        while not state.over and state.wipes < max_wipes:
            apply(choose(game))


class RandomBot(Bot):
    def choose(self, game: Game) -> Command:
        return self.dice.pick(game.legal())
