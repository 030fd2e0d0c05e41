"""The definitions of achievements. `koax.storage.achievement_awarding` awards them, from events."""

from difflib import get_close_matches
from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from koax.core.fields import SHORT_LIST, Data, Definition, Prose
from koax.core.journey.statistics import Statistics
from koax.core.messages import Event, subtypes

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Word = Annotated[str, Meta(max_length=60)]

JourneyFact = Literal[
    "wipes", "coins", "depth", "oaths", "heroes", "living", "minutes", "difficulty"
]
LifetimeFact = Literal["journeys", "victories", "wipes", "kept_skills"]
MetFact = Literal["cards", "enemies", "reactions"]

FACTS: dict[str, tuple[str, ...]] = {
    "fight": Statistics.__struct_fields__,
    "journey": (*Statistics.__struct_fields__, *get_args(JourneyFact)),
    "lifetime": (*Statistics.__struct_fields__, *get_args(LifetimeFact)),
    "met": get_args(MetFact),
}
"""What can be asked about, beside the fields of the event itself."""
FIGHTER_FIELDS = ("source", "target", "fighter", "killer")
"""These fields of an event read as the fighter's side: heroes or enemies."""


class Need(Data, frozen=True, kw_only=True):
    """A test of one fact, such as `event.reaction` or `lifetime.kills`."""

    fact: Word
    equals: Word | bool | None = field(default=None, name="is")
    least: Count | None = None
    most: Count | None = None

    def __post_init__(self) -> None:
        if self.equals is None and self.least is None and self.most is None:
            raise ValueError("give `is`, `least` or `most`")

    def is_met_by(self, value: object) -> bool:
        if self.equals is not None:
            return value == self.equals
        return (
            isinstance(value, int)
            and (self.least is None or value >= self.least)
            and (self.most is None or value <= self.most)
        )


class Achievement(Definition, frozen=True, kw_only=True):
    """Earned the first time that the event named by `on` happens while every need is met."""

    text: Prose
    on: Word
    needs: Annotated[tuple[Need, ...], SHORT_LIST] = ()

    def __post_init__(self) -> None:
        events = {kind.__name__: kind.__struct_fields__ for kind in subtypes(Event)}
        _check_known(self.on, list(events), "event")
        scopes = {"event": events[self.on], **FACTS}
        facts = [f"{scope}.{name}" for scope, names in scopes.items() for name in names]
        for need in self.needs:
            _check_known(need.fact, facts, "fact")

    @property
    def goal(self) -> Need | None:
        """The need by which progress is shown: the last that asks for several of something."""
        return next((need for need in reversed(self.needs) if (need.least or 0) > 1), None)


def _check_known(name: str, known: list[str], what: str) -> None:
    if name not in known:
        (nearest,) = get_close_matches(name, known, n=1, cutoff=0)
        raise ValueError(f"there is no {what} `{name}`: the nearest is `{nearest}`")
