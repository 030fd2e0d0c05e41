"""Gives heroes cards and items, and upgrades their cards, wherever these came from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.journey.events import CardTaken, CardUpgraded, ItemTaken
from koax.core.messages import Reason, Rejected
from koax.core.party.definitions import ItemKind
from koax.core.rules.cards import DECK_SIZE, Way

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey
    from koax.core.party.hero import Hero
    from koax.core.party.party import Party


def upgradable_slots(party: Party) -> list[tuple[Hero, int]]:
    forms = party.content.card_forms
    return [
        (hero, slot)
        for hero in party.living
        for slot, card in enumerate(hero.deck)
        if forms[card].can_upgrade
    ]


def give_item(journey: Journey, hero: int, kind: ItemKind, item: str) -> None:
    journey.events += journey.party.give(hero, item, kind)
    journey.events.append(ItemTaken(hero, kind, item))


def give_card(journey: Journey, hero_id: int, slot: int, card: str) -> None:
    """Put a card in a deck. The one that it replaces can be taken back at Charon."""
    hero = _holder(journey, hero_id, slot)
    replaced = hero.deck[slot]
    hero.replace_card(slot, card)
    hero.spare_cards += (replaced,)
    journey.events.append(CardTaken(hero.id, card, replaced))


def upgrade_card(journey: Journey, hero_id: int, slot: int, way: Way) -> None:
    hero = _holder(journey, hero_id, slot)
    card = journey.content.card_forms[hero.deck[slot]]
    if not card.can_upgrade:
        raise Rejected(Reason.FULLY_UPGRADED)
    hero.replace_card(slot, card.upgraded_id(way))
    journey.events.append(CardUpgraded(hero.id, hero.deck[slot]))


def _holder(journey: Journey, hero: int, slot: int) -> Hero:
    if not 0 <= slot < DECK_SIZE:
        raise Rejected(Reason.NO_SUCH_CARD)
    return journey.party.living_hero(hero)
