"""The greedy bot, which takes what looks best now and never plays ahead."""

from typing import assert_never

from koax.bots import duel, hunt, journey, skirmish
from koax.bots.base import Bot
from koax.core.duel.duel import Duel
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Command
from koax.core.rules.commands import Resume
from koax.core.skirmish.skirmish import Skirmish


class GreedyBot(Bot):
    def choose(self, game: Game) -> Command:
        battle = game.state.battle
        if battle is None:
            assert game.journey is not None
            return journey.choose(game.journey, game.legal(), self.dice)
        if battle.paused:
            return Resume()
        match battle:
            case Hunt():
                return hunt.choose(game, self.dice)
            case Duel():
                return duel.choose(game, self.dice)
            case Skirmish():
                return skirmish.choose(game, self.dice)
            case _:
                assert_never(battle)
