"""A rest: restore the party's health, mend one wound, or stay up for a prize."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.fields import PrizeId
from koax.core.journey.commands import Leave, Mend, Recover, StayUp
from koax.core.journey.events import HealthChanged, WoundMended
from koax.core.journey.phase import Phase
from koax.core.journey.prizes import pay_prize
from koax.core.messages import Command, Reason, Rejected

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey
    from koax.core.party.hero import Hero


class Rest(Phase, frozen=True):
    prize: PrizeId | None = None

    def options(self, journey: Journey) -> list[Command]:
        return [
            Recover(),
            *(Mend(hero.id) for hero in journey.party.living if hero.wounds),
            *([StayUp()] if self.prize else []),
            Leave(),
        ]

    def handle(self, journey: Journey, command: Command) -> None:
        phases: list[Phase] = []
        match command:
            case Recover():
                for hero in journey.party.living:
                    change_health(journey, hero, rest_gain(journey, hero))
            case Mend(hero_id):
                hero = journey.party.living_hero(hero_id)
                mend(journey, hero)
                change_health(journey, hero, mend_gain(journey, hero))
            case StayUp() if self.prize:
                phases = pay_prize(journey, self.prize)
            case StayUp():
                raise Rejected(Reason.NOT_OFFERED)
            case Leave():
                pass
            case _:
                raise Rejected(Reason.WRONG_PHASE)
        journey.move_on(*phases)


def rest_gain(journey: Journey, hero: Hero) -> int:
    return _healing(hero, journey.content.tuning.rest_percent)


def mend_gain(journey: Journey, hero: Hero) -> int:
    return _healing(hero, journey.content.tuning.mend_percent)


def _healing(hero: Hero, percent: int) -> int:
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
