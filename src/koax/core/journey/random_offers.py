"""Draws the cards and items that rewards, shops and map events offer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from koax.core.dice import Dice
    from koax.core.journey.content import Content
    from koax.core.party.definitions import ItemKind
    from koax.core.party.party import Party

CARDS_OFFERED = 3


def draw_cards(party: Party, dice: Dice, element: str | None = None) -> tuple[str, ...]:
    """Three cards that nobody holds, one of which reacts with a card that somebody does."""
    content = party.content
    held = [content.card_forms[card] for hero in party.living for card in hero.deck]
    held_ids = {card.base_id for card in held}
    # The whole pool is shuffled first, so that what the party holds changes as little as it can.
    pool = [
        card
        for card in dice.shuffled(content.reward_cards)
        if card.id not in held_ids and element in (None, card.element)
    ]
    offer = pool[:CARDS_OFFERED]
    elements = {card.element for card in held}
    reacting = (
        card for card in pool if any(content.react(card.element, each) for each in elements)
    )
    if (partner := next(reacting, None)) and partner not in offer:
        offer[-1] = partner
    return tuple(card.id for card in offer)


def draw_items(content: Content, dice: Dice, kind: ItemKind, count: int) -> list[str]:
    return dice.sample((item.id for item in content.items(kind).values() if item.reward), count)
