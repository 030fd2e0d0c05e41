"""Modifiers of stats, and how those that depend on the moment are worked out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal, get_args

from msgspec import Struct, field

from koax.core.fields import SHORT_LIST, Change, Data, Percent
from koax.core.rules.conditions import When
from koax.core.rules.scaling import Per

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.cause import Cause

FixedStat = Literal[
    "max_health",
    "hide",
    "speed",
    "move",
    "reach",
    "actions",
    "free_actions",
    "mana",
    "capacity",
    "wound_limit",
    "melee_dice",
    "ranged_dice",
    "coins",
    "prices",
]
"""These change only when a fighter gains or loses a power."""
SituationalStat = Literal[
    "damage",  # of each hit of a card or weapon
    "damage_taken",
    "effect_damage",  # of `damage` effects: poison, thorns, Blast and the like
    "reaction_damage",  # of a hit that sets off a reaction
    "defence",
    "healing",
    "shielding",
    "roll",  # of a card, and so in a Duel's clash too
    "hits",  # that an attack's roll is split into
    "cooldown",  # turns, of a card that is played
    "stacks",  # of a status that is given
    "aura_ticks",  # of an aura that a hit leaves
    "lasting_auras",  # above 0, a reaction does not use up the aura
]
"""These are worked out each time that they are used, so they may have a condition or a scale."""
Stat = Literal[FixedStat, SituationalStat]


class Modifier(Data, frozen=True, kw_only=True):
    """Changes a stat: all additions, then the sum of all percentages, then each `multiply`."""

    stat: Stat = field(name="figure")
    add: Change = 0
    percent: Change = 0
    multiply: Percent = 100
    per: Per | None = None
    """Scales `add` and `percent`."""
    when: When | None = None

    def __post_init__(self) -> None:
        if not self.is_plain and self.stat not in get_args(SituationalStat):
            stats = ", ".join(f"`{each}`" for each in get_args(SituationalStat))
            raise ValueError(f"`when`, `per` and `multiply` go only with the figures {stats}")

    @property
    def is_plain(self) -> bool:
        return self.when is None and self.per is None and self.multiply == 100


Modifiers = Annotated[tuple[Modifier, ...], SHORT_LIST]


class Bonus(Struct, frozen=True, gc=False):
    """What some modifiers come to. `percent` and `multiply` start from 100."""

    add: int = 0
    percent: int = 100
    multiply: int = 100

    def with_modifiers(self, battle: Battle, cause: Cause, modifiers: Iterable[Modifier]) -> Bonus:
        add, percent, multiply = self.add, self.percent, self.multiply
        for modifier in modifiers:
            if modifier.when is None or modifier.when.holds(battle, cause):
                count = modifier.per.times(battle, cause) if modifier.per else 1
                add += modifier.add * count
                percent += modifier.percent * count
                multiply = multiply * modifier.multiply // 100
        return Bonus(add, percent, multiply)

    def applied_to(self, base: int) -> int:
        total, percent = base + self.add, self.percent
        return total * percent * self.multiply // 10_000 if total > 0 and percent > 0 else 0


NO_BONUS = Bonus()


def modifiers_of(cause: Cause, stat: SituationalStat) -> tuple[Modifier, ...]:
    """The owner's, and those of the attack that it is making."""
    held = cause.owner.sheet.modifiers.get(stat, ())
    if cause.attack and cause.attack.modifiers and not (cause.suffered or cause.ally):
        return held + tuple([each for each in cause.attack.modifiers if each.stat == stat])
    return held


def current_stat(battle: Battle, cause: Cause, stat: SituationalStat, base: int) -> int:
    """`base` under the modifiers of `cause.owner` that hold now."""
    if stat not in cause.owner.sheet.modifiers and not (cause.attack and cause.attack.modifiers):
        return base
    modifiers = modifiers_of(cause, stat)
    return NO_BONUS.with_modifiers(battle, cause, modifiers).applied_to(base) if modifiers else base
