"""Heals, hurts and mends heroes between fights."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.journey.events import HealthChanged, WoundMended
from koax.core.messages import Reason, Rejected

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey
    from koax.core.party.hero import Hero


def healing_of(hero: Hero, percent: int) -> int:
    """The health that a hero would regain from being healed by a share of the maximum."""
    gain = hero.sheet.stat("healing", hero.max_health * percent // 100)
    return min(gain, hero.max_health - hero.health)


def change_health(journey: Journey, hero: Hero, change: int) -> None:
    """Outside a fight, health never falls below 1."""
    before = hero.health
    hero.health = max(1, min(hero.max_health, before + change))
    if hero.health != before:
        journey.events.append(HealthChanged(hero.id, hero.health - before, hero.health))


def mend(journey: Journey, hero: Hero) -> None:
    if not hero.wounds:
        raise Rejected(Reason.NOT_WOUNDED)
    hero.wounds -= 1
    journey.events.append(WoundMended(hero.id, hero.wounds))
