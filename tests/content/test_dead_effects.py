"""`koax check` reports what can never do anything, and the mod still loads."""

import json
from itertools import product
from typing import get_args

import pytest
from msgspec import inspect

import koax
from koax.bots import make_bot
from koax.content import base_mod, check_content, load_content
from koax.content.checks.dead_effects import CONDITION_NEEDS_OTHER
from koax.content.type_info import entry_shapes, split_metadata
from koax.core.rules.conditions import When
from koax.core.rules.content import POWER_KINDS
from koax.core.rules.effects import Effect
from koax.core.rules.triggers import Moment
from tests.content.modding import EMBER, completeness_problems, entry, map_event, mod

HURT = {"do": "damage", "amount": 5}
SHIELD = {"do": "shield", "amount": 5}


def on(moment, *effects, **more):
    return {"equipment": [entry("dud", triggers=[{"on": moment, "effects": effects, **more}])]}


def piece(**fields):
    return {"equipment": [entry("dud", **fields)]}


def foe(**fields):
    return {"enemies": [entry("dud", health=5, cards=["fireball"], **fields)]}


def modifier(figure, **when):
    return piece(modifiers=[{"figure": figure, "add": 1, "when": when}])


def gamble(**fields):
    event = map_event("dud")
    event["choices"].append({"text": "Try", "result": "Done.", **fields})
    return {"events": [event]}


FIRST = "triggers[0].effects[0]"
COINS = [{"do": "coins", "amount": 5}]
DEAD = [
    (on("turn_end", HURT), f"{FIRST}.to"),
    (on("play", HURT | {"to": "chain"}), f"{FIRST}.to"),
    (on("kill", HURT), f"{FIRST}.to"),
    (on("death", SHIELD), f"{FIRST}.to"),
    (on("hit", {"do": "push", "cells": 1, "to": "self"}), f"{FIRST}.to"),
    (on("kill", {"do": "heal", "percent": 50}), f"{FIRST}.percent"),
    (on("hit", {"do": "heal"}), f"{FIRST}.amount"),
    (on("hit", {"do": "imbue", "element": "neutral"}), f"{FIRST}.element"),
    (on("hit"), "triggers[0].effects"),
    (on("enter", SHIELD, when={"other_stunned": True}), "triggers[0].when.other_stunned"),
    (on("hit", SHIELD, when={"health_below": 0}), "triggers[0].when.health_below"),
    (on("react", SHIELD, when={"element": "neutral"}), "triggers[0].when.element"),
    (on("hit", SHIELD, when={"element": "ice", "reaction": "arc"}), "triggers[0].when.reaction"),
    (
        on("hit", HURT | {"when": {"reach": "melee"}}, when={"reach": "ranged"}),
        f"{FIRST}.when.reach",
    ),
    (modifier("damage", reaction="arc"), "modifiers[0].when.reaction"),
    (modifier("damage_taken", cards_only=True), "modifiers[0].when.cards_only"),
    (piece(modifiers=[{"figure": "speed"}]), "modifiers[0]"),
    (piece(use={"effects": [HURT]}), "use.effects[0].to"),
    (
        piece(weapon={"die": "d4", "effects": [HURT | {"when": {"cards_only": True}}]}),
        "weapon.effects[0].when.cards_only",
    ),
    (foe(modifiers=[{"figure": "actions", "add": 1}]), "modifiers[0].figure"),
    (foe(triggers=[{"on": "wound", "effects": [SHIELD]}]), "triggers[0].on"),
    (
        {"cards": [EMBER | {"effects": [HURT | {"when": {"element": "ice"}}]}]},
        "effects[0].when.element",
    ),
    (
        {"statuses": [entry("dud", each_turn=[{"do": "damage", "percent": 9}])]},
        "each_turn[0].percent",
    ),
    (
        {"mana_dice": [entry("dud", faces=[{"mana": 1}, {"mana": 0, "effects": [HURT]}])]},
        "faces[1].effects[0].to",
    ),
    (gamble(failure=COINS), "choices[1].failure"),
    (gamble(chance=0, outcomes=COINS), "choices[1].outcomes"),
    (gamble(needs={"nobody_lost": True, "somebody_lost": True}), "choices[1].needs"),
    (
        gamble(outcomes=[{"do": "boon", "status": "ache", "fights": 1}])
        | {"statuses": [entry("ache", each_turn=[HURT])]},
        "choices[1].outcomes[0].status",
    ),
]
ALIVE = [
    on("turn_end", HURT | {"to": "enemies"}),
    on("kill", HURT | {"to": "near_other"}),
    on("death", HURT, SHIELD | {"to": "allies"}, {"do": "loot", "coins": 1}),
    on("heal", {"do": "shield", "percent": 50}),
    piece(use={"effects": [HURT], "reach": 2}),
    {
        "cards": [
            EMBER
            | {"stronger": {"element": "ice"}, "effects": [HURT | {"when": {"element": "ice"}}]}
        ]
    },
]


@pytest.mark.parametrize(("lists", "field"), DEAD, ids=[field for _, field in DEAD])
def test_what_can_never_work_is_reported_and_still_loads(lists, field):
    assert [problem.field for problem in completeness_problems(mod(**lists))] == [field]


@pytest.mark.parametrize("lists", ALIVE)
def test_what_can_work_passes(lists):
    assert check_content([base_mod(), mod(**lists)]).mods == ("extra",)


def test_a_name_that_is_wrong_is_told_once():
    with pytest.raises(koax.ContentError) as refusal:
        check_content([base_mod(), mod(**on("hit", HURT, when={"reaction": "ark"}))])
    assert [problem.suggestion for problem in refusal.value.problems] == ["arc"]


PROBE = {"do": "damage", "piercing": True, "to": "enemies", "amount": 1}
PROBES = [
    PROBE | {"to": "other"},
    PROBE | {"to": "self"},
    PROBE | {"amount": 0, "percent": 100},
    PROBE | {"when": {"element": "fire"}},
    PROBE | {"when": {"reach": "ranged"}},
    PROBE | {"when": {"cards_only": True}},
    PROBE | {"when": {"reaction": "thaw"}},
    PROBE | {"when": {"other_health_below": 100}},
]


def test_the_check_agrees_with_real_fights_at_every_moment():
    """Each probe is an oath of its own, so the damage that it deals names it."""
    oaths = [
        entry(f"{moment}_{number}", triggers=[{"on": moment, "effects": [probe], "limit": 3}])
        for moment, (number, probe) in product(get_args(Moment), enumerate(PROBES))
    ]
    effects = [{"do": "stun"}, {"do": "heal", "amount": 1}, SHIELD | {"amount": 1}]
    fire = EMBER | {"reach": 9, "mana": 0, "value": 20}
    cards = [fire, fire | {"id": "chill", "element": "ice", "effects": effects}]
    deck = ["ember_spit", "chill"] * 2
    mage = json.loads(base_mod().files["heroes/mage.json"])["classes"][0]
    probes = mod(
        oaths=oaths,
        cards=cards,
        classes=[
            mage | {"deck": deck, "health": 60, "triggers": [{"on": "hurt", "effects": [SHIELD]}]}
        ],
        enemies=[entry(f"{card}_foe", health=400, cards=[card]) for card in deck[:2]],
        encounters=[
            entry(
                "trial",
                kind="skirmish",
                ground=["H......Z"] * 4,
                horde=[f"{card}_foe" for card in deck],
            )
        ],
    )
    dead = {each.entry.removeprefix("oaths.") for each in completeness_problems(probes)}
    names, seen = [oath["id"] for oath in oaths], set()
    for seed in range(12):
        setup = koax.Setup(
            str(seed),
            tuple(map(koax.HeroSetup, ["mage"] * 3)),
            "trial",
            menace=seed * 3,
            oaths=tuple(names),
        )
        game, bot = koax.Game.start(load_content([probes]), setup), make_bot("random", seed)
        events = [*game.events]
        while not game.over:
            events += game.apply(bot.choose(game))
        seen |= {each.origin for each in events if isinstance(each, koax.Damaged)}
    assert sorted(({*names} - seen) ^ dead) == []


def test_every_condition_is_classified():
    assert set(CONDITION_NEEDS_OTHER) == set(When.__struct_fields__)


def paths_to_effects(shape, path):
    match split_metadata(shape)[0]:
        case inspect.StructType(cls=cls) if issubclass(cls, Effect):
            yield path
        case inspect.StructType(fields=fields):
            for field in fields:
                yield from paths_to_effects(field.type, f"{path}.{field.name}")
        case inspect.UnionType(types=members) | inspect.TupleType(item_types=members):
            for member in members:
                yield from paths_to_effects(member, path)
        case inspect.CollectionType(item_type=item):
            yield from paths_to_effects(item, path)


def test_the_check_looks_at_every_field_that_holds_effects():
    """If this fails, add the new field to `_effects_outside_triggers`, and then to this list."""
    found = {
        path for kind, shape in entry_shapes().items() for path in paths_to_effects(shape, kind)
    }
    assert found == {
        *(f"{kind}.triggers.effects" for kind in POWER_KINDS),
        "cards.effects",
        "cards.stronger.effects",
        "cards.different.effects",
        "tuning.empty_hands.effects",
        "equipment.weapon.effects",
        "equipment.use.effects",
        "statuses.each_turn",
        "mana_dice.faces.effects",
        "reactions.effects",
    }
