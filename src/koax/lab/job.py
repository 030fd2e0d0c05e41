"""`Job`, the description of some runs that a worker is sent. It holds no game and no path."""

from msgspec import UNSET, Struct

from koax.bots import Bot, Hands, make_bot
from koax.content import Mod, load_content
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.setup import HeroSetup, Setup


class Job(Struct, frozen=True, kw_only=True):
    seed: str = "koax"
    bot: str = "greedy"
    """A name, or `module:Class`."""
    hands: Hands | None = None
    """None for those that the bot usually has."""
    fight: str | None = None
    menace: int = 0
    heroes: tuple[str | HeroSetup, ...] = ()
    """Classes or whole heroes, or none for the usual party."""
    oaths: tuple[str, ...] = ()
    difficulty: str | None = None
    """None for the standard one."""
    boons: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()
    coins: int | None = None
    """None for the usual purse."""
    max_wipes: int = 1
    mods: tuple[Mod, ...] = ()

    @property
    def content(self) -> Content:
        return load_content(self.mods)

    def seed_of(self, number: int) -> str:
        """The first run has the job's own seed, so that any run can be played again by itself."""
        return f"{self.seed}/{number}" if number else self.seed

    def setup(self, number: int) -> Setup:
        heroes = [HeroSetup(each) if isinstance(each, str) else each for each in self.heroes]
        return Setup(
            self.seed_of(number),
            tuple(heroes) or None,
            self.fight,
            self.menace,
            oaths=self.oaths,
            difficulty=UNSET if self.difficulty is None else self.difficulty,
            boons=self.boons or UNSET,
            relics=self.relics or UNSET,
            coins=UNSET if self.coins is None else self.coins,
        )

    def start(self, number: int) -> Game:
        return Game.start(self.content, self.setup(number))

    def make_bot(self, seed: str) -> Bot:
        return make_bot(self.bot, seed, self.hands)
