"""The definitions of spoken lines and story chapters. No rule reads them: `koax.story` does."""

import re
from typing import Annotated, Literal

from msgspec import Meta, field

from koax.core.fields import (
    SHORT_LIST,
    ClassId,
    Data,
    Definition,
    ElementId,
    EncounterId,
    EnemyId,
    Few,
    FightKind,
    Id,
    MapId,
    RelicId,
    Some,
)
from koax.core.rules.tuning import Tier

CHARON = "charon"
LONGEST_LINE = 110
LONGEST_CHAPTER = 720
PLACEHOLDER = re.compile(r"\{\w*\}")

ChapterId = Annotated[str, Meta(extra={"names": "chapters"})]
Line = Annotated[str, Meta(min_length=1, max_length=LONGEST_LINE, extra={"translated": True})]

HeroMoment = Literal[
    "set_out",
    "new_map",
    "restart",
    "road",
    "boss_ahead",
    "shop",
    "rest",
    "fight_won",
    "relic",
    "wounded",
    "died",
    "revived",
    "rank",
    "joined",
    "wipe",
    "victory",
]
CharonMoment = Literal["first_jetty", "jetty", "after_death"]
BossMoment = Literal["boss_entrance", "boss_phase", "boss_victory", "boss_defeat"]
LineMoment = Literal[HeroMoment, CharonMoment, BossMoment]
ChapterMoment = Literal["set_out", "new_map", "after_wipe", "victory"]
Meeting = Literal["never", "party_won", "party_lost"]


class Facts(Data, frozen=True, kw_only=True):
    """What is known at a moment. A line's `when` asks for some of the same."""

    map: MapId | None = None
    health: Literal["low", "full"] | None = None
    purse: Literal["thin", "fat"] | None = None
    last_journey: Literal["won", "lost"] | None = None
    encounter: EncounterId | None = None
    kind: FightKind | None = None
    tier: Tier | None = None
    last_meeting: Meeting | None = None
    phase: Some | None = None
    about: ClassId | None = None
    """The hero to whom it happened."""
    relic: RelicId | None = None
    killer: EnemyId | None = None
    element: ElementId | None = None
    cause: Literal["enemy", "river", "other"] | None = None
    again: bool | None = None
    """Whether the same enemy was also the killer the time before."""
    wiped: bool | None = None


class When(Facts, frozen=True, kw_only=True):
    """Every field that is given must hold."""

    party: Annotated[tuple[ClassId, ...], SHORT_LIST] = field(default=(), name="with")
    told: ChapterId | None = None
    untold: ChapterId | None = None

    @property
    def facts(self) -> dict[str, object]:
        asked = ((name, getattr(self, name)) for name in Facts.__struct_fields__)
        return {name: value for name, value in asked if value is not None}


class Exchange(Data, frozen=True, kw_only=True):
    text: Line
    reply_by: ClassId
    reply: Line


class Lines(Data, frozen=True, kw_only=True):
    """What one speaker may say at one moment."""

    id: Id
    by: Id
    """A class, an enemy or `CHARON`."""
    on: LineMoment
    say: Annotated[tuple[Line | Exchange, ...], Meta(min_length=1, max_length=40)]
    when: When = When()
    once: bool = False
    """Each is said once in a profile's life, at the first chance."""


class Page(Data, frozen=True, kw_only=True):
    art: Id
    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_CHAPTER, extra={"translated": True})]


class Chapter(Definition, frozen=True, kw_only=True):
    """A part of the story. It is told once, and its pages stand side by side on one screen."""

    on: Annotated[tuple[ChapterMoment, ...], Meta(min_length=1, max_length=4)]
    pages: Annotated[tuple[Page, ...], Meta(min_length=1, max_length=3)]
    after: ChapterId | None = None
    wait: Few = 1
    """Journeys to begin between that chapter and this."""
    unless: ChapterId | None = None
    """Once that one is told, this never is."""
