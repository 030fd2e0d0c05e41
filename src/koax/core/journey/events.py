"""The events that a journey emits outside its fights."""

from koax.core.messages import Event
from koax.core.party.definitions import ItemKind
from koax.core.party.party import KeptSkill


class MapEntered(Event, frozen=True):
    map: str
    depth: int


class MapRestarted(Event, frozen=True):
    map: str


class Travelled(Event, frozen=True):
    node: int


class CoinsChanged(Event, frozen=True):
    change: int
    coins: int


class HealthChanged(Event, frozen=True):
    hero: int
    change: int
    health: int


class WoundMended(Event, frozen=True):
    hero: int
    wounds: int


class CardTaken(Event, frozen=True):
    hero: int
    card: str
    replaced: str


class CardUpgraded(Event, frozen=True):
    hero: int
    card: str


class ItemTaken(Event, frozen=True):
    hero: int
    kind: ItemKind
    item: str


class RelicTaken(Event, frozen=True):
    relic: str


class RelicLost(Event, frozen=True):
    relic: str


class ShopRestocked(Event, frozen=True):
    pass


class ItemsChanged(Event, frozen=True):
    hero: int
    equipment: tuple[str, ...]
    mana_dice: tuple[str, ...]


class HeroRenamed(Event, frozen=True):
    hero: int
    name: str


class BoonGained(Event, frozen=True):
    status: str
    fights: int


class MarkGained(Event, frozen=True):
    """A hero bears a status for the rest of the journey."""

    hero: int
    status: str


class MarkRemoved(Event, frozen=True):
    hero: int
    status: str


class PrizeWon(Event, frozen=True):
    prize: str


class ChoiceMade(Event, frozen=True):
    event: str
    choice: int
    succeeded: bool


class LevelEarned(Event, frozen=True):
    """A level is waiting to be confirmed at Charon."""

    hero: int
    level: int


class LevelGained(Event, frozen=True):
    hero: int
    level: int
    points: int


class HeroesSaved(Event, frozen=True):
    heroes: tuple[int, ...]


class LegacyOffered(Event, frozen=True):
    """A wipe or a victory offers one of these to keep. `legacy` numbers them within the journey."""

    legacy: int
    offers: tuple[KeptSkill, ...]


class SkillKept(Event, frozen=True):
    legacy: int
    hero_class: str
    skill: str


class JourneyWon(Event, frozen=True):
    ending: str


class JourneyAbandoned(Event, frozen=True):
    pass
