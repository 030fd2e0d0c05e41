"""`Power`, a set of modifiers and triggers: every skill, item, status and creature is one."""

from typing import Annotated, Literal

from msgspec import Meta

from koax.core.fields import (
    SHORT_LIST,
    Amount,
    CardId,
    Chance,
    Data,
    Definition,
    ElementId,
    Few,
    Id,
    Positive,
    Prose,
    Some,
    Stacks,
)
from koax.core.rules.boss_definitions import EnemyPhase, check_phase_healths
from koax.core.rules.conditions import When
from koax.core.rules.duel_rules import Tell, check_tells
from koax.core.rules.effects import Effects
from koax.core.rules.encounter import Encounter
from koax.core.rules.modifiers import Modifiers
from koax.core.rules.triggers import Moment


class Trigger(Data, frozen=True, kw_only=True):
    on: Moment
    or_on: Annotated[tuple[Moment, ...], Meta(max_length=3)] = ()
    by: Literal["self", "ally"] = "self"
    """Whose moment it answers. An ally in reserve in a Hunt answers too."""
    when: When | None = None
    effects: Effects
    every: Some = 1
    """Goes off only each so many times."""
    limit: Some | None = None
    """Goes off at most so many times a fight."""
    chance: Chance = 100

    @property
    def moments(self) -> tuple[Moment, ...]:
        return tuple(dict.fromkeys((self.on, *self.or_on))) if self.or_on else (self.on,)


class Power(Definition, frozen=True, kw_only=True):
    """Powers of every kind share one set of ids."""

    modifiers: Modifiers = ()
    triggers: Annotated[tuple[Trigger, ...], SHORT_LIST] = ()
    rule_text: Prose = ""
    """Shown in place of the words made from those two, for a trick that they cannot tell."""

    @property
    def is_one_time(self) -> bool:
        """Whether it is spent for good once a trigger of it has gone off."""
        return False


class Status(Power, frozen=True, kw_only=True):
    """A power that lasts some turns, or, as a boon of the journey, some fights."""

    harmful: bool = False
    icon: Id | None = None
    max_stacks: Stacks = 1
    """Above 1, giving it again adds stacks, which amounts can scale with."""
    each_turn: Effects = ()
    """Run once a turn, with whoever caused the status as "self" and its bearer as "other"."""


class Oath(Power, frozen=True, kw_only=True):
    """A rule for a whole journey, which the player swears or a difficulty brings."""

    binds: Literal["heroes", "enemies", "elites", "bosses"] = "heroes"
    """The last two are the chief enemy of such a fight, and not its company."""
    icon: Id | None = None
    optional: bool = True
    """Whether the player is offered it. If not, it is there for a difficulty to name."""

    def binds_enemy(self, enemy: str, encounter: Encounter) -> bool:
        tier = {"elites": "elite", "bosses": "boss"}.get(self.binds)
        return tier is None or (encounter.tier == tier and enemy == encounter.enemy_ids[0])


class Relic(Power, frozen=True, kw_only=True):
    """A power that the party holds, and so every hero has."""

    rarity: Literal["common", "rare", "great"] = "common"
    """Great ones come only from bosses."""
    price: Amount = 90
    reward: bool = True
    """Whether it is found and sold."""
    art: Id | None = None
    """The picture to show, if not the one named by the id."""

    def __post_init__(self) -> None:
        # Otherwise gaining one could kill a hero, or leave one over the limit.
        if any(each.stat in ("capacity", "wound_limit") for each in self.modifiers):
            raise ValueError("a relic cannot change `capacity` or `wound_limit`")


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
    pattern: Annotated[tuple[CardId, ...], SHORT_LIST] = ()
    """In a Duel or a Skirmish it plays these in turn, whenever the one that is due is ready."""
    tells: Annotated[tuple[Tell, ...], SHORT_LIST] = ()
    """In a Duel it gives one of these each turn, and then makes a pick that the tell names."""
    anchored: bool = False
    """In a Skirmish, pushes and pulls do not move it."""
    floats: bool = False
    """In a Skirmish, hazards do nothing to it."""
    advice: Prose = ""
    """Shown while its opponent in a Duel is chosen, in place of its rules."""
    recoloured: bool = False
    """Drawn in an elite's colours."""
    phases: Annotated[tuple[EnemyPhase, ...], Meta(max_length=6)] = ()

    def __post_init__(self) -> None:
        if not set(self.pattern) <= set(self.cards):
            raise ValueError("`pattern` may name only the enemy's own `cards`")
        check_tells(self.tells, self.all_cards)
        check_phase_healths([phase.health for phase in self.phases])
        for phase in self.phases:
            if phase.cards and len(phase.cards) != len(self.cards):
                raise ValueError("a phase's `cards` must be as many as the enemy's own")
            if not set(phase.pattern) <= set(phase.cards or self.cards):
                raise ValueError("a phase's `pattern` may name only the `cards` of that phase")

    @property
    def all_cards(self) -> tuple[str, ...]:
        """Those of every phase."""
        later = (card for phase in self.phases for card in phase.cards)
        return tuple(dict.fromkeys((*self.cards, *later)))

    def cards_in(self, phase: int) -> tuple[str, ...]:
        return (self.phases[phase].cards if self.phases else ()) or self.cards

    def slot_due(self, turn: int, phase: int = 0) -> int | None:
        """The slot that its pattern asks for on a turn, counted from 1."""
        pattern = self.pattern
        if self.phases and (self.phases[phase].cards or self.phases[phase].pattern):
            pattern = self.phases[phase].pattern
        return self.cards_in(phase).index(pattern[(turn - 1) % len(pattern)]) if pattern else None
