"""Picks the few commands between fights that are worth a sparring, out of the many on offer."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from koax.bots.card_trials import is_plain, left_by, payoff, worth_alone
from koax.bots.dummy_battle import USUAL_HIT
from koax.bots.sparring import HeroResult, result_of
from koax.core.journey import commands
from koax.core.journey.journey import Journey
from koax.core.journey.rewards import Find, Reward
from koax.core.journey.shop import Shop
from koax.core.messages import Command
from koax.core.party.content import PartyContent
from koax.core.party.hero import HANDS

NEW_CARDS = 2

# The unit is a point of damage on every play of a card.
ROLL = 1.7
"""A point of the roll also wins clashes."""
AREA, COOLDOWN, MANA = 0.8, 1.2, 0.3
REACTION = 1.0
USUAL_STACKS = 0.5
"""The share of the most that a sparring saw of a status which a card can count on."""
ALLY = 0.4
"""An ally's card helps only in fights where both are on the field."""


class CardChange(NamedTuple):
    hero: int
    slot: int
    card: str


def shortlist(journey: Journey, legal: Iterable[Command], width: int) -> list[Command]:
    """Keep the `width` likeliest places for each thing on offer, and every other command.

    Of all the ways to take a card, only the likeliest `NEW_CARDS` for each of `width` are kept.
    """
    kept: list[Command] = []
    rivals: dict[object, list[tuple[float, Command]]] = {}
    result = cache(lambda hero: result_of(journey.party, journey.party.heroes[hero]))
    new_cards: dict[object, list[tuple[float, Command]]] = {}
    for command in legal:
        if change := _card_change(journey, command):
            gain = _gain(journey, change, result(change.hero))
            is_upgrade = isinstance(command, commands.UpgradeCard | commands.BuyUpgrade)
            groups = rivals if is_upgrade else new_cards
            groups.setdefault(_offer(journey, change), []).append((gain, command))
        elif isinstance(command, commands.Buy | commands.TakeFind):
            ware = command.ware if isinstance(command, commands.Buy) else 0
            rivals.setdefault(ware, []).append((-_load(journey, command.hero, ware), command))
        elif not _sells_from_hand(command):
            kept.append(command)
    kept += [command for group in rivals.values() for _, command in _best(group, width)]
    placed = [each for group in new_cards.values() for each in _best(group, width)]
    return kept + [command for _, command in _best(placed, NEW_CARDS * width)]


def _sells_from_hand(command: Command) -> bool:
    """A piece in hand may have a use that sparring cannot see."""
    return isinstance(command, commands.Sell) and command.index < HANDS


def _best(scored: list[tuple[float, Command]], count: int) -> list[tuple[float, Command]]:
    return sorted(scored, key=lambda each: -each[0])[:count]


def _card_change(journey: Journey, command: Command) -> CardChange | None:
    match journey.phase, command:
        case Reward(cards), commands.TakeCard(offer, hero, slot):
            return CardChange(hero, slot, cards[offer])
        case Shop(wares), commands.Buy(ware, hero, slot) if wares[ware].kind == "cards":
            return CardChange(hero, slot, wares[ware].item)
        case _, commands.UpgradeCard(hero, slot, way) | commands.BuyUpgrade(hero, slot, way):
            card = journey.content.card_forms[journey.party.heroes[hero].deck[slot]]
            return CardChange(hero, slot, card.upgraded_id(way))
    return None


def _offer(journey: Journey, change: CardChange) -> str:
    """A new card is one offer, and so is each way to upgrade."""
    forms = journey.content.card_forms
    old, new = forms[journey.party.heroes[change.hero].deck[change.slot]], forms[change.card]
    if old.base_id != new.base_id:
        return new.id
    return "+s" if new.upgrades.count("s") > old.upgrades.count("s") else "+d"


def _load(journey: Journey, hero_id: int, ware: int) -> int:
    """How many things of the kind on offer the hero has: whoever has fewest gains most."""
    phase, hero = journey.phase, journey.party.heroes[hero_id]
    assert isinstance(phase, Shop | Find)
    kind = phase.wares[ware].kind if isinstance(phase, Shop) else phase.kind
    return len(hero.mana_dice if kind == "mana_dice" else hero.equipment)


def _gain(journey: Journey, change: CardChange, result: HeroResult) -> float:
    content, deck = journey.content, result.build.deck
    others, old = deck[: change.slot] + deck[change.slot + 1 :], deck[change.slot]
    gain = _worth_in_deck(content, change.card, others) - _worth_in_deck(content, old, others)
    new_base, old_base = content.card_forms[change.card].base_id, content.card_forms[old].base_id
    if new_base == old_base:
        # Whatever multiplies a card multiplies its upgrade. Its fit would take too many trials.
        tried = result.cards[change.slot]
        return gain * max(1, tried.damage / max(1, tried.plays) / USUAL_HIT)
    decks = tuple([each.deck for each in journey.party.living if each.id != change.hero])
    gain += ALLY * (_to_allies(content, new_base, decks) - _to_allies(content, old_base, decks))
    return gain + _fit(content, new_base, result) - _fit(content, old_base, result)


@lru_cache(maxsize=256)
def _fit(content: PartyContent, card: str, result: HeroResult) -> float:
    """What a card takes from the statuses that a hero brings about, and gives to its powers."""
    taken = sum(
        payoff(content, (), (card,), each) - payoff(content, (), (), each)
        for each in (*result.borne, *result.left_on_dummy)
    )
    given = sum(
        payoff(content, result.build.sheet.ids, (), each) - payoff(content, (), (), each)
        for each in left_by(content, card)
    )
    return USUAL_STACKS * taken + given


@lru_cache(maxsize=64)
def _to_allies(content: PartyContent, card: str, decks: tuple[tuple[str, ...], ...]) -> int:
    cards = tuple(content.card_forms[each].base_id for deck in decks for each in deck)
    return _synergy(content, card, cards, ally=True)


@lru_cache(maxsize=512)
def _worth_in_deck(content: PartyContent, card_id: str, others: tuple[str, ...]) -> float:
    card = content.card_forms[card_id]
    worth = worth_alone(content, card_id) + ROLL * (card.value + card.sides / 2)
    worth += AREA * card.area - COOLDOWN * card.cooldown - MANA * card.mana
    worth += REACTION * sum(
        content.react(card.element, content.card_forms[c].element) for c in others
    )
    return worth + _synergy(content, card_id, others, ally=False)


def _synergy(content: PartyContent, card: str, others: tuple[str, ...], *, ally: bool) -> int:
    """What the card adds to the best of the others, and the best of the others adds to it."""
    if is_plain(content, card):
        return 0
    others = tuple([other for other in others if not is_plain(content, other)])
    given = max([_feeds(content, card, other, ally) for other in others], default=0)
    return given + max([_feeds(content, other, card, ally) for other in others], default=0)


@lru_cache(maxsize=1 << 16)
def _feeds(content: PartyContent, first: str, second: str, ally: bool) -> int:
    """How much more `second` gains from following `first` than a plain card would."""
    return sum(
        payoff(content, (), (second,), condition) - payoff(content, (), (), condition)
        for condition in left_by(content, first)
        if not (ally and condition.on_hero)
    )
