"""The definitions of maps, map events, prizes and endings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from koax.core.fields import (
    SHORT_LIST,
    Amount,
    Chance,
    ClassId,
    Data,
    Definition,
    EncounterId,
    EquipmentId,
    Few,
    Id,
    MapId,
    Prose,
    RelicId,
    StatusId,
)
from koax.core.journey.map_event_outcomes import AnyOutcome, Outcomes
from koax.core.rules.cards import Rarity

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey

Boss = Annotated[tuple[EncounterId, ...], Meta(min_length=1, max_length=5)]
"""Fought one after another. The id of the first fight is also the boss's."""


class MapDefinition(Definition, frozen=True, kw_only=True):
    """One map of the crossing. Encounters and events name the map on which they wait."""

    order: Amount
    boss: Boss
    other_bosses: Annotated[tuple[Boss, ...], SHORT_LIST] = ()
    """A journey meets `boss` or one of these, as its seed decides."""
    menace: Annotated[int, Meta(ge=0, le=100)] = 0
    """Steps of danger at its first row."""
    menace_rise: Annotated[int, Meta(ge=0, le=100)] = 0
    """Further steps, gained evenly on the way to its boss, to keep up with a growing build."""
    art: Id | None = None
    """Whose backgrounds and tiles to use, if it has none of its own."""

    def __post_init__(self) -> None:
        if len(self.bosses) <= len(self.other_bosses):
            raise ValueError("no two of `boss` and `other_bosses` may begin with the same fight")

    @property
    def bosses(self) -> dict[str, tuple[str, ...]]:
        """The fights of each boss, by its id."""
        return {fights[0]: fights for fights in (self.boss, *self.other_bosses)}


class Requirement(Data, frozen=True, kw_only=True):
    """Something true of a journey. Every field that is given must hold."""

    flags: Annotated[tuple[Id, ...], SHORT_LIST] = ()
    without_flags: Annotated[tuple[Id, ...], SHORT_LIST] = ()
    hero_class: ClassId | None = None
    equipment: EquipmentId | None = None
    relic: RelicId | None = None
    mark: StatusId | None = None
    most_wipes: Few | None = None
    nobody_lost: bool = False
    somebody_lost: bool = False
    """Lost is dead for good, or dead at the very end, when no Charon point is left."""
    reason: Prose = ""
    """Shown when it holds, to remind the player of the choice that set its flags."""

    def holds(self, journey: Journey) -> bool:
        living = journey.party.living
        lost = len(living) < len(journey.party.heroes)
        return (
            all(flag in journey.flags for flag in self.flags)
            and not any(flag in journey.flags for flag in self.without_flags)
            and self.hero_class in (None, *(hero.hero_class for hero in living))
            and self.equipment in (None, *(piece for hero in living for piece in hero.equipment))
            and self.relic in (None, *journey.party.relics)
            and self.mark in (None, *(mark for hero in living for mark in hero.marks))
            and (self.most_wipes is None or journey.wipes <= self.most_wipes)
            and not (self.nobody_lost if lost else self.somebody_lost)
        )


class Choice(Data, frozen=True, kw_only=True):
    """Its stakes are shown to the player in words that are made from these fields."""

    text: Prose
    needs: Requirement = Requirement()
    cost: Outcomes = ()
    """Paid whether or not it succeeds."""
    chance: Chance = 100
    outcomes: Outcomes = ()
    result: Prose
    failure: Outcomes = ()
    failure_result: Prose = ""

    def is_possible(self, journey: Journey) -> bool:
        stakes = (*self.cost, *self.outcomes)
        return self.needs.holds(journey) and all(each.is_possible(journey) for each in stakes)

    @property
    def gains(self) -> list[AnyOutcome]:
        return [each for each in self.outcomes if not each.is_loss]

    def pays_for_nothing(self, journey: Journey) -> bool:
        """Whether it has a price or a risk, and none of what it offers would give anything now."""
        gains = self.gains
        has_price = bool(self.cost or self.failure) or len(gains) < len(self.outcomes)
        return has_price and bool(gains) and not any(each.has_effect(journey) for each in gains)

    @property
    def is_always_possible(self) -> bool:
        stakes = (*self.cost, *self.outcomes)
        return self.needs == Requirement() and all(each.is_always_possible for each in stakes)


class MapEvent(Definition, frozen=True, kw_only=True):
    """An event: a short scene with choices."""

    text: Prose
    choices: Annotated[tuple[Choice, ...], Meta(min_length=1, max_length=8)]
    maps: Annotated[tuple[MapId, ...], SHORT_LIST] = ()
    """Where it may wait. With none, only a skill's payout or another event opens it."""
    needs: Requirement = Requirement()
    art: Id | None = None

    def __post_init__(self) -> None:
        if not any(choice.is_always_possible for choice in self.choices):
            raise ValueError("one choice must need and cost nothing, so that there is a way on")

    def open_choices(self, journey: Journey) -> list[int]:
        """A choice that pays for nothing is open only as a toll, when there is no other way on."""
        possible = [i for i, choice in enumerate(self.choices) if choice.is_possible(journey)]
        return [i for i in possible if not self.choices[i].pays_for_nothing(journey)] or possible


class Prize(Definition, frozen=True, kw_only=True):
    """What the map shows that a stop pays: on top of a victory's reward, or in place of a sleep."""

    at: Annotated[tuple[Literal["fight", "elite", "rest"], ...], Meta(min_length=1, max_length=3)]
    icon: Id = "star"
    outcomes: Outcomes = ()
    rarity: Rarity | None = None
    """Of the cards that the victory offers."""

    def __post_init__(self) -> None:
        if not self.outcomes and (self.rarity is None or "rest" in self.at):
            raise ValueError("a prize needs `outcomes`, or at a fight a `rarity`")


class Ending(Definition, frozen=True, kw_only=True):
    """A journey earns the ending of the highest merit whose needs it meets."""

    text: Prose
    merit: Amount = 0
    needs: Requirement = Requirement()
