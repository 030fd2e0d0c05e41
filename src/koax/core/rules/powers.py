"""`Power`, a set of modifiers and triggers: every skill, item, status and creature is one."""

from typing import Annotated, Literal

from msgspec import Meta

from koax.core.fields import (
    SHORT_LIST,
    Amount,
    CardId,
    Data,
    Definition,
    ElementId,
    Few,
    Id,
    Positive,
    Some,
)
from koax.core.rules.cause import When
from koax.core.rules.effects import Effects
from koax.core.rules.stat_sheet import Modifier
from koax.core.rules.triggers import Moment


class Trigger(Data, frozen=True, kw_only=True):
    on: Moment
    when: When | None = None
    effects: Effects
    every: Some = 1
    """Goes off only each so many times."""
    limit: Some | None = None
    """Goes off at most so many times a fight."""


class Power(Definition, frozen=True, kw_only=True):
    """Powers of every kind share one set of ids."""

    modifiers: Annotated[tuple[Modifier, ...], SHORT_LIST] = ()
    triggers: Annotated[tuple[Trigger, ...], SHORT_LIST] = ()

    @property
    def is_one_time(self) -> bool:
        """Whether it is spent for good once a trigger of it has gone off."""
        return False


class Status(Power, frozen=True, kw_only=True):
    """A power that lasts some turns, or, as a boon of the journey, some fights."""

    harmful: bool = False
    icon: Id | None = None
    each_turn: Effects = ()
    """Run once a turn, with whoever caused the status as "self" and its bearer as "other"."""


class Oath(Power, frozen=True, kw_only=True):
    """An optional rule that makes a journey harder."""

    binds: Literal["heroes", "enemies"] = "heroes"
    icon: Id | None = None


class Creature(Power, frozen=True, kw_only=True):
    """What a hero's class and an enemy have in common."""

    health: Positive
    defence: Amount = 0
    speed: Few = 5
    move: Some = 3
    innate: ElementId | None = None
    art: Id | None = None
    """The figure to draw, if not the one named by the id."""


Weight = Annotated[int, Meta(ge=1, le=100)]


class Enemy(Creature, frozen=True, kw_only=True):
    cards: Annotated[tuple[CardId, ...], Meta(min_length=1, max_length=4)]
    mind: Literal["simple", "wary", "cunning"] = "simple"
    habits: tuple[Weight, Weight, Weight, Weight, Weight] = (4, 4, 4, 4, 1)
    """In a Duel, how much it likes each of its cards, and then Guard."""
    recoloured: bool = False
    """Drawn in an elite's colours."""
