"""What a worker is sent: mod bytes and seeds, never games or paths."""

from msgspec import Struct

from koax.content import Mod, load_content
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.setup import HeroSetup, Setup


class Job(Struct, frozen=True, kw_only=True):
    seed: str = "koax"
    bot: str = "greedy"
    fight: str | None = None
    menace: int = 0
    heroes: tuple[str, ...] = ()
    """Classes, or none for the usual party."""
    oaths: tuple[str, ...] = ()
    max_wipes: int = 1
    mods: tuple[Mod, ...] = ()

    @property
    def content(self) -> Content:
        return load_content(self.mods)

    def seed_of(self, number: int) -> str:
        """The first run has the job's own seed, so that any run can be played again by itself."""
        return f"{self.seed}/{number}" if number else self.seed

    def start(self, number: int) -> Game:
        heroes = tuple(map(HeroSetup, self.heroes)) or None
        setup = Setup(self.seed_of(number), heroes, self.fight, self.menace, oaths=self.oaths)
        return Game.start(self.content, setup)
