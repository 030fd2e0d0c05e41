"""A person's hands for any bot: in a Hunt it notices warnings late, and misses some."""

from typing import Literal

from koax.bots.base import Bot
from koax.core.dice import Dice, derive
from koax.core.game import Game
from koax.core.hunt.enemy_attacks import PendingAttack
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Command
from koax.core.rules.units import TICKS_PER_SECOND

Hands = Literal["perfect", "human"]
HANDS: tuple[Hands, ...] = ("perfect", "human")

REACTION_TICKS = 300 * TICKS_PER_SECOND // 1000
MISSED_PERCENT = 15


class HumanHands(Bot):
    """Shows the bot within a Hunt that lacks the attacks which a person has not noticed."""

    def __init__(self, bot: Bot, seed: str) -> None:
        super().__init__(seed)
        self.bot, self._seed = bot, seed

    def choose(self, game: Game) -> Command:
        return self.bot.choose(self.noticed(game))

    def noticed(self, game: Game) -> Game:
        """The game as far as it has been noticed. The same commands are legal in it."""
        hunt = game.battle
        if not isinstance(hunt, Hunt) or not (hunt.threats or hunt.missiles):
            return game
        threats = tuple(
            each
            for each in hunt.threats
            if hunt.tick >= each.marked_at + REACTION_TICKS
            and not self._misses(hunt, each.attack, each.lands_at)
        )
        missiles = tuple(
            each for each in hunt.missiles if not self._misses(hunt, each.attack, each.loosed_at)
        )
        if (threats, missiles) == (hunt.threats, hunt.missiles):
            return game
        seen = game.copy()
        assert isinstance(seen.battle, Hunt)
        seen.battle.threats, seen.battle.missiles = threats, missiles
        return seen

    def _misses(self, hunt: Hunt, attack: PendingAttack, lands_at: int) -> bool:
        """The answer is the same on every tick, and for the missiles that follow a warning."""
        key = f"{hunt.setup.encounter} {attack.source} {lands_at}"
        return Dice(derive(self._seed, key)).chance(MISSED_PERCENT)
