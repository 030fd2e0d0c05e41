"""A shop: cards, equipment, mana dice and relics for coins, and healing, an upgrade or a reroll."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from koax.core.journey.belongings import give_card, give_item, upgradable_slots, upgrade_card
from koax.core.journey.commands import Buy, BuyHealing, BuyUpgrade, Leave, Reroll, Sell
from koax.core.journey.events import ShopRestocked
from koax.core.journey.hero_health import change_health, healing_of
from koax.core.journey.phase import Phase
from koax.core.journey.random_offers import (
    as_offered,
    draw_items,
    draw_relics,
    open_to,
    shuffled_cards,
)
from koax.core.journey.relics import give_relic
from koax.core.messages import Command, Reason, Rejected
from koax.core.party.content import PartyContent
from koax.core.rules.cards import DECK_SIZE, WAYS

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey

CARDS_IN_STOCK = 3
EQUIPMENT_IN_STOCK = 3
DICE_IN_STOCK = 1

Service = Literal["healing", "upgrade", "reroll"]


class Ware(Struct, frozen=True):
    kind: Literal["cards", "equipment", "mana_dice", "relics"]
    item: str
    sold: bool = False

    def entry(self, content: PartyContent) -> Any:
        """The card, with its upgrades, or the piece, die or relic."""
        return (content.card_forms if self.kind == "cards" else content.entries[self.kind])[
            self.item
        ]

    def price(self, journey: Journey) -> int:
        content = journey.content
        price = _charged(journey, self.entry(content).price)
        # Otherwise a piece could be bought at a discount and sold back at a profit.
        return max(price, resale_price(content, self.item)) if self.kind == "equipment" else price


class Shop(Phase, frozen=True):
    wares: tuple[Ware, ...]
    bought: tuple[Service, ...] = ()
    """Healing and an upgrade are sold once a visit, and rerolls at a rising price."""

    @classmethod
    def stocked(cls, journey: Journey, bought: tuple[Service, ...] = ()) -> Shop:
        content, party, rerolls = journey.content, journey.party, bought.count("reroll")
        dice = journey.dice(f"shop {rerolls}" if rerolls else "shop")
        services = content.tuning.shop
        if services:
            cards = shuffled_cards(party, dice, journey.depth + 1)[:CARDS_IN_STOCK]
        else:
            cards = dice.sample(open_to(party, content.reward_cards), CARDS_IN_STOCK)
        relics = draw_relics(party, dice, services.relics if services else 0)
        pieces = draw_items(content, dice, "equipment", EQUIPMENT_IN_STOCK - len(relics) // 2)
        mana_dice = draw_items(content, dice, "mana_dice", DICE_IN_STOCK)
        wares = (
            *(Ware("cards", as_offered(content, card, dice, journey.depth)) for card in cards),
            *(Ware("equipment", piece) for piece in pieces),
            *(Ware("mana_dice", die) for die in mana_dice),
            *(Ware("relics", relic) for relic in relics),
        )
        return cls(wares, bought)

    def service_price(self, journey: Journey, service: Service) -> int | None:
        """None if this shop does not offer it, or has sold it."""
        services = journey.content.tuning.shop
        if services is None or (service != "reroll" and service in self.bought):
            return None
        if service == "reroll":
            # Never free, or there would be no end to rerolling.
            return max(
                1, _charged(journey, services.reroll_price * (self.bought.count(service) + 1))
            )
        price = services.healing_price if service == "healing" else services.upgrade_price
        return _charged(journey, price)

    def refusal(self, journey: Journey, service: Service) -> Reason | None:
        """Why a service cannot be bought now, if it cannot."""
        price = self.service_price(journey, service)
        if price is None:
            return Reason.NOT_OFFERED
        if service == "healing" and not any(shop_healing(journey).values()):
            return Reason.NOBODY_HURT
        if service == "upgrade" and not upgradable_slots(journey.party):
            return Reason.FULLY_UPGRADED
        return Reason.TOO_FEW_COINS if price > journey.coins else None

    def options(self, journey: Journey) -> list[Command]:
        commands: list[Command] = []
        for index, ware in enumerate(self.wares):
            if not ware.sold and ware.price(journey) <= journey.coins:
                commands += _ways_to_buy(journey, index, ware)
        if not self.refusal(journey, "healing"):
            commands.append(BuyHealing())
        if not self.refusal(journey, "upgrade"):
            slots = upgradable_slots(journey.party)
            commands += [BuyUpgrade(hero.id, slot, way) for hero, slot in slots for way in WAYS]
        for hero in journey.party.living:
            commands += [
                Sell(hero.id, index, seat=hero.owner) for index in range(len(hero.equipment))
            ]
        if not self.refusal(journey, "reroll"):
            commands.append(Reroll())
        return [*commands, Leave()]

    def handle(self, journey: Journey, command: Command) -> None:
        match command:
            case Buy():
                self._buy(journey, command)
            case BuyHealing():
                price = self._checked_price(journey, "healing")
                for hero, gain in shop_healing(journey).items():
                    change_health(journey, journey.party.heroes[hero], gain)
                _pay(journey, price, replace(self, bought=(*self.bought, "healing")))
            case BuyUpgrade(hero, slot, way):
                price = self._checked_price(journey, "upgrade")
                upgrade_card(journey, hero, slot, way)
                _pay(journey, price, replace(self, bought=(*self.bought, "upgrade")))
            case Reroll():
                price = self._checked_price(journey, "reroll")
                journey.events.append(ShopRestocked())
                _pay(journey, price, Shop.stocked(journey, (*self.bought, "reroll")))
            case Sell(hero, index):
                piece = journey.party.part_with(hero, index)
                journey.report_items(hero)
                journey.add_coins(resale_price(journey.content, piece))
            case Leave():
                journey.move_on()
            case _:
                raise Rejected(Reason.WRONG_PHASE)

    def _checked_price(self, journey: Journey, service: Service) -> int:
        if reason := self.refusal(journey, service):
            raise Rejected(reason)
        return self.service_price(journey, service) or 0

    def _buy(self, journey: Journey, command: Buy) -> None:
        if not 0 <= command.ware < len(self.wares) or self.wares[command.ware].sold:
            raise Rejected(Reason.NOT_OFFERED)
        ware = self.wares[command.ware]
        price = ware.price(journey)
        if price > journey.coins:
            raise Rejected(Reason.TOO_FEW_COINS)
        if ware.kind == "cards":
            give_card(journey, command.hero, command.slot, ware.item)
        elif ware.kind == "relics":
            give_relic(journey, ware.item)
        else:
            give_item(journey, command.hero, ware.kind, ware.item)
        wares = tuple(replace(each, sold=True) if each is ware else each for each in self.wares)
        _pay(journey, price, replace(self, wares=wares))


def resale_price(content: PartyContent, piece: str) -> int:
    return content.equipment[piece].price * content.tuning.resale_percent // 100


def shop_healing(journey: Journey) -> dict[int, int]:
    """The health that each living hero would regain from a shop's healing."""
    services = journey.content.tuning.shop
    percent = services.healing_percent if services else 0
    return {hero.id: healing_of(hero, percent) for hero in journey.party.living}


def _charged(journey: Journey, price: int) -> int:
    return journey.party.stat("prices", price, journey.boon_ids)


def _ways_to_buy(journey: Journey, index: int, ware: Ware) -> list[Command]:
    living = journey.party.living
    if ware.kind == "cards":
        return [Buy(index, hero.id, slot) for hero in living for slot in range(DECK_SIZE)]
    if ware.kind == "relics":
        return [Buy(index, living[0].id)]
    return [Buy(index, hero.id) for hero in living if hero.has_room(ware.kind)]


def _pay(journey: Journey, price: int, after: Shop) -> None:
    journey.add_coins(-price)
    journey.move_on(after)
