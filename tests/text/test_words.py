from datetime import datetime
from enum import StrEnum
from typing import get_args

import pytest
from msgspec import convert
from msgspec.structs import fields

from koax import new_fight
from koax.content import load_content
from koax.core.journey.definitions import Choice, Requirement
from koax.core.journey.map_event_outcomes import AnyOutcome
from koax.core.party.history import Entry, HeroDied, PartyStarted
from koax.core.party.ranks import Rank
from koax.core.rules import events
from koax.core.rules.cards import WAYS, Card
from koax.core.rules.conditions import Facts, When
from koax.core.rules.effects import AnyEffect
from koax.core.rules.modifiers import Stat
from koax.core.rules.powers import Status
from koax.core.rules.scaling import Count
from koax.core.rules.targets import Who
from koax.core.rules.triggers import Moment
from koax.text.cards import describe_attack, describe_card, describe_upgrade
from koax.text.effects import describe_effects
from koax.text.glossary import glossary
from koax.text.history import describe_entry
from koax.text.log import describe_event
from koax.text.map_events import (
    describe_choice,
    describe_outcomes,
    describe_requirement,
    describe_skill,
    why_offered,
)
from koax.text.names import name_of, origin_name
from koax.text.powers import (
    describe_equipment,
    describe_mana_die,
    describe_power,
    describe_reaction,
)
from koax.text.refusals import refusal
from tests.support import plain_content, training

CONTENT = plain_content()
SAMPLES = {
    "ready_at": (0, 80, 0, 0),
    **dict.fromkeys(["element", "aura", "other_aura"], "fire"),
    **dict.fromkeys(["status", "other_status", "of_status"], "poison"),
    **dict.fromkeys(["fighter", "target", "source", "killer", "hero"], 0),
    **dict.fromkeys(
        ["cards_only", "shielded", "other_stunned", "nobody_lost", "somebody_lost", "won"], True
    ),
    **dict.fromkeys(["flags", "without_flags"], ("egg",)),
    **dict.fromkeys(["skill", "power"], "hoard"),
    "origin": "fire",
    "reaction": "crack",
    "card": "ice",
    "fight": "hunt",
    "other_dead": True,
    "unless": Facts(shielded=True),
    "any_of": (Facts(shielded=True), Facts(element="ice")),
    "reach": "melee",
    "encounter": "dummy",
    "equipment": "stick",
    "hero_class": "frog",
    "flag": "egg",
    "relic": "hat",
    "mark": "poison",
    "name": "Ana",
    "rank": Rank.RED,
    "at": datetime(2030, 4, 5, 6, 7),
}


def sample(kind, **given):
    """An instance with its required fields, and its amount, filled in."""
    needed = [each.name for each in fields(kind) if each.required or each.name == "amount"]
    return kind(**{name: SAMPLES.get(name, 2) for name in needed} | given)


def assert_distinct_sentences(texts):
    texts = list(texts)
    assert len(set(texts)) == len(texts) > 0
    for text in texts:
        assert_sentence(text)


def assert_sentence(text):
    assert text and text[-1] in ".!" and not text[0].islower(), text
    assert not any(slip in text for slip in ("{", "_", "  ", "None", "..")), text


def effect_words(**effect):
    return describe_effects(CONTENT, [convert(effect, AnyEffect)])


def power_words(**power):
    return describe_power(CONTENT, convert({"id": "it", "name": "It", **power}, Status))


def test_every_effect_has_words_of_its_own():
    assert_distinct_sentences(describe_effects(CONTENT, [sample(k)]) for k in get_args(AnyEffect))


@pytest.mark.parametrize("kind", [k for k in get_args(AnyEffect) if k.__name__ != "Loot"])
def test_an_effect_says_whom_it_falls_on(kind):
    said = [describe_effects(CONTENT, [sample(kind, to=who)]) for who in get_args(Who)]
    assert_distinct_sentences(said)


def test_every_field_of_a_condition_has_words():
    alone = [{each.name: SAMPLES.get(each.name, 50)} for each in fields(When)]
    needs = {"stacks": {"status": "poison"}, "other_stacks": {"other_status": "poison"}}
    conditions = [When(**given, **needs.get(next(iter(given)), {})) for given in alone]
    stun = next(kind for kind in get_args(AnyEffect) if kind.__name__ == "Stun")
    assert_distinct_sentences(
        describe_effects(CONTENT, [stun(when=w)]) for w in [None, *conditions]
    )


@pytest.mark.parametrize("change", [{"add": 1}, {"add": -2}, {"percent": 30}])
def test_every_figure_has_words(change):
    said = (power_words(modifiers=[{"figure": each, **change}]) for each in get_args(Stat))
    assert_distinct_sentences(said)


def test_every_moment_has_words():
    said = (
        power_words(triggers=[{"on": on, "by": by, "every": every, "effects": [{"do": "stun"}]}])
        for on in get_args(Moment)
        for by in ("self", "ally")
        for every in (1, 3)
    )
    assert_distinct_sentences(said)


def test_every_count_has_words():
    poison = {"status": "poison"}
    needs = {"stacks": poison, "other_stacks": poison, "cards": {"element": "fire"}}
    said = (
        effect_words(
            do="heal", amount=1, per={"count": count, "every": every, **needs.get(count, {})}
        )
        for count in get_args(Count)
        for every in (1, 3)
    )
    assert_distinct_sentences(said)


def gain(status, turns):
    return {"do": "inflict", "status": status, "turns": turns, "to": "self"}


SHIELD = {"do": "shield", "amount": 2}
STUN = {"do": "stun"}


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        ({"on": "hit", "every": 5, "effects": [STUN]}, "Every 5 hits, stun the foe."),
        (
            {"on": "enter", "or_on": ["guard", "swap"], "effects": [SHIELD, gain("haste", 2)]},
            "On entering a fight, guarding or swapping in, gain Haste for 2 turns and 2 shield.",
        ),
        (
            {"on": "hurt", "effects": [STUN, gain("haste", 2), gain("slow", 2)]},
            "When hit, stun the foe, and gain Haste and Slow for 2 turns.",
        ),
        (
            {"on": "hurt", "effects": [SHIELD, gain("haste", 2) | {"when": {"shielded": True}}]},
            "When hit, gain 2 shield and gain Haste for 2 turns if shielded.",
        ),
        (
            {"on": "play", "when": {"element": "ice"}, "effects": [SHIELD]},
            "On playing any Ice card, gain 2 shield.",
        ),
        (
            {"on": "hit", "effects": [gain("haste", 2) | {"per": {"count": "wounds"}}]},
            "On a hit, gain Haste per wound, for 2 turns.",
        ),
    ],
)
def test_a_trigger_says_each_thing_once(trigger, words):
    assert power_words(triggers=[trigger]) == words


@pytest.mark.parametrize(
    ("modifiers", "words"),
    [
        (
            [{"figure": "damage", "percent": 5, "per": {"count": "coins", "every": 40, "most": 3}}],
            "+5% damage per 40 coins held (up to +15%).",
        ),
        (
            [
                {
                    "figure": "damage",
                    "add": 2,
                    "per": {"count": "wounds"},
                    "when": {"reach": "melee"},
                }
            ],
            "+2 damage with melee attacks per wound.",
        ),
        (
            [{"figure": "effect_damage", "add": 1, "when": {"of_status": "burn"}}],
            "+1 damage from Burn.",
        ),
        (
            [
                {"figure": each, "add": 3, "when": {"health_below": 50}}
                for each in ("damage", "defence")
            ],
            "+3 damage and +3 defence if under 50% health.",
        ),
    ],
)
def test_a_modifier_states_what_it_comes_to(modifiers, words):
    assert power_words(modifiers=modifiers) == words


def test_the_glossary_covers_the_statuses_of_modifiers_scales_and_conditions():
    when = {"other_status": "burn", "not": {"status": "slow"}, "any": [{"status": "haste"}]}
    per = {"count": "other_stacks", "status": "poison"}
    rules = {
        "id": "poison",
        "name": "It",
        "modifiers": [{"figure": "damage", "per": per, "when": when}],
    }
    card, status = convert(rules | {"die": "d4"}, Card), convert(rules, Status)
    assert {*glossary(CONTENT, [card])} == {"Poison", "Burn", "Slow", "Haste"}
    assert {*glossary(CONTENT, [status])} == {"Burn", "Slow", "Haste"}


def test_every_outcome_has_words():
    assert_distinct_sentences(describe_outcomes(CONTENT, [sample(k)]) for k in get_args(AnyOutcome))


@pytest.mark.parametrize(
    "field", [each.name for each in fields(Requirement) if each.name != "reason"]
)
def test_every_requirement_has_words(field):
    assert_sentence(describe_requirement(CONTENT, Requirement(**{field: SAMPLES.get(field, 0)})))


def test_a_special_choice_gives_its_own_reason_or_else_names_what_it_needs():
    assert why_offered(CONTENT, Requirement(flags=("egg",), reason="You sat")) == "You sat"
    assert "Frog" in why_offered(CONTENT, Requirement(hero_class="frog"))
    assert why_offered(CONTENT, Requirement()) == ""


def test_every_entry_of_the_history_has_words():
    entries = [*map(sample, get_args(Entry)), HeroDied(0, "Ana", will_return=True)]
    assert_distinct_sentences(describe_entry(CONTENT, entry) for entry in entries)


def test_every_shared_event_has_a_line_unless_another_tells_of_it():
    battle = training()
    kinds = [kind for kind in events.Event.__subclasses__() if kind.__module__ == events.__name__]
    kinds.remove(events.PhaseBegan)  # Only a boss has phases.
    lines = {kind: describe_event(battle, sample(kind)) for kind in kinds}
    boss = new_fight("king_stork").battle
    lines[events.PhaseBegan] = describe_event(boss, events.PhaseBegan(boss.fighters[-1].id, 1))
    kinds.append(events.PhaseBegan)
    assert {kind for kind in kinds if not lines[kind]} == {events.GameOver, events.ManaChanged}
    assert_distinct_sentences(line for line in lines.values() if line)


def test_every_reason_of_every_fight_has_words():
    kinds = [kind for kind in StrEnum.__subclasses__() if kind.__name__.endswith("Reason")]
    reasons = [each for kind in kinds if kind.__module__.startswith("koax.core.") for each in kind]
    assert len(reasons) > 30
    for reason in reasons:
        assert_sentence(refusal(reason))


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ({"do": "inflict", "status": "poison", "turns": 1}, "Inflict Poison for 1 turn."),
        ({"do": "heal", "percent": 50, "to": "allies"}, "Heal all allies by 50% of the hit."),
        (
            {"do": "shield", "amount": 3, "to": "near_self", "radius": 2000},
            "Give 3 shield to foes within 2 cells.",
        ),
        ({"do": "push", "cells": -2}, "Pull the foe 2 cells."),
        ({"do": "mana", "amount": -1}, "Lose 1 mana."),
        ({"do": "stun", "to": "near_self", "radius": 2500}, "Stun foes within 2.5 cells."),
        (
            {"do": "damage", "amount": 4, "element": "ice", "when": {"other_stunned": True}},
            "Deal 4 Ice damage if the foe is stunned.",
        ),
        (
            {"do": "stun", "when": {"other_status": "poison", "other_stacks": 3}},
            "Stun the foe if it has 3+ Poison.",
        ),
    ],
)
def test_an_effect_states_its_figures(effect, words):
    assert effect_words(**effect) == words


def test_a_status_speaks_to_its_bearer():
    assert describe_power(CONTENT, CONTENT.statuses["burn"]) == "Each turn, take 3 piercing damage."


def test_a_trigger_states_its_condition_and_its_limit():
    trigger = {"on": "hit", "when": {"element": "fire"}, "limit": 1, "effects": [{"do": "stun"}]}
    assert power_words(triggers=[trigger]) == "On a hit with Fire, stun the foe (once a fight)."


def test_an_upgrade_promises_only_what_will_change():
    card = {"id": "it", "name": "It", "die": "d4", "stronger": {"value": 2, "cooldown": -1}}
    assert describe_upgrade(CONTENT, convert(card, Card), "stronger") == "+2 to its roll."


def test_a_gamble_shows_its_cost_and_both_sides():
    choice = {"text": "Bet", "result": "Won", "chance": 60, "cost": [{"do": "pay", "coins": 5}]}
    choice = convert({**choice, "outcomes": [{"do": "upgrade"}]}, Choice)
    stakes = describe_choice(CONTENT, choice)
    assert stakes == "Pay 5 coins. 60% chance: upgrade a card. 40% chance: nothing happens."


def test_the_history_opens_with_its_date_and_time():
    assert "2030-04-05 at 06:07" in describe_entry(CONTENT, sample(PartyStarted))


def test_a_name_with_braces_stays_text():
    assert describe_entry(CONTENT, HeroDied(0, "{what} {0}", False)) == "{what} {0} died."


def test_upgraded_and_removed_entries_still_have_names():
    assert name_of(CONTENT, "cards", "fire+ds") == origin_name(CONTENT, "fire+ds") == "Fire++"
    assert name_of(CONTENT, "equipment", "lost_hat") == "lost hat"


def test_every_entry_of_the_game_describes_itself():
    content = load_content()
    forms = content.card_forms.values()
    powers = [*content.skills.values(), *content.statuses.values(), *content.oaths.values()]
    powers += content.relics.values()
    choices = [choice for map_event in content.events.values() for choice in map_event.choices]
    for text in (
        *(describe_attack(content, card) for card in forms),
        *(describe_card(content, card) for card in forms if card.effects or card.modifiers),
        *(describe_upgrade(content, c, way) for c in forms if c.can_upgrade for way in WAYS),
        *(describe_power(content, power) for power in powers),
        *(describe_equipment(content, piece) for piece in content.equipment.values()),
        *(describe_mana_die(content, die) for die in content.mana_dice.values()),
        *(describe_reaction(content, reaction) for reaction in content.reactions.values()),
        *(describe_choice(content, choice) for choice in choices),
    ):
        assert_sentence(text)


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        ({"on": "react", "when": {"reaction": "arc"}}, "On setting off Arc"),
        ({"on": "react", "by": "ally", "when": {"reaction": "arc"}}, "When an ally sets off Arc"),
        ({"on": "hit", "when": {"reach": "ranged"}}, "On a hit with a ranged attack"),
        ({"on": "hit", "when": {"other_stunned": True}}, "On a hit, if the foe is stunned"),
        ({"on": "hurt", "or_on": ["guard", "swap"]}, "On being hit, guarding or swapping in"),
    ],
)
def test_a_moment_and_its_condition_read_as_one_phrase(moment, words):
    trigger = moment | {"effects": [{"do": "mana", "amount": 1}]}
    assert power_words(triggers=[trigger]) == f"{words}, gain 1 mana."


def test_a_choice_of_statuses_is_told_as_one():
    when = {"any": [{"of_status": "poison"}, {"of_status": "burn"}]}
    words = power_words(modifiers=[{"figure": "effect_damage", "percent": 50, "when": when}])
    assert words == "+50% damage from statuses and effects (Poison or Burn only)."


def test_no_figure_that_only_means_all_of_it_is_shown():
    lethal = {"do": "damage", "amount": 999, "piercing": True, "to": "self"}
    words = power_words(triggers=[{"on": "play", "effects": [lethal]}])
    assert words == "On playing a card, drop to 0 health."


def test_a_skill_that_pays_out_tells_its_rewards():
    content = load_content()
    words = describe_skill(content, content.skills["artemis_prize"])
    assert "1) Make 3 upgrades" in words and "2) Choose a relic." in words
