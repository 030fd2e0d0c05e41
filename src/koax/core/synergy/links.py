"""Finds the cards and powers of a party that an offer feeds, or feeds on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from koax.core.party.hero import Hero
from koax.core.party.party import Party
from koax.core.rules.cards import Card
from koax.core.rules.powers import Power
from koax.core.synergy.keywords import Gift, Keyword, Need, Topic, keywords_of, reaction_gifts

STATUS_TOPICS = ("own_status", "foe_status")


class Link(NamedTuple):
    offer_gives: bool
    """Whether the offer feeds its partner, and not the other way round."""
    topic: Topic
    subject: str | None
    partner: str
    """The id of a card without its upgrades, of a power, or of a reaction."""
    partner_kind: str
    """Which of those: "cards", "powers" or "reactions"."""


class _Part(NamedTuple):
    kind: str
    id: str
    hero: int
    keywords: list[Keyword]


def links_of(
    party: Party, offer: Card | Power, hero: Hero | None = None, replacing: int | None = None
) -> list[Link]:
    """The most telling first. With no `hero`, whoever might hold the offer counts.

    `replacing` is the slot of the hero's card that would make way for it.
    """
    keywords = keywords_of(party.content, offer)
    itself = ("cards", offer.base_id) if isinstance(offer, Card) else ("powers", offer.id)
    holders = [each.id for each in ([hero] if hero else party.living)]
    parts, links = _parts(party, (hero.id, replacing) if hero else None), list[Link]()
    every = [*keywords, *(each for part in parts for each in part.keywords)]
    statuses = {e.subject for e in every if type(e) is Gift and e.topic in STATUS_TOPICS}
    for part in parts:
        if (part.kind, part.id) == itself:
            continue
        together, apart = part.hero in holders, any(each != part.hero for each in holders)
        for offer_gives in (False, True):
            giver, taker = (keywords, part.keywords) if offer_gives else (part.keywords, keywords)
            links += [
                Link(offer_gives, gift.topic, gift.subject, part.id, part.kind)
                for gift in _taken(giver, taker, together, apart)
                if gift.topic != "spending" or gift.subject in statuses
            ]
    order = get_args(Topic)
    return sorted(
        dict.fromkeys(links), key=lambda link: (order.index(link.topic), link.offer_gives)
    )


def links_gained(party: Party, hero: Hero, slot: int, upgraded: Card) -> list[Link]:
    """The links that the card in a slot has only once it is upgraded."""
    before = links_of(party, party.content.card_forms[hero.deck[slot]], hero, slot)
    return [link for link in links_of(party, upgraded, hero, slot) if link not in before]


def _taken(
    giver: Iterable[Keyword], taker: Iterable[Keyword], together: bool, apart: bool
) -> Iterator[Gift]:
    """The gifts that meet a need, when one hero can hold both or two heroes one each."""
    needs = [each for each in taker if isinstance(each, Need)]
    for gift in giver:
        for need in needs:
            if isinstance(gift, Gift) and need.is_met_by(gift):
                # Only in a Skirmish are two heroes sure to be on the field at once.
                meet = apart and "skirmish" in gift.fights & need.fights
                within_reach = meet if need.from_ally else together or (meet and gift.shared)
                if within_reach:
                    yield gift


def _parts(party: Party, without: tuple[int, int | None] | None) -> list[_Part]:
    """All that works for the living heroes, and the reactions that each of them can set off."""
    content, parts = party.content, list[_Part]()
    for hero in party.living:
        for slot, card in enumerate(content.card_forms[each] for each in hero.deck):
            if (hero.id, slot) != without:
                parts.append(_Part("cards", card.base_id, hero.id, keywords_of(content, card)))
        for power in hero.sheet.ids:
            keywords = keywords_of(content, content.powers[power])
            parts.append(_Part("powers", power, hero.id, keywords))
    gifts = [(part.hero, each) for part in parts for each in part.keywords if type(each) is Gift]
    auras = dict.fromkeys(gift.subject for _, gift in gifts if gift.topic == "aura")
    attacks = [(who, each.attack) for who, each in gifts if each.topic == "element" and each.attack]
    return parts + [
        _Part("reactions", reaction.id, who, reaction_gifts(content, reaction.id, attack))
        for who, attack in attacks
        for aura in auras
        if (reaction := content.reaction_of.get((aura, attack.element)))
    ]
