"""Modifiers, and the stats that they add up to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import field

from koax.core.fields import Change, Data
from koax.core.rules.cause import When

if TYPE_CHECKING:
    from koax.core.rules.cards import Attack
    from koax.core.rules.powers import Creature, Power, Trigger

BASE_ACTIONS = 3
BASE_CAPACITY = 5
BASE_WOUND_LIMIT = 2
MAX_COUNT = 20
"""Steps, actions and dice are gone through one by one, so no pile of modifiers passes this."""

Stat = Literal[
    "max_health",
    "defence",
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
    "damage",
    "damage_taken",
    "healing",
    "shielding",
    "coins",
    "prices",
]


class Modifier(Data, frozen=True, kw_only=True):
    """Changes a figure: all additions come first, and then the sum of all percentages."""

    stat: Stat = field(name="figure")
    add: Change = 0
    percent: Change = 0
    when: When | None = None

    def __post_init__(self) -> None:
        if self.when and self.stat not in ("damage", "damage_taken"):
            raise ValueError("`when` goes only with the figures `damage` and `damage_taken`")


class ArmedTrigger(NamedTuple):
    key: str
    power: Power
    trigger: Trigger


class StatSheet:
    """Everything that follows from a creature and the powers that it holds.

    A sheet is worked out once for each combination and shared. State keeps only its `ids`, so no
    derived figure is ever stored.
    """

    def __init__(self, creature: Creature, held: Iterable[Power]) -> None:
        self.creature = creature
        powers = (creature, *held)
        self.ids = tuple(power.id for power in powers)
        self._modifiers: dict[Stat, list[Modifier]] = {}
        self.triggers: dict[str, list[ArmedTrigger]] = {}
        for power in powers:
            for modifier in power.modifiers:
                self._modifiers.setdefault(modifier.stat, []).append(modifier)
            for index, trigger in enumerate(power.triggers):
                armed = ArmedTrigger(f"{power.id}.{index}", power, trigger)
                self.triggers.setdefault(trigger.on, []).append(armed)

        self.max_health = max(1, self.stat("max_health", creature.health))
        self.defence = self.stat("defence", creature.defence)
        self.hide = self.stat("hide", 0)
        """Blows smaller than this do nothing."""
        self.speed = self.stat("speed", creature.speed)
        self.move = max(1, self._count("move", creature.move))
        self.reach = self.stat("reach", 0)
        """Further cells of reach for ranged attacks."""
        self.actions = max(1, self._count("actions", BASE_ACTIONS))
        self.free_actions = self._count("free_actions", 0)
        self.mana = self.stat("mana", 0)
        """Further mana each round."""
        self.capacity = self.stat("capacity", BASE_CAPACITY)
        self.wound_limit = max(1, self.stat("wound_limit", BASE_WOUND_LIMIT))
        self.melee_dice = self._count("melee_dice", 0)
        self.ranged_dice = self._count("ranged_dice", 0)
        self.damage = _merged(self._modifiers.get("damage", []))
        self.damage_taken = _merged(self._modifiers.get("damage_taken", []))

    def stat(self, stat: Stat, base: int) -> int:
        """`base` under this sheet's modifiers of `stat`, never below 0."""
        percent = 100
        for modifier in self._modifiers.get(stat, ()):
            base += modifier.add
            percent += modifier.percent
        return max(0, base) * max(0, percent) // 100

    def after_defence(self, damage: int) -> int:
        return damage * 100 // (100 + self.defence)

    def extra_dice(self, attack: Attack) -> int:
        """How many more times an attack rolls its die when it lands."""
        return self.melee_dice if attack.is_melee else self.ranged_dice

    def _count(self, stat: Stat, base: int) -> int:
        return min(self.stat(stat, base), MAX_COUNT)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StatSheet) and self.ids == other.ids

    def __hash__(self) -> int:
        return hash(self.ids)

    def __repr__(self) -> str:
        return f"Sheet{self.ids}"


def _merged(modifiers: list[Modifier]) -> tuple[Modifier, ...]:
    """Fold the unconditional modifiers into one, since every hit walks this list."""
    conditional = [modifier for modifier in modifiers if modifier.when]
    plain = [modifier for modifier in modifiers if not modifier.when]
    if not plain:
        return tuple(conditional)
    add, percent = sum(each.add for each in plain), sum(each.percent for each in plain)
    return (Modifier(stat=plain[0].stat, add=add, percent=percent), *conditional)
