"""A person's hands for any bot: in a Hunt it notices warnings late, and misses some."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

from koax.bots.base import Bot
from koax.core.dice import Dice, derive
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanics import ActiveMechanic
from koax.core.messages import Command
from koax.core.rules.units import TICKS_PER_SECOND

Hands = Literal["perfect", "human"]
HANDS: tuple[Hands, ...] = ("perfect", "human")

REACTION_TICKS = 300 * TICKS_PER_SECOND // 1000
MISSED_PERCENT = 15


class HumanHands(Bot):
    """Shows the bot within a Hunt that lacks what a person has not noticed."""

    def __init__(self, bot: Bot, seed: str) -> None:
        super().__init__(seed)
        self.bot, self._seed = bot, seed

    def choose(self, game: Game) -> Command:
        hunt = game.battle
        if isinstance(hunt, Hunt) and (
            hunt.threats or hunt.missiles or hunt.hazards or hunt.mechanic
        ):
            with self.as_noticed(hunt):
                return self.bot.choose(game)
        return self.bot.choose(game)

    @contextmanager
    def as_noticed(self, hunt: Hunt) -> Iterator[None]:
        """Hide for a while what has not been noticed. The same commands stay legal.

        A copy of the game on every tick would double the cost of a Hunt. Pools are always seen.
        """
        whole = hunt.threats, hunt.missiles, hunt.hazards, hunt.mechanic
        noticed_by = hunt.tick - REACTION_TICKS

        def sees(source: int, lands_at: int) -> bool:
            return not _misses(self._seed, hunt.setup.encounter, source, lands_at)

        hunt.threats = tuple(
            [t for t in whole[0] if t.marked_at <= noticed_by and sees(t.attack.source, t.lands_at)]
        )
        hunt.missiles = tuple([m for m in whole[1] if sees(m.attack.source, m.loosed_at)])
        hunt.hazards = tuple(
            [h for h in whole[2] if not h.speed or sees(h.attack.source, h.began_at)]
        )
        if (up := hunt.mechanic) and (
            up.raised_at > noticed_by or (_needs_timing(hunt, up) and not sees(0, up.ends_at))
        ):
            hunt.mechanic = None
        try:
            yield
        finally:
            hunt.threats, hunt.missiles, hunt.hazards, hunt.mechanic = whole


def _needs_timing(hunt: Hunt, active: ActiveMechanic) -> bool:
    return any(each.last for each in hunt.encounter.mechanics[active.index].weak_to)


@lru_cache(256)
def _misses(seed: str, fight: str, source: int, lands_at: int) -> bool:
    """The answer is the same on every tick, and for the missiles or wave that follow a warning."""
    return Dice(derive(seed, f"{fight} {source} {lands_at}")).chance(MISSED_PERCENT)
