"""The content definitions of a Skirmish's hazards and side goals."""

from typing import Annotated, Literal

from msgspec import Meta

from koax.core.fields import (
    SHORT_LIST,
    Amount,
    Data,
    Definition,
    ElementId,
    Few,
    HazardId,
    Id,
    Some,
)
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.effects import Effects

Footing = Literal[
    "firm",
    "slippery",  # whoever is pushed onto it slides on
    "deep",  # an enemy who is pushed in sinks; a hero or a leader stops at the edge
    "solid",  # an obstacle
]
Task = Literal[
    "sinkings",
    "ground_kills",  # by any hazard
    "collisions",  # of enemies
    "turned_blows",  # enemies hurt by other enemies
    "blocks",  # of a wave's enemies
    "crate",  # open one that is put among the horde
    "lantern",  # keep it from taking `count` blows
]


class ElementChange(Data, frozen=True, kw_only=True):
    """What an attack of an element does to the whole connected patch of a hazard."""

    element: ElementId
    into: HazardId | None = None
    """With none, it becomes plain floor."""
    damage: Amount = 0
    """To everyone who stands in the patch."""


class Hazard(Definition, frozen=True, kw_only=True):
    """Ground that acts on whoever is pushed onto it, or ends a round on it."""

    footing: Footing = "firm"
    damage: Amount = 0
    element: ElementId = NEUTRAL
    """Of its damage. A fighter whose innate element this is takes none."""
    erupts: bool = False
    """It acts only at the end of a round, so it can be walked on though it does damage."""
    effects: Effects = ()
    lasts: Few | None = None
    """It is gone after the round in which it appears and so many more."""
    changes: Annotated[tuple[ElementChange, ...], SHORT_LIST] = ()
    art: Id | None = None
    """The tile to draw, if not the one named by the id."""

    def __post_init__(self) -> None:
        elements = [change.element for change in self.changes]
        if len(set(elements)) < len(elements):
            raise ValueError("`changes` names an element twice")
        if self.footing in ("deep", "solid") and (self.erupts or self.effects):
            raise ValueError(
                f"nobody stands on {self.footing} ground, so it can have no `erupts` or `effects`"
            )

    @property
    def is_walkable(self) -> bool:
        return self.footing in ("firm", "slippery") and (self.erupts or not self.damage)

    def change_by(self, element: str) -> ElementChange | None:
        return next((change for change in self.changes if change.element == element), None)


class Goal(Definition, frozen=True, kw_only=True):
    """A side goal. Its reward is paid with the victory."""

    task: Task
    count: Some = 1
    by_round: Annotated[int, Meta(ge=1, le=14)] | None = None
    coins: Amount = 0
    experience: Few = 0
    """For each living hero."""

    def __post_init__(self) -> None:
        if self.task == "crate" and self.count > 1:
            raise ValueError('there is one crate to reach, so "crate" takes no `count`')
        if self.task == "lantern" and self.by_round:
            raise ValueError('a lantern is guarded to the end, so "lantern" takes no `by_round`')
