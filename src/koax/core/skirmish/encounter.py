"""The content definition of a Skirmish: its board, horde, leaders and waves."""

from typing import Annotated

from msgspec import Meta

from koax.core.fields import SHORT_LIST, ClassId, Data, EnemyId, Few, FightKind, GoalId, HazardId
from koax.core.rules.encounter import BattleSetup, Encounter
from koax.core.skirmish.board import (
    HERO_START,
    HORDE_START,
    LEAST_FLOOR,
    MAX_SIDE,
    TILES,
    WALKABLE,
    connected,
    signs_by_cell,
)
from koax.core.skirmish.skirmish import Skirmish

Row = Annotated[str, Meta(min_length=1, max_length=MAX_SIDE)]


class Wave(Data, frozen=True, kw_only=True):
    """Reinforcements, for a party of three."""

    round: Annotated[int, Meta(ge=2, le=14)]
    enemies: Annotated[tuple[EnemyId, ...], Meta(min_length=1, max_length=16)]


class PhaseWave(Data, frozen=True, kw_only=True):
    """Reinforcements, for a party of three, that are announced once a leader enters a phase."""

    phase: Annotated[int, Meta(ge=1, le=5)]
    """Counted from 0."""
    enemies: Annotated[tuple[EnemyId, ...], Meta(min_length=1, max_length=16)]


class Feature(Data, frozen=True, kw_only=True):
    """Gives a sign of the ground its hazard, or has the seed scatter a sign, or both."""

    sign: Annotated[str, Meta(min_length=1, max_length=1)]
    hazard: HazardId | None = None
    scatter: Few = 0
    """So many more are put on plain floor, never so as to cut any of it off."""

    def __post_init__(self) -> None:
        if self.hazard and self.sign in TILES:
            raise ValueError(f"{self.sign!r} has a meaning already: give the hazard another `sign`")
        if not self.hazard and (self.sign not in TILES or self.sign in WALKABLE):
            raise ValueError(f"the sign {self.sign!r} needs a `hazard`")


class SkirmishEncounter(Encounter, frozen=True, kw_only=True, tag="skirmish"):
    ground: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=MAX_SIDE)]
    """Rows of `.` floor, `#` rock, `I` column, `~` pool, `C` crate, and starts `H` and `Z`.

    `features` adds the signs of hazards.
    """
    horde: Annotated[tuple[EnemyId, ...], Meta(min_length=1, max_length=200)]
    """For three heroes of blue rank. A smaller party meets the first of them."""
    leaders: Annotated[tuple[EnemyId, ...], Meta(max_length=4)] = ()
    """One of each, whatever the party. Once they are all dead, no more waves come."""
    waves: Annotated[tuple[Wave, ...], SHORT_LIST] = ()
    phase_waves: Annotated[tuple[PhaseWave, ...], SHORT_LIST] = ()
    most_standing: Annotated[int, Meta(ge=1, le=30)] | None = None
    """Against four heroes. With it, the rest of the horde and the waves are announced on cells."""
    ends_with_leaders: bool = False
    """The fight is won once the leaders are dead, whoever else stands."""
    features: Annotated[tuple[Feature, ...], SHORT_LIST] = ()
    flips: bool = False
    """On half of all seeds the ground is upside down."""
    goals: Annotated[tuple[GoalId, ...], SHORT_LIST] = ()
    """The seed draws one of these."""
    fixed: bool = False
    """A set puzzle: all start on their signs in reading order, and the horde is never scaled."""
    heroes: Annotated[tuple[ClassId, ...], Meta(max_length=4)] = ()
    """Who fights it outside a journey, if not the default party."""

    def __post_init__(self) -> None:
        drawn, signs = "".join(self.ground), [each.sign for each in self.features]
        hazards = "".join([each.sign for each in self.features if each.hazard])
        if len({len(row) for row in self.ground}) != 1:
            raise ValueError("the rows of `ground` must all have the same length")
        if unknown := sorted(set(drawn) - set(TILES + hazards)):
            known = " ".join(TILES + hazards)
            raise ValueError(f"`ground` has the sign {unknown[0]!r}: use only {known}")
        if HERO_START not in drawn or HORDE_START not in drawn:
            raise ValueError(f"`ground` needs both an {HERO_START} and a {HORDE_START}")
        if len(set(signs)) < len(signs):
            raise ValueError("`features` names a sign twice")
        if self.ends_with_leaders and not self.leaders:
            raise ValueError("`ends_with_leaders` needs `leaders`")
        if self.phase_waves and not (self.leaders and self.most_standing):
            raise ValueError("`phase_waves` needs `leaders` and `most_standing`")
        if problem := self.floor_problem(hazards):
            raise ValueError(problem)

    def floor_problem(self, passable: str) -> str | None:
        """What is wrong with the floor, if the hazards of these signs can be walked on."""
        signs = signs_by_cell(self.ground)
        floor = {cell for cell, sign in signs.items() if sign in WALKABLE + passable}
        if len(floor) < LEAST_FLOOR:
            return f"`ground` needs at least {LEAST_FLOOR} cells of floor"
        if connected(min(floor), floor) != floor:
            return "part of the floor of `ground` cannot be walked to"
        return None

    @property
    def varies_by_seed(self) -> bool:
        return bool(self.features or self.flips or self.goals)

    @property
    def usual_heroes(self) -> tuple[str, ...]:
        return self.heroes

    @property
    def kind(self) -> FightKind:
        return "skirmish"

    @property
    def enemy_ids(self) -> tuple[str, ...]:
        later = [enemy for wave in self.waves for enemy in wave.enemies]
        later += [enemy for wave in self.phase_waves for enemy in wave.enemies]
        return tuple(dict.fromkeys((*self.leaders, *self.horde, *later)))

    def new_battle(self, setup: BattleSetup) -> Skirmish:
        return Skirmish(setup=setup, dice=setup.dice())
