"""The field types of content: each carries its bounds, or the kind of entry that it names.

The content reader, the JSON Schemas and the translators' catalogue all work from these marks, so a
new field is checked, completed in editors and translated without further code. The mark "or"
gives a word that may stand in place of an id.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

ID_PATTERN = r"^[a-z][a-z0-9_]*\Z"
Id = Annotated[str, Meta(pattern=ID_PATTERN, max_length=40)]
Name = Annotated[str, Meta(min_length=1, max_length=40, extra={"translated": True})]
Prose = Annotated[str, Meta(max_length=600, extra={"translated": True})]

Few = Annotated[int, Meta(ge=0, le=20)]
Some = Annotated[int, Meta(ge=1, le=20)]
Amount = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Change = Annotated[int, Meta(ge=-1_000, le=1_000)]
Percent = Annotated[int, Meta(ge=0, le=1_000)]
Chance = Annotated[int, Meta(ge=0, le=100)]
Stacks = Annotated[int, Meta(ge=1, le=99)]
FightKind = Literal["duel", "skirmish", "hunt"]

SHORT_LIST = Meta(max_length=16)
RemovedIds = Annotated[tuple[Id, ...], SHORT_LIST]
"""Entries that no longer exist: a save that names one of them gets this entry instead."""

AchievementId = Annotated[str, Meta(extra={"names": "achievements"})]
CardId = Annotated[str, Meta(extra={"names": "cards"})]
ClassId = Annotated[str, Meta(extra={"names": "classes"})]
DifficultyId = Annotated[str, Meta(extra={"names": "difficulties"})]
ElementId = Annotated[str, Meta(extra={"names": "elements"})]
EncounterId = Annotated[str, Meta(extra={"names": "encounters"})]
EndingId = Annotated[str, Meta(extra={"names": "endings"})]
EnemyId = Annotated[str, Meta(extra={"names": "enemies"})]
EquipmentId = Annotated[str, Meta(extra={"names": "equipment"})]
EventId = Annotated[str, Meta(extra={"names": "events"})]
GoalId = Annotated[str, Meta(extra={"names": "goals"})]
HazardId = Annotated[str, Meta(extra={"names": "hazards"})]
ManaDieId = Annotated[str, Meta(extra={"names": "mana_dice"})]
MapId = Annotated[str, Meta(extra={"names": "maps"})]
OathId = Annotated[str, Meta(extra={"names": "oaths"})]
PrizeId = Annotated[str, Meta(extra={"names": "prizes"})]
ReactionId = Annotated[str, Meta(extra={"names": "reactions"})]
RelicId = Annotated[str, Meta(extra={"names": "relics"})]
SkillId = Annotated[str, Meta(extra={"names": "skills"})]
StatusId = Annotated[str, Meta(extra={"names": "statuses"})]


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A frozen piece of content."""


class Definition(Data, frozen=True, kw_only=True):
    """An entry of a content file, which state names by its id."""

    id: Id
    name: Name
    flavour: Prose = ""
    replaces: RemovedIds = ()
