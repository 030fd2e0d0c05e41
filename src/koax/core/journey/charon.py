"""The rules of a Charon point: levels, skills, fares, taking cards back, and who may leave."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from koax.core.dice import Dice, derive
from koax.core.journey.belongings import give_card
from koax.core.journey.commands import Leave, LevelUp, PayFare, PullThread, TakeBackCard
from koax.core.journey.events import HeroesSaved, LevelGained
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.marks import remove_mark
from koax.core.journey.phase import Phase
from koax.core.messages import Command, Reason, Rejected
from koax.core.party.levels import confirm_levels, draw_skill_offer, levels_waiting

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey
    from koax.core.party.hero import Hero

LEAVING_SEAT = Leave().seat
"""The one seat that makes the party leave. Any other only says that it has finished."""


class AtCharon(Phase, frozen=True, tag="Ferry"):
    def open(self, journey: Journey) -> None:
        for hero in journey.party.living:
            # Nothing that a player can undo, reload or put off goes into this stream.
            spent = hero.level - hero.points
            dice = Dice(derive(journey.entropy, f"threads {hero.id} {spent}"))
            draw_skill_offer(journey.content, hero, dice)

    def options(self, journey: Journey) -> list[Command]:
        commands: list[Command] = []
        for hero in journey.party.living:
            if levels_waiting(journey.content, hero):
                commands.append(LevelUp(hero.id, seat=hero.owner))
            commands += [PullThread(hero.id, skill, seat=hero.owner) for skill in hero.threads]
            if (fare := fare_owed(journey, hero)) is not None and fare <= journey.coins:
                commands.append(PayFare(hero.id))
        return [*commands, Leave()]

    def handle(self, journey: Journey, command: Command) -> None:
        party = journey.party
        match command:
            case LevelUp():
                hero = party.living_hero(command.hero)
                confirm_levels(journey.content, hero)
                journey.events.append(LevelGained(hero.id, hero.level, hero.points))
                self.open(journey)
            case PullThread(hero_id, skill):
                journey.events += party.learn_offered_skill(hero_id, skill)
                payout = journey.content.skills[skill].payout
                journey.move_on(*([AtMapEvent(payout)] if payout else []), self)
            case PayFare(hero_id):
                _pay_fare(journey, party.living_hero(hero_id))
            case TakeBackCard():
                _take_back(journey, command)
            case Leave():
                party.save_living()
                journey.events.append(HeroesSaved(tuple(hero.id for hero in party.saves)))
                journey.move_on()
            case _:
                raise Rejected(Reason.WRONG_PHASE)


def awaited_seats(journey: Journey, finished: Container[int]) -> set[int]:
    """Whose turn it is: every other seat with a choice left, and only then `LEAVING_SEAT`.

    `finished` holds the seats that have said that they need not be waited for.
    """
    choosing = {command.seat for command in journey.legal()}
    choosing |= {hero.owner for hero in journey.party.living if hero.spare_cards}
    others = {seat for seat in choosing if seat != LEAVING_SEAT and seat not in finished}
    return others or {LEAVING_SEAT}


def may_leave(journey: Journey, finished: Container[int]) -> bool:
    return awaited_seats(journey, finished) == {LEAVING_SEAT}


def fare_owed(journey: Journey, hero: Hero) -> int | None:
    """The price of one return that the hero has yet to pay for, or None."""
    revival = journey.content.tuning.revival
    return revival.fare if revival and revival.mark in hero.marks else None


def _pay_fare(journey: Journey, hero: Hero) -> None:
    revival = journey.content.tuning.revival
    if revival is None or revival.mark not in hero.marks:
        raise Rejected(Reason.NOT_OFFERED)
    if revival.fare > journey.coins:
        raise Rejected(Reason.TOO_FEW_COINS)
    journey.add_coins(-revival.fare)
    remove_mark(journey, hero, revival.mark)


def _take_back(journey: Journey, command: TakeBackCard) -> None:
    hero, index = journey.party.living_hero(command.hero), command.spare
    if not 0 <= index < len(hero.spare_cards):
        raise Rejected(Reason.NO_SUCH_CARD)
    give_card(journey, hero.id, command.slot, hero.spare_cards[index])
    hero.spare_cards = hero.spare_cards[:index] + hero.spare_cards[index + 1 :]
