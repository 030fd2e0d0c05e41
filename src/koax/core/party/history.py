"""The entries of a party's history. They are events too."""

from datetime import datetime

from koax.core.messages import Event
from koax.core.party.ranks import Rank


class PartyStarted(Event, frozen=True):
    at: datetime | None


class HeroEntry(Event, frozen=True):
    hero: int
    name: str
    """As it was at the time: a later renaming does not rewrite history."""


class HeroAdded(HeroEntry, frozen=True):
    hero_class: str


class EquipmentAcquired(HeroEntry, frozen=True):
    equipment: str


class HeroWounded(HeroEntry, frozen=True):
    wounds: int


class EquipmentDiscarded(HeroEntry, frozen=True):
    equipment: str


class HeroDied(HeroEntry, frozen=True):
    will_return: bool


class HeroRankChanged(HeroEntry, frozen=True):
    rank: Rank


class SkillUnlocked(HeroEntry, frozen=True):
    skill: str


class HeroRevived(HeroEntry, frozen=True):
    pass


class PartyRankChanged(Event, frozen=True):
    rank: Rank


class PartyEnded(Event, frozen=True):
    pass


Entry = (
    PartyStarted
    | HeroAdded
    | EquipmentAcquired
    | HeroWounded
    | EquipmentDiscarded
    | HeroDied
    | HeroRankChanged
    | SkillUnlocked
    | HeroRevived
    | PartyRankChanged
    | PartyEnded
)
History = tuple[Entry, ...]
