"""A rest: restore the party's health, mend one wound, or stay up for a prize."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.fields import PrizeId
from koax.core.journey.commands import Leave, Mend, Recover, StayUp
from koax.core.journey.hero_health import change_health, healing_of, mend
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
    return healing_of(hero, journey.content.tuning.rest_percent)


def mend_gain(journey: Journey, hero: Hero) -> int:
    return healing_of(hero, journey.content.tuning.mend_percent)
