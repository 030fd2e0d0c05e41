"""A fighter: a hero or an enemy, for the length of one fight."""

from enum import StrEnum, auto

from msgspec import Struct

from koax.core.fields import CardId, ElementId, StatusId
from koax.core.rules.stat_sheet import StatSheet


class Side(StrEnum):
    HEROES = auto()
    ENEMIES = auto()


class ActiveStatus(Struct, frozen=True, gc=False):
    """A status on a fighter, good or bad. `source` is credited with any kill that it makes."""

    status: StatusId
    source: int
    until: int
    next_pulse: int
    stacks: int = 1


class Fighter(Struct, gc=False):
    """Every field is replaced and never changed in place, so a shallow copy is a whole one."""

    id: int
    side: Side
    hero: int | None
    sheet: StatSheet
    health: int
    cards: tuple[CardId, ...]
    ready_at: tuple[int, ...]
    x: int = 0
    y: int = 0
    alive: bool = True
    on_field: bool = True
    shield: int = 0
    mana: int = 0
    guarding: bool = False
    poised: bool = False
    """Has taken a blow on guard, so the next card rolls higher."""
    aura: ElementId | None = None
    aura_until: int = 0
    innate: ElementId | None = None
    statuses: tuple[ActiveStatus, ...] = ()
    stunned_until: int = 0
    """0 unless stunned."""
    steady_until: int = 0
    """Cannot be stunned before this tick."""
    safe_until: int = 0
    """Only the river does harm before this tick."""
    heals_used: tuple[int, ...] = ()
    """A slot for each time that its card has healed."""
    trigger_counts: tuple[tuple[str, int], ...] = ()
    """How often each thing that has a limit has happened in this fight."""
    moved: int = 0
    """Thousandths of a cell that it has walked since its last attack."""
    phase: int = 0
    """Which of an enemy's `phases` it is in."""
    phase_hold: int = 0
    """Turns that must start before that phase can end."""

    def stacks(self, status: str) -> int:
        """A status that is held in another way, such as a boon, counts as one stack."""
        for each in self.statuses:
            if each.status == status:
                return each.stacks
        return status in self.sheet.ids

    def take_from_shield(self, damage: int) -> int:
        """Use up shield against some damage, and return how much it stopped."""
        stopped = min(self.shield, damage)
        self.shield -= stopped
        return stopped

    def count(self, key: str) -> int:
        """Note that it has happened once more, and return how often that makes."""
        counts = dict(self.trigger_counts)
        counts[key] = counts.get(key, 0) + 1
        self.trigger_counts = tuple(counts.items())
        return counts[key]

    def has_status(self, status: str) -> bool:
        return any(each.status == status for each in self.statuses)

    def distance_squared(self, other: "Fighter") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2

    def is_within(self, distance: int, other: "Fighter") -> bool:
        return self.distance_squared(other) <= distance * distance
