"""A shop: cards, equipment and mana dice for coins."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from koax.core.journey.commands import Buy, Leave, Sell
from koax.core.journey.phase import Phase
from koax.core.journey.random_offers import draw_items
from koax.core.journey.rewards import give_card, give_item
from koax.core.messages import Command, Reason, Rejected
from koax.core.rules.cards import DECK_SIZE

if TYPE_CHECKING:
    from koax.core.dice import Dice
    from koax.core.journey.content import Content
    from koax.core.journey.journey import Journey

CARDS_IN_STOCK = 3
EQUIPMENT_IN_STOCK = 3
DICE_IN_STOCK = 1


class Ware(Struct, frozen=True):
    kind: Literal["cards", "equipment", "mana_dice"]
    item: str
    sold: bool = False

    def price(self, journey: Journey) -> int:
        content = journey.content
        ware = (
            content.cards[self.item]
            if self.kind == "cards"
            else content.items(self.kind)[self.item]
        )
        price = journey.party.stat("prices", ware.price, journey.boon_ids)
        # Otherwise a piece could be bought at a discount and sold back at a profit.
        return max(price, resale_price(content, self.item)) if self.kind == "equipment" else price


class Shop(Phase, frozen=True):
    wares: tuple[Ware, ...]

    @classmethod
    def stocked(cls, content: Content, dice: Dice) -> Shop:
        cards = dice.sample(content.reward_cards, CARDS_IN_STOCK)
        pieces = draw_items(content, dice, "equipment", EQUIPMENT_IN_STOCK)
        mana_dice = draw_items(content, dice, "mana_dice", DICE_IN_STOCK)
        return cls(
            (
                *(Ware("cards", card.id) for card in cards),
                *(Ware("equipment", piece) for piece in pieces),
                *(Ware("mana_dice", die) for die in mana_dice),
            )
        )

    def options(self, journey: Journey) -> list[Command]:
        living = journey.party.living
        commands: list[Command] = []
        for index, ware in enumerate(self.wares):
            if ware.sold or ware.price(journey) > journey.coins:
                continue
            if ware.kind == "cards":
                commands += [
                    Buy(index, hero.id, slot) for hero in living for slot in range(DECK_SIZE)
                ]
            else:
                commands += [Buy(index, hero.id) for hero in living if hero.has_room(ware.kind)]
        for hero in living:
            commands += [
                Sell(hero.id, index, seat=hero.owner) for index in range(len(hero.equipment))
            ]
        return [*commands, Leave()]

    def handle(self, journey: Journey, command: Command) -> None:
        match command:
            case Buy():
                self._buy(journey, command)
            case Sell(hero, index):
                piece = journey.party.part_with(hero, index)
                journey.report_items(hero)
                journey.add_coins(resale_price(journey.content, piece))
            case Leave():
                journey.move_on()
            case _:
                raise Rejected(Reason.WRONG_PHASE)

    def _buy(self, journey: Journey, command: Buy) -> None:
        if not 0 <= command.ware < len(self.wares) or self.wares[command.ware].sold:
            raise Rejected(Reason.NOT_OFFERED)
        ware = self.wares[command.ware]
        price = ware.price(journey)
        if price > journey.coins:
            raise Rejected(Reason.TOO_FEW_COINS)
        if ware.kind == "cards":
            give_card(journey, command.hero, command.slot, ware.item)
        else:
            give_item(journey, command.hero, ware.kind, ware.item)
        journey.add_coins(-price)
        journey.move_on(
            Shop(tuple(replace(each, sold=True) if each is ware else each for each in self.wares))
        )


def resale_price(content: Content, piece: str) -> int:
    return content.equipment[piece].price * content.tuning.resale_percent // 100
