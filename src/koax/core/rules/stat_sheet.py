"""`StatSheet`: the stats and triggers that a creature and its powers add up to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from koax.core.rules.modifiers import Modifier, Stat

if TYPE_CHECKING:
    from koax.core.rules.cards import Attack
    from koax.core.rules.powers import Creature, Power, Trigger

BASE_ACTIONS = 3
BASE_CAPACITY = 5
BASE_WOUND_LIMIT = 2
MAX_COUNT = 20
"""Steps, actions and dice are gone through one by one, so no pile of modifiers passes this."""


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
        by_stat: dict[Stat, list[Modifier]] = {}
        self.triggers: dict[str, list[ArmedTrigger]] = {}
        self.ally_triggers: dict[str, list[ArmedTrigger]] = {}
        """By moment, those that answer what an ally does."""
        for power in powers:
            for modifier in power.modifiers:
                by_stat.setdefault(modifier.stat, []).append(modifier)
            for index, trigger in enumerate(power.triggers):
                armed = ArmedTrigger(f"{power.id}.{index}", power, trigger)
                listeners = self.triggers if trigger.by == "self" else self.ally_triggers
                for moment in trigger.moments:
                    listeners.setdefault(moment, []).append(armed)
        self.modifiers = {stat: _merged(modifiers) for stat, modifiers in by_stat.items()}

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
        self.damage = self.modifiers.get("damage", ())
        self.damage_taken = self.modifiers.get("damage_taken", ())

    def stat(self, stat: Stat, base: int) -> int:
        """`base` under those modifiers of `stat` that always hold, never below 0."""
        percent = 100
        for modifier in self.modifiers.get(stat, ()):
            if modifier.is_plain:
                base += modifier.add
                percent += modifier.percent
        return max(0, base) * max(0, percent) // 100

    def after_defence(self, damage: int, defence: int | None = None) -> int:
        """`defence` is for one that a condition has changed."""
        return damage * 100 // (100 + (self.defence if defence is None else defence))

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
    conditional = [modifier for modifier in modifiers if not modifier.is_plain]
    plain = [modifier for modifier in modifiers if modifier.is_plain]
    if not plain:
        return tuple(conditional)
    add, percent = sum(each.add for each in plain), sum(each.percent for each in plain)
    return (Modifier(stat=plain[0].stat, add=add, percent=percent), *conditional)
