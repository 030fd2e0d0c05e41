"""The settings that a game starts from. With the commands, they decide all that follows.

A replay's checksums cover its encoded setup. So a new field defaults to `UNSET`, which is left out
of the encoding, and the setups of older replays encode as they always did.
"""

from datetime import datetime

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import force_setattr

from koax.core.fields import Change
from koax.core.party.names import LocalNames
from koax.core.party.party import KeptSkill

LARGEST_STARTING_PARTY = 3
LARGEST_TABLE = 8
"""Heroes in a single fight, or in a journey of several seats."""


Ids = tuple[str, ...] | UnsetType
HERO_ID_LISTS = ("deck", "skills", "equipment", "mana_dice", "marks")
HERO_NUMBERS = ("health", "wounds", "xp", "level")


class HeroSetup(Struct, frozen=True, gc=False):
    """A hero at the start. Whatever is left unset is as the class has it."""

    hero_class: str
    name: str | None = None
    owner: int = 0
    """The seat that plays this hero."""
    deck: Ids = UNSET
    """Four cards. `fireball+ds` is one made different and stronger."""
    skills: Ids = UNSET
    """Any skills at all: neither their class nor their prerequisites are asked for."""
    equipment: Ids = UNSET
    """The first two are in hand."""
    mana_dice: Ids = UNSET
    health: int | UnsetType = UNSET
    """Full if unset, and 0 for a dead hero. Only for a single fight."""
    wounds: int | UnsetType = UNSET
    """Only for a single fight."""
    xp: int | UnsetType = UNSET
    """It sets the rank, and teaches none of the skills of ranks already passed."""
    recruited: bool | UnsetType = UNSET
    """Joined on the way, and so does not make a Duel's enemy stronger."""
    growth: tuple[tuple[str, int], ...] | UnsetType = UNSET
    """Cards that have grown, each with how far."""
    marks: Ids = UNSET
    """Statuses that last the whole journey."""
    level: int | UnsetType = UNSET
    """Its points count as spent on `skills`. Charon grants what `xp` has earned beyond it."""

    def __post_init__(self) -> None:
        # Setups are hashed, and people write lists, or one id by itself.
        for name in HERO_ID_LISTS:
            ids = getattr(self, name)
            if ids is not UNSET and isinstance(ids, str | list):
                force_setattr(self, name, (ids,) if isinstance(ids, str) else tuple(ids))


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
    boons: Ids = UNSET
    """Statuses that every hero has throughout a single fight."""
    entropy: int | UnsetType = UNSET
    """Takes the seed's place, so that a fight taken out of a journey has the rolls that it had."""
    relics: Ids = UNSET
    """Those that the party holds from the start."""
    coins: int | UnsetType = UNSET
    """The party's purse, in place of the usual one. Some amounts in a fight scale with it."""
    bosses: Ids = UNSET
    """Those that may be drawn, or all if unset. A map with none among them has its usual `boss`."""
    difficulty: str | UnsetType = UNSET
    """The standard one if unset. A single fight takes only its oaths."""
    carried: tuple[KeptSkill, ...] | UnsetType = UNSET
    """Where the difficulty allows only a few of `kept`, those to take first."""
    locked: Ids = UNSET
    """The unlocks that are not yet earned. Unset, everything is open."""
    introductory: bool | UnsetType = UNSET
    """The first map follows `first_map_plans`, which bring in one kind of fight at a time."""
    just_met: Ids = UNSET
    """Encounters that the player comes straight from. A map deals them last."""
    map: str | UnsetType = UNSET
    """The map on which a journey begins, if not the first."""
    event: str | UnsetType = UNSET
    """A map event with which a journey opens. The flags that it needs are set."""
    flags: Ids = UNSET
    """Those that a journey has from the start, as if events had set them."""
