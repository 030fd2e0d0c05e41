"""The bot that takes what looks best now, and never looks ahead."""

from collections.abc import Callable

from koax.bots import duel, hunt, skirmish
from koax.bots.base import Bot
from koax.bots.journey import appeal
from koax.core.dice import Dice
from koax.core.duel.duel import Duel
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Command
from koax.core.rules.commands import Resume
from koax.core.skirmish.skirmish import Skirmish

TACTICIANS: dict[type, Callable[[Game, Dice], Command]] = {
    Duel: duel.choose,
    Skirmish: skirmish.choose,
    Hunt: hunt.choose,
}


class GreedyBot(Bot):
    def choose(self, game: Game) -> Command:
        battle = game.state.battle
        if battle is not None:
            return Resume() if battle.paused else TACTICIANS[type(battle)](game, self.dice)
        journey = game.journey
        assert journey is not None
        # Shuffling breaks ties, so that the first hero and the left path are not favourites.
        return max(self.dice.shuffled(game.legal()), key=lambda command: appeal(journey, command))
