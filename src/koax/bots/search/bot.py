"""The search bot, which hands each decision to the module for that kind of fight."""

from typing import assert_never

from koax.bots.base import Bot
from koax.bots.search import duel, hunt, journey, skirmish
from koax.bots.search.lookahead import Lookahead
from koax.core.duel.duel import Duel
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Command
from koax.core.rules.commands import Resume
from koax.core.skirmish.skirmish import Skirmish

BUDGET = 400
"""Simulated steps for one decision."""


class SearchBot(Bot):
    def __init__(self, seed: str, budget: int = BUDGET) -> None:
        super().__init__(seed)
        self.lookahead = Lookahead(self.dice, budget)

    def choose(self, game: Game) -> Command:
        self.lookahead.renew()
        battle = game.state.battle
        if battle is None:
            return journey.choose(game, self.lookahead)
        if battle.paused:
            return Resume()
        match battle:
            case Hunt():
                return hunt.choose(game, self.lookahead)
            case Duel():
                return duel.choose(game, self.lookahead)
            case Skirmish():
                return skirmish.choose(game, self.lookahead)
            case _:
                assert_never(battle)
