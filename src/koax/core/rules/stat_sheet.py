"""`StatSheet`: the stats and triggers that a creature and its powers add up to."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING, get_args

from msgspec import Struct
from msgspec.structs import replace

from koax.core.rules.modifiers import FixedStat, Modifier, Stat

if TYPE_CHECKING:
    from koax.core.rules.boss_definitions import EnemyPhase
    from koax.core.rules.cards import Attack
    from koax.core.rules.powers import Creature, Power, Trigger

BASE_ACTIONS = 3
BASE_CAPACITY = 5
BASE_WOUND_LIMIT = 2
MAX_COUNT = 20
"""Steps, actions and dice are gone through one by one, so no pile of modifiers passes this."""
_WORKED_OUT_AHEAD = frozenset((*get_args(FixedStat), "defence"))


class ArmedTrigger(Struct, frozen=True, gc=False):
    """A trigger, with the power that it belongs to."""

    key: str
    """Under which a fighter counts how often it has gone off."""
    power: Power
    trigger: Trigger


class StatSheet:
    """Everything that follows from a creature and the powers that it holds.

    A sheet is worked out once for each combination and shared. State keeps only its `ids`, so no
    derived stat is ever stored.
    """

    def __init__(self, creature: Creature, held: Iterable[Power]) -> None:
        self.creature = creature
        self.phases: tuple[EnemyPhase, ...] = getattr(creature, "phases", ())
        powers = (creature, *held)
        self.ids = tuple([power.id for power in powers])
        self.modifiers: dict[Stat, tuple[Modifier, ...]] = {}
        self.triggers: dict[str, tuple[ArmedTrigger, ...]] = {}
        self.ally_triggers: dict[str, tuple[ArmedTrigger, ...]] = {}
        """By moment, those that answer what an ally does."""
        for power in powers:
            self._add(power)
        self._work_out_stats()

    def with_power(self, power: Power) -> StatSheet:
        """The same as a new sheet with one more power, but much quicker to make."""
        sheet = copy(self)
        sheet.modifiers, sheet.triggers = dict(self.modifiers), dict(self.triggers)
        sheet.ally_triggers = dict(self.ally_triggers)
        sheet.ids += (power.id,)
        sheet._add(power)
        if any(modifier.stat in _WORKED_OUT_AHEAD for modifier in power.modifiers):
            sheet._work_out_stats()
        return sheet

    def _add(self, power: Power) -> None:
        for modifier in power.modifiers:
            self.modifiers[modifier.stat] = _merged(self.modifiers.get(modifier.stat, ()), modifier)
        for index, trigger in enumerate(power.triggers):
            armed = ArmedTrigger(f"{power.id}.{index}", power, trigger)
            listeners = self.triggers if trigger.by == "self" else self.ally_triggers
            for moment in trigger.moments:
                listeners[moment] = (*listeners.get(moment, ()), armed)
        self.damage_taken = self.modifiers.get("damage_taken", ())

    def _work_out_stats(self) -> None:
        creature = self.creature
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

    def stat(self, stat: Stat, base: int) -> int:
        """`base` under those modifiers of `stat` that always hold, never below 0."""
        modifiers = self.modifiers.get(stat)
        if not modifiers or not modifiers[0].is_plain:
            return max(0, base)
        return max(0, base + modifiers[0].add) * max(0, 100 + modifiers[0].percent) // 100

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
        return f"StatSheet{self.ids}"


def _merged(held: tuple[Modifier, ...], new: Modifier) -> tuple[Modifier, ...]:
    """Fold the unconditional modifiers into one, the first, since every hit walks this list."""
    if not new.is_plain:
        return (*held, new)
    if not held or not held[0].is_plain:
        return (new, *held)
    plain, *conditional = held
    total = replace(plain, add=plain.add + new.add, percent=plain.percent + new.percent)
    return (total, *conditional)
