"""The game's own relics: enough of them, each drawn, each felt, and each great one at a price."""

from functools import cache

import pytest

import koax
from koax.bots import make_bot
from koax.client.ui.graphics.art import ASSETS
from koax.content import load_content
from koax.core.journey.definitions import Requirement
from koax.core.journey.fighting import Fighting
from koax.core.journey.map_event_outcomes import FindRelic
from koax.core.rules.effects import Inflict, Spend
from koax.core.rules.events import Triggered
from tests.support import only

CONTENT = load_content()
RELICS = CONTENT.relics
FIGHTS = ("drowned_hoplite", "morning_shamble", "frost_crab")
"""A Duel, a Skirmish and a Hunt."""
ON_THE_JOURNEY = ("laurium_owl", "false_weight")
ENABLERS = {
    "aegis": ["money_belt"],
    "bellows": ["charcoal_basket", "fennel_stalk"],
    "double_flute": ["silenus_cup"],
    "eighth_ox": ["money_belt"],
    "generals_plume": ["money_belt"],
    "golden_apple": ["hermes_hat"],
    "gorgon_brooch": ["money_belt"],
    "hecate_key": ["socrates_cup"],
    "hypnos_pillow": ["ostrakon", "hundred_gloves"],
    "informers_tablet": ["socrates_cup"],
    "lancet": ["socrates_cup", "cornucopia", "castanets"],
    "cornucopia": ["socrates_cup"],
    "nessus_shirt": ["charcoal_basket", "fennel_stalk"],
    "oil_flask": ["silenus_cup"],
    "prize_tripod": ["silenus_cup"],
    "thyrsus": ["silenus_cup"],
    "wasp_sting": ["socrates_cup"],
}
"""What a payoff is tried with, since it need do nothing alone."""
LESS_IS_BETTER = ("damage_taken", "cooldown", "prices")


def with_rarity(rarity):
    return [each.id for each in RELICS.values() if each.rarity == rarity]


def test_there_are_enough_of_each_rarity():
    assert len(RELICS) >= 48
    assert min(len(with_rarity(each)) for each in ("common", "rare", "great")) >= 12


def test_each_has_its_own_picture_and_its_own_rules():
    paths = [next(ASSETS.rglob(f"relics/{each}.svg")) for each in (*RELICS, "unknown")]
    assert len({path.read_text() for path in paths}) == len(paths)
    assert len({(each.modifiers, each.triggers) for each in RELICS.values()}) == len(RELICS)


def is_for_the_worse(modifier):
    change = modifier.add + modifier.percent + modifier.multiply - 100
    return change > 0 if modifier.stat in LESS_IS_BETTER else change < 0


def harms_its_owner(effect):
    if not isinstance(effect, Inflict | Spend) or effect.to != "self":
        return False
    return CONTENT.statuses[effect.status].harmful == isinstance(effect, Inflict)


@pytest.mark.parametrize("name", with_rarity("great"))
def test_every_great_relic_has_a_drawback(name):
    relic = RELICS[name]
    effects = [effect for trigger in relic.triggers for effect in trigger.effects]
    assert any(map(is_for_the_worse, relic.modifiers)) or any(map(harms_its_owner, effects))


def journey_with(relics, seed=""):
    game = koax.new_journey(seed)
    game.journey.coins = 150
    for relic in relics:
        game.party.add_relic(relic)
    return game


@cache
def course_of(fight, relics, seed):
    """All that happens in a fight, but for the notices that a trigger has gone off."""
    game, bot = journey_with(relics, seed), make_bot("greedy", seed)
    game.journey.move_on(Fighting(fight))
    battle, events = game.battle, list(game.journey.events)
    while battle.won is None and battle.turn <= 12:
        events += game.apply(bot.choose(game))
    return [each for each in events if type(each) is not Triggered]


def takes_effect(relic, fight):
    others = tuple(ENABLERS.get(relic, ()))
    return any(
        course_of(fight, (*others, relic), seed) != course_of(fight, others, seed)
        for seed in "abcdef"
    )


@pytest.mark.parametrize("relic", [each for each in RELICS if each not in ON_THE_JOURNEY])
def test_every_relic_takes_effect_in_two_kinds_of_fight(relic):
    felt = (fight for fight in FIGHTS if takes_effect(relic, fight))
    assert next(felt, None)
    assert next(felt, None)


def test_the_others_serve_the_journey():
    assert not any(takes_effect("false_weight", fight) for fight in FIGHTS)
    party = journey_with(ON_THE_JOURNEY).party
    assert party.stat("prices", 100) < 100 < party.stat("coins", 100)


def test_about_a_third_of_the_map_events_can_yield_a_relic_and_never_for_nothing():
    events = [each for each in CONTENT.events.values() if each.maps or each.id == "buried_loot"]
    offers = [
        (each, choice)
        for each in events
        for choice in each.choices
        if only(choice.outcomes, FindRelic)
    ]
    assert len(offers) >= len(events) // 3
    for event, choice in offers:
        is_earned = {event.needs, choice.needs} != {Requirement()}
        assert choice.cost or choice.failure or is_earned, (event.id, choice.text)
