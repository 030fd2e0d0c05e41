"""The content definitions of a Hunt's enemies: their moves, phases and stagger window."""

from __future__ import annotations

from abc import abstractmethod
from typing import Annotated

from msgspec import Meta

from koax.core.dice import Dice
from koax.core.fields import Amount, CardId, Chance, Data, EnemyId, Percent, Positive
from koax.core.hunt.arena import Area, clamp_to_arena, scaled
from koax.core.rules.boss_definitions import check_phase_healths
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL

GREAT_BEAST = 0
"""Its id among a Hunt's fighters, and its index in the encounter's `beasts`."""
SHORTEST_WARNING = 15

Ticks = Annotated[int, Meta(ge=1, le=1200)]
Count = Annotated[int, Meta(ge=1, le=8)]
Pace = Annotated[int, Meta(ge=0, le=CELL)]
"""Thousandths of a cell a tick."""


class Move(Data, frozen=True, kw_only=True, tag_field="do", tag=str.lower):
    rest: Ticks = 30
    """From the end of this move to the start of the next."""


class Summon(Move, frozen=True, kw_only=True):
    """Call small enemies, until `count` of them are on the field."""

    enemy: EnemyId
    count: Count


class Pool(Data, frozen=True, kw_only=True):
    """What an attack leaves on its areas. It hits whoever stands there, once a second."""

    card: CardId
    lasts: Ticks


class AreaAttack(Move, frozen=True, kw_only=True):
    """Mark areas, and after the warning hit whoever is in them with a card."""

    card: CardId
    radius: Positive
    warning: Ticks = 24
    lead: Annotated[int, Meta(ge=0, le=60)] = 0
    """It aims at where a running hero will be in so many ticks."""
    pool: Pool | None = None

    def __post_init__(self) -> None:
        if self.warning < SHORTEST_WARNING:
            raise ValueError(f"`warning` must be at least {SHORTEST_WARNING} ticks")

    @abstractmethod
    def areas(self, beast: Fighter, targets: list[Fighter], reach: int, dice: Dice) -> list[Area]:
        """The areas to mark. `targets` are the heroes within `reach`, the nearest first."""


class Sweep(AreaAttack, frozen=True, kw_only=True):
    """A circle around the beast, or with a `hole` a ring."""

    hole: Amount = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.hole >= self.radius:
            raise ValueError("`hole` must be less than `radius`")

    def areas(self, beast: Fighter, targets: list[Fighter], reach: int, dice: Dice) -> list[Area]:
        return [Area.circle(beast.x, beast.y, self.radius, self.hole)]


class Wave(AreaAttack, frozen=True, kw_only=True):
    """A circle around the beast, whose rim then spreads over the whole arena."""

    speed: Annotated[int, Meta(ge=100, le=300)] = 240

    def areas(self, beast: Fighter, targets: list[Fighter], reach: int, dice: Dice) -> list[Area]:
        return [Area.circle(beast.x, beast.y, self.radius)]


class Rain(AreaAttack, frozen=True, kw_only=True):
    """A circle under each hero, and the rest of `count` scattered about that hero."""

    count: Count = 1
    scatter: Positive = 3 * CELL

    def areas(self, beast: Fighter, targets: list[Fighter], reach: int, dice: Dice) -> list[Area]:
        def offset() -> int:
            return dice.roll(2 * self.scatter) - self.scatter

        spots = [(hero.x, hero.y) for hero in targets]
        spots += [
            clamp_to_arena(x + offset(), y + offset())
            for x, y in spots
            for _ in range(self.count - 1)
        ]
        return [Area.circle(x, y, self.radius) for x, y in spots]


class Breath(AreaAttack, frozen=True, kw_only=True):
    """A lane as long as the card reaches towards each hero, and the rest of `count` fanned out."""

    count: Count = 1
    spread: Percent = 55
    """How far each further lane strays sideways, as a share of its length."""

    def areas(self, beast: Fighter, targets: list[Fighter], reach: int, dice: Dice) -> list[Area]:
        lanes = []
        for hero in targets:
            ahead_x, ahead_y = scaled(hero.x - beast.x, hero.y - beast.y, CELL)
            for index in range(self.count):
                aside = self.spread * ((index + 1) // 2) * (1 if index % 2 else -1)
                dx, dy = scaled(
                    ahead_x * 100 - ahead_y * aside, ahead_y * 100 + ahead_x * aside, reach
                )
                lanes.append(Area(beast.x, beast.y, beast.x + dx, beast.y + dy, self.radius))
        return lanes


class Volley(Breath, frozen=True, kw_only=True):
    """Lanes as for a breath, down each of which a missile flies until it meets a hero."""

    speed: Annotated[int, Meta(ge=50, le=2 * CELL)] = 400


class Charge(AreaAttack, frozen=True, kw_only=True):
    """A lane through the nearest hero, at whose far end the beast then stands."""

    def areas(self, beast: Fighter, targets: list[Fighter], reach: int, dice: Dice) -> list[Area]:
        dx, dy = scaled(targets[0].x - beast.x, targets[0].y - beast.y, 2 * CELL)
        end = clamp_to_arena(targets[0].x + dx, targets[0].y + dy)
        return [Area(beast.x, beast.y, *end, self.radius)]


AnyMove = Summon | Sweep | Wave | Rain | Breath | Volley | Charge


class BeastPhase(Data, frozen=True, kw_only=True):
    health: Chance = 100
    """It starts once the beast is down to this share of its health."""
    pace: Pace = 40
    pattern: Annotated[tuple[AnyMove, ...], Meta(min_length=1, max_length=16)]
    """Made in order, over and over."""


class Beast(Data, frozen=True, kw_only=True):
    """How an enemy behaves in a Hunt."""

    enemy: EnemyId
    girth: Annotated[int, Meta(ge=0, le=2 * CELL)] = 0
    """Reach is measured to the edge of its body, this far from its middle."""
    keeps_away: Amount = 0
    """It backs away from a hero who is nearer than this."""
    damage_percent: Percent = 100
    """Scales the rolls of its attacks, so that beasts of different maps can share cards."""
    phases: Annotated[tuple[BeastPhase, ...], Meta(min_length=1, max_length=8)]

    def __post_init__(self) -> None:
        check_phase_healths([phase.health for phase in self.phases])

    @property
    def moves(self) -> list[AnyMove]:
        return [move for phase in self.phases for move in phase.pattern]


class Window(Data, frozen=True, kw_only=True):
    """The time in which the great beast has no innate aura, and a reaction staggers it."""

    every: Ticks
    lasts: Ticks
    stagger_percent: Percent = 200

    def __post_init__(self) -> None:
        if self.lasts >= self.every:
            raise ValueError("a window must close before the next opens: `lasts` < `every`")

    def is_open(self, tick: int) -> bool:
        return tick >= self.every and tick % self.every < self.lasts

    def ticks_to_change(self, tick: int) -> int:
        """How long until it closes if it is open, or else until it opens."""
        return (self.lasts if self.is_open(tick) else self.every) - tick % self.every
