"""Rules of thumb for what things are worth, from their data alone, so that they cover mods too.

The unit is about a tenth of a point of damage on every play of a card.
"""

from functools import lru_cache

from msgspec.structs import replace

from koax.bots.build_strength import build_strength
from koax.core.journey.content import Content
from koax.core.party.definitions import Equipment, ItemKind, ManaDie
from koax.core.party.hero import HANDS, Hero
from koax.core.rules.modifiers import Stat
from koax.core.rules.powers import Power

EFFECT = 12
REACTION = 6
TRIGGER = 20
POINT_OF: dict[Stat, int] = {
    "max_health": 3,
    "defence": 1,
    "damage": 20,
    "damage_taken": -20,
    "melee_dice": 50,
    "ranged_dice": 50,
    "wound_limit": 50,
    "actions": 25,
    "free_actions": 15,
}
ANY_POINT = 5


@lru_cache(maxsize=4096)
def card_worth(content: Content, card_id: str) -> int:
    card = content.card_forms[card_id]
    mean = 10 * card.value + 5 * (card.sides + 1)
    return mean + EFFECT * len(card.effects) + 6 * card.area - 8 * card.cooldown - 2 * card.mana


@lru_cache(maxsize=4096)
def deck_worth(content: Content, deck: tuple[str, ...]) -> int:
    elements = {content.card_forms[card].element for card in deck}
    reactions = sum((aura, hit) in content.reaction_of for aura in elements for hit in elements)
    return sum(card_worth(content, card) for card in deck) + REACTION * reactions


def gain_from_card(content: Content, hero: Hero, slot: int, card: str) -> int:
    deck = (*hero.deck[:slot], card, *hero.deck[slot + 1 :])
    return deck_worth(content, deck) - deck_worth(content, hero.deck)


def gain_from_skill(content: Content, hero: Hero, skill: str) -> int:
    taught = replace(hero)
    taught.learn(content, skill)
    before, after = build_strength(content, hero), build_strength(content, taught)
    return int(100 * (after.duel / before.duel + after.output / before.output - 2))


def power_worth(power: Power) -> int:
    worth = TRIGGER * len(power.triggers)
    for modifier in power.modifiers:
        size = modifier.add * POINT_OF.get(modifier.stat, ANY_POINT) + abs(modifier.percent)
        worth += size // 2 if modifier.when else size
    return worth


def item_worth(item: Equipment | ManaDie) -> int:
    if isinstance(item, ManaDie):
        return 5 * sum(face.mana + 2 * len(face.effects) for face in item.faces) // len(item.faces)
    weapon = 2 * item.weapon.value + item.weapon.sides if item.weapon else 0
    return power_worth(item) + weapon + (EFFECT if item.use else 0)


def gain_from_item(content: Content, hero: Hero, kind: ItemKind, item: str) -> int:
    """A piece that would only lie in reserve is worth next to nothing."""
    if kind == "equipment" and len(hero.equipment) >= HANDS:
        return 1
    return item_worth(content.items(kind)[item]) // (len(hero.items(kind)) or 1)
