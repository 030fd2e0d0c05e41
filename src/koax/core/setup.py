"""All that a game starts from. Together with the commands, it decides what follows."""

from datetime import datetime

from msgspec import Struct

from koax.core.fields import Change
from koax.core.party.names import LocalNames
from koax.core.party.party import KeptSkill

LARGEST_STARTING_PARTY = 3
LARGEST_TABLE = 8
"""Heroes in a single fight, or in a journey of several seats."""


class HeroSetup(Struct, frozen=True, gc=False):
    hero_class: str
    name: str | None = None
    owner: int = 0


class Setup(Struct, frozen=True, gc=False):
    seed: str = ""
    heroes: tuple[HeroSetup, ...] | None = None
    """None for the usual ones."""
    fight: str | None = None
    """An encounter's id or a kind of fight, to play only that. None for a journey."""
    menace: Change = 0
    """Steps of danger for a single fight."""
    kept: tuple[KeptSkill, ...] = ()
    oaths: tuple[str, ...] = ()
    started_at: datetime | None = None
    """Rules read no clock, so a game that is given no date has none."""
    keeps_skills: bool = True
    """False for daily and online journeys, which neither use nor earn kept skills."""
    local_names: LocalNames = ()
    """Part of the setup, since a name is state: a replay is then the same in any language."""
