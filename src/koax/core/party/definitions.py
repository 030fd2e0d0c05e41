"""The definitions of classes, skills, equipment and mana dice."""

from typing import Annotated, Literal

from msgspec import Meta

from koax.core.fields import (
    SHORT_LIST,
    Amount,
    CardId,
    ClassId,
    Data,
    Definition,
    EquipmentId,
    EventId,
    Few,
    Id,
    ManaDieId,
    Name,
    SkillId,
    Some,
)
from koax.core.party.ranks import Rank
from koax.core.rules.cards import Attack
from koax.core.rules.effects import Effects
from koax.core.rules.powers import Creature, Power

MANA_DIE_SLOTS = 3

ItemKind = Literal["equipment", "mana_dice"]


class Branch(Data, frozen=True, kw_only=True):
    """One way to play a class."""

    id: Id
    name: Name


class HeroClass(Creature, frozen=True, kw_only=True):
    deck: tuple[CardId, CardId, CardId, CardId]
    equipment: Annotated[tuple[EquipmentId, ...], Meta(max_length=2)] = ()
    """What a hero of this class sets out with."""
    mana_dice: Annotated[tuple[ManaDieId, ...], Meta(max_length=MANA_DIE_SLOTS)] = ()
    recruit_names: Annotated[tuple[Name, ...], SHORT_LIST] = ()
    yellow: SkillId = "extra_action"
    orange: tuple[SkillId, SkillId]
    red: tuple[SkillId, SkillId, SkillId]
    branches: Annotated[tuple[Branch, ...], Meta(min_length=3, max_length=5)]

    def rank_skills(self, rank: Rank) -> tuple[str, ...]:
        if rank is Rank.YELLOW:
            return (self.yellow,)
        return self.orange if rank is Rank.ORANGE else self.red if rank is Rank.RED else ()

    @property
    def trunk(self) -> tuple[str, ...]:
        return (self.yellow, *self.orange, *self.red)


class Skill(Power, frozen=True, kw_only=True):
    """A fate skill names its class and branch. A rank skill names neither: classes name it."""

    hero_class: ClassId | None = None
    branch: Id | None = None
    needs: Annotated[tuple[SkillId, ...], SHORT_LIST] = ()
    level: Some = 1
    deep: bool = False
    """Buying it closes the deep skills of the other branches. As a kept skill it closes none."""
    icon: Id | None = None
    rescue: bool = False
    """It is spent for the rest of the journey once a trigger of it has gone off."""
    payout: EventId | None = None
    """A scene that plays once, when the skill is taken."""

    @property
    def is_one_time(self) -> bool:
        return self.rescue or self.payout is not None


class Use(Data, frozen=True, kw_only=True):
    """What a piece does when it is used in a Skirmish."""

    effects: Effects
    reach: Few = 0
    """In cells, to the enemy who is "other". At 0 it needs no target."""
    consumed: bool = True


class Equipment(Power, frozen=True, kw_only=True):
    price: Amount = 50
    weapon: Attack | None = None
    use: Use | None = None
    reward: bool = True
    """Whether it is found and sold."""
    art: Id | None = None
    """The picture to show, if not the one named by its id."""

    @property
    def picture(self) -> str:
        return self.art or self.id

    def __post_init__(self) -> None:
        # Otherwise putting a piece away could kill its bearer, or leave them over the limit.
        if any(each.stat in ("capacity", "wound_limit") for each in self.modifiers):
            raise ValueError("equipment cannot change `capacity` or `wound_limit`")


class Face(Data, frozen=True, kw_only=True):
    mana: Few
    effects: Effects = ()


class ManaDie(Definition, frozen=True, kw_only=True):
    faces: Annotated[tuple[Face, ...], Meta(min_length=2, max_length=20)]
    price: Amount = 40
    reward: bool = True
    art: Id | None = None
    """The picture to show, if not the one named by its id."""

    @property
    def picture(self) -> str:
        return self.art or self.id
