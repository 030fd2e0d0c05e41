"""The parts of a build: which a class can have, which a hero has, and how to hand them out."""

from collections.abc import Sequence

from koax.core.journey.content import Content
from koax.core.party.hero import HANDS, Hero
from koax.core.party.party import Party
from koax.core.rules.cards import DECK_SIZE
from koax.core.setup import HeroSetup, Setup
from koax.text.names import name_of

Part = tuple[str, str]
"""A kind of content and an id."""

MOST_HELD = {"cards": DECK_SIZE, "equipment": HANDS}
"""A hero can hold any number of parts of another kind."""


def parts_for(content: Content, hero_class: str) -> list[Part]:
    own = content.classes[hero_class]
    offered = (card for card in content.reward_cards if card.hero_class in (None, hero_class))
    ids = {
        "cards": [*own.deck, *(card.id for card in offered)],
        "skills": [*own.trunk, *(skill.id for skill in content.fate_skills[hero_class])],
        "equipment": [*own.equipment, *(e.id for e in content.equipment.values() if e.reward)],
        "relics": [relic.id for relic in content.relics.values() if relic.reward],
    }
    return [(kind, entry) for kind, entries in ids.items() for entry in dict.fromkeys(entries)]


def parts_of(party: Party, hero: Hero) -> frozenset[Part]:
    ids = {
        "cards": [party.content.card_forms[card].base_id for card in hero.deck],
        "skills": hero.skills,
        "equipment": hero.in_hand,
        "relics": party.relics,
    }
    return frozenset((kind, entry) for kind, entries in ids.items() for entry in entries)


def setup_with(hero_class: str, parts: Sequence[Part], spare_card: str) -> Setup:
    """A lone hero who has these parts and no others. `spare_card` fills the rest of the deck."""

    def of(wanted: str) -> tuple[str, ...]:
        return tuple(entry for kind, entry in parts if kind == wanted)

    deck = (*of("cards"), *[spare_card] * DECK_SIZE)[:DECK_SIZE]
    hero = HeroSetup(hero_class, deck=deck, skills=of("skills"), equipment=of("equipment"))
    return Setup(heroes=(hero,), relics=of("relics"))


def fit_together(parts: Sequence[Part]) -> bool:
    return all(sum(kind == each for each, _ in parts) <= most for kind, most in MOST_HELD.items())


def name_parts(content: Content, parts: Sequence[Part]) -> str:
    return " + ".join(name_of(content, kind, entry) for kind, entry in parts)
