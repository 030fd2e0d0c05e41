"""Draws the cards, items and relics that rewards, shops and map events offer."""

from collections.abc import Sequence

from koax.core.dice import Dice
from koax.core.party.content import PartyContent
from koax.core.party.definitions import ItemKind
from koax.core.party.party import Party
from koax.core.rules.cards import RARITIES, WAYS, Card, Rarity

CARDS_OFFERED = 3
RARE_RELIC_CHANCE = 35


def open_to(party: Party, cards: Sequence[Card]) -> list[Card]:
    """Without those that are locked, or of a class that no living hero has."""
    classes = {None, *(hero.hero_class for hero in party.living)}
    return [
        card for card in cards if card.hero_class in classes and card.id not in party.locked.cards
    ]


def shuffled_cards(party: Party, dice: Dice, depth: int) -> list[Card]:
    """Every card that this party may be offered, with rarities as likely to lead as at `depth`."""
    # The whole pool is shuffled first, so that who is in the party changes as little as it can.
    pool = open_to(party, dice.shuffled(party.content.reward_cards))
    odds = party.content.tuning.rarity_odds
    return _by_rarity(pool, odds[min(depth, len(odds) - 1)], dice) if odds else pool


def _by_rarity(pool: Sequence[Card], odds: Sequence[int], dice: Dice) -> list[Card]:
    """Draw a rarity for each place in turn. Those with no weight come last."""
    piles = [[card for card in reversed(pool) if card.rarity == rarity] for rarity in RARITIES]
    drawn = []
    while any(weights := [odd * bool(pile) for odd, pile in zip(odds, piles, strict=True)]):
        drawn.append(piles[dice.weighted(weights)].pop())
    return drawn + [card for pile in piles for card in pile]


def draw_cards(
    party: Party,
    dice: Dice,
    element: str | None = None,
    depth: int = 0,
    rarity: Rarity | None = None,
) -> tuple[str, ...]:
    """Three cards that nobody holds: one of a class in the party, and one that reacts.

    They are all of `rarity`, if there are any such.
    """
    content = party.content
    held = [content.card_forms[card] for hero in party.living for card in hero.deck]
    held_ids = {card.base_id for card in held}
    pool = [
        card
        for card in shuffled_cards(party, dice, depth)
        if card.id not in held_ids and element in (None, card.element)
    ]
    pool = [card for card in pool if card.rarity == rarity] or pool
    if own := next((card for card in pool if card.hero_class), None):
        pool.remove(own)
        pool.insert(0, own)
    offer = pool[:CARDS_OFFERED]
    elements = {card.element for card in held}
    reacting = (
        card for card in pool if any(content.react(card.element, each) for each in elements)
    )
    if (partner := next(reacting, None)) and partner not in offer:
        offer[-1] = partner
    return tuple(as_offered(content, card, dice, depth) for card in offer)


def as_offered(content: PartyContent, card: Card, dice: Dice, depth: int) -> str:
    """The id of the card with the upgrades, each of a random way, that offers have at `depth`."""
    upgrades = content.tuning.offer_upgrades or (0,)
    for _ in range(upgrades[min(depth, len(upgrades) - 1)]):
        card = content.card_forms[card.upgraded_id(dice.pick(WAYS))]
    return card.id


def draw_items(content: PartyContent, dice: Dice, kind: ItemKind, count: int) -> list[str]:
    return dice.sample(content.reward_items(kind), count)


def draw_relics(party: Party, dice: Dice, count: int, *, great: bool = False) -> tuple[str, ...]:
    """Different relics that the party lacks: great ones, or else common and rare ones."""
    if not count:
        return ()
    pool = [
        relic
        for relic in dice.shuffled(list(party.content.relics.values()))
        if relic.reward and relic.id not in party.relics and (relic.rarity == "great") == great
        if relic.id not in party.locked.relics
    ]
    drawn = []
    for _ in range(min(count, len(pool))):
        rarity = "rare" if dice.chance(RARE_RELIC_CHANCE) else "common"
        drawn.append(next((relic for relic in pool if relic.rarity == rarity), pool[0]))
        pool.remove(drawn[-1])
    return tuple(relic.id for relic in drawn)
