"""What follows a victory: rank skills to choose, an item found, and one reward of three kinds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.fields import CardId
from koax.core.journey.belongings import give_card, give_item, upgradable_slots, upgrade_card
from koax.core.journey.commands import (
    ChooseSkill,
    Leave,
    TakeCard,
    TakeCoins,
    TakeFind,
    UpgradeCard,
)
from koax.core.journey.phase import Phase
from koax.core.messages import Command, Reason, Rejected
from koax.core.party.definitions import ItemKind
from koax.core.rules.cards import DECK_SIZE, WAYS

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey


class Promotion(Phase, frozen=True):
    """Lasts as long as a living hero has a rank skill to choose."""

    def open(self, journey: Journey) -> None:
        if not self.options(journey):
            journey.move_on()

    def options(self, journey: Journey) -> list[Command]:
        heroes = journey.party.heroes
        return [
            ChooseSkill(hero.id, skill, seat=hero.owner)
            for hero in heroes
            for skill in hero.skill_choices
        ]

    def handle(self, journey: Journey, command: Command) -> None:
        if not isinstance(command, ChooseSkill):
            raise Rejected(Reason.WRONG_PHASE)
        journey.events += journey.party.choose_skill(command.hero, command.skill)
        self.open(journey)


class Find(Phase, frozen=True):
    """A piece of equipment or a mana die, for any hero with room."""

    kind: ItemKind
    item: str

    def options(self, journey: Journey) -> list[Command]:
        takers = [hero for hero in journey.party.living if hero.has_room(self.kind)]
        return [*(TakeFind(hero.id) for hero in takers), Leave()]

    def handle(self, journey: Journey, command: Command) -> None:
        if isinstance(command, TakeFind):
            give_item(journey, command.hero, self.kind, self.item)
        elif not isinstance(command, Leave):
            raise Rejected(Reason.WRONG_PHASE)
        journey.move_on()


class Reward(Phase, frozen=True, tag="Spoils"):
    """One of: a card of these, an upgrade, or coins."""

    cards: tuple[CardId, ...] = ()
    upgrade: bool = False
    coins: int = 0

    def options(self, journey: Journey) -> list[Command]:
        slots = [(hero, slot) for hero in journey.party.living for slot in range(DECK_SIZE)]
        commands: list[Command] = [
            TakeCard(offer, hero.id, slot)
            for offer in range(len(self.cards))
            for hero, slot in slots
        ]
        if self.upgrade:
            upgradable = upgradable_slots(journey.party)
            commands += [
                UpgradeCard(hero.id, slot, way) for hero, slot in upgradable for way in WAYS
            ]
        if self.coins:
            commands.append(TakeCoins())
        return [*commands, Leave()]

    def handle(self, journey: Journey, command: Command) -> None:
        match command:
            case TakeCard(offer, hero, slot) if 0 <= offer < len(self.cards):
                give_card(journey, hero, slot, self.cards[offer])
            case UpgradeCard() if self.upgrade:
                upgrade_card(journey, command.hero, command.slot, command.way)
            case TakeCoins() if self.coins:
                journey.add_coins(self.coins)
            case TakeCard() | UpgradeCard() | TakeCoins():
                raise Rejected(Reason.NOT_OFFERED)
            case Leave():
                pass
            case _:
                raise Rejected(Reason.WRONG_PHASE)
        journey.move_on()
