"""`koax check` reports what can never do anything, and the mod still loads."""

import json
from itertools import product
from typing import get_args

import pytest
from msgspec import inspect

import koax
from koax.bots import make_bot
from koax.content import base_mod, check_content, load_content
from koax.content.checks.dead_conditions import CONDITION_NEEDS_OTHER
from koax.content.type_info import entry_shapes, split_metadata
from koax.core.fields import FightKind
from koax.core.rules.conditions import Facts
from koax.core.rules.content import POWER_KINDS
from koax.core.rules.effects import Effect, Shield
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


def on_card(**fields):
    return {"cards": [EMBER | fields]}


def per(count, **more):
    return SHIELD | {"per": {"count": count, **more}}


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
    (on("swap", SHIELD, when={"fight": "duel"}), "triggers[0].when.fight"),
    (on("hit", SHIELD, when={"card": "fireball+s"}), "triggers[0].when.card"),
    (on("hit", SHIELD, when={"status": "haste", "stacks": 2}), "triggers[0].when.stacks"),
    (on("hit", SHIELD, when={"not": {}}), "triggers[0].when.not"),
    (on("hit", SHIELD, when={"shielded": True, "not": {"shielded": True}}), "triggers[0].when.not"),
    (on("enter", SHIELD, when={"not": {"element": "ice"}}), "triggers[0].when.not.element"),
    (
        on("enter", SHIELD, when={"any": [{"shielded": True}, {"other_dead": True}]}),
        "triggers[0].when.any[1].other_dead",
    ),
    (on("hit", HURT, when={"other_dead": True}), f"{FIRST}.to"),
    (on("hit", HURT, or_on=["hurt", "guard"]), "triggers[0].or_on[1]"),
    (on("swap", HURT, or_on=["guard"]), f"{FIRST}.to"),
    (on("clash_won", SHIELD, by="ally"), "triggers[0].on"),
    (on("hit", SHIELD, chance=0), "triggers[0].chance"),
    (on("hit", SHIELD | {"chance": 0}), f"{FIRST}.chance"),
    (on("hit", per("spent")), f"{FIRST}.per.count"),
    (on("clash_won", per("cells_moved")), f"{FIRST}.per.count"),
    (on("hit", per("stacks", status="haste", every=2)), f"{FIRST}.per.every"),
    (on("hit", per("wounds") | {"amount": 0, "percent": 9}), f"{FIRST}.per"),
    (on("hit", {"do": "inflict", "status": "slow", "stacks": 2}), f"{FIRST}.stacks"),
    (on("kill", {"do": "grow"}), f"{FIRST}.do"),
    (foe(triggers=[{"on": "hit", "effects": [per("wounds")]}]), f"{FIRST}.per.count"),
    (foe(triggers=[{"on": "hit", "or_on": ["swap"], "effects": [HURT]}]), "triggers[0].or_on[0]"),
    (modifier("roll", other_stunned=True), "modifiers[0].when.other_stunned"),
    (modifier("damage", other_dead=True), "modifiers[0].when.other_dead"),
    (modifier("damage", of_status="burn"), "modifiers[0].when.of_status"),
    (
        piece(modifiers=[{"figure": "damage", "multiply": 200, "per": {"count": "wounds"}}]),
        "modifiers[0].per",
    ),
    (on_card(modifiers=[{"figure": "speed", "add": 1}]), "modifiers[0].figure"),
    (
        on_card(stronger={"modifiers": [{"figure": "defence", "add": 1}]}),
        "stronger.modifiers[0].figure",
    ),
    (
        on_card(modifiers=[{"figure": "damage", "add": 1, "when": {"card": "fireball"}}]),
        "modifiers[0].when.card",
    ),
    (
        piece(weapon={"die": "d4", "modifiers": [{"figure": "roll", "add": 1}]}),
        "weapon.modifiers[0].figure",
    ),
    (
        {"statuses": [entry("dud", each_turn=[HURT | {"when": {"of_status": "burn"}}])]},
        "each_turn[0].when.of_status",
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
    on("hit", HURT, SHIELD, or_on=["guard"]),
    on("death", SHIELD, by="ally"),
    modifier("effect_damage", of_status="burn"),
    modifier("reaction_damage", reaction="arc"),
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


PROBE = {"do": "shield", "amount": 1}
PROBES = [
    PROBE | {"to": "other"},
    PROBE | {"to": "self"},
    PROBE | {"to": "ally"},
    PROBE | {"amount": 0, "percent": 100},
    *(PROBE | {"per": {"count": count}} for count in ("spent", "other_statuses", "growth")),
    PROBE | {"when": {"element": "fire"}},
    PROBE | {"when": {"reach": "ranged"}},
    PROBE | {"when": {"cards_only": True}},
    PROBE | {"when": {"card": "ember_spit"}},
    PROBE | {"when": {"reaction": "thaw"}},
    PROBE | {"when": {"of_status": "soot"}},
    PROBE | {"when": {"other_health_below": 100}},
    *(PROBE | {"when": {"fight": kind}} for kind in get_args(FightKind)),
]
SOOT = {"do": "inflict", "status": "soot"}


def aimed(probe):
    """A probe for anybody goes to both sides, since either may have nobody left on the field."""
    return [probe] if "to" in probe else [probe | {"to": to} for to in ("allies", "enemies")]


def trial_of(oaths):
    """Both sides play the same two cards, which between them bring about every moment."""
    marks = [SOOT | {"stacks": 3}, {"do": "spend", "status": "soot", "stacks": 1, "to": "other"}]
    fire = EMBER | {"reach": 20, "mana": 0, "value": 9, "effects": [{"do": "grow"}, *marks]}
    care = [{"do": "stun"}, {"do": "heal", "amount": 1}, SHIELD | {"amount": 12}, *marks]
    deck = ["ember_spit", "chill"] * 2
    rain = [{"do": "rain", "card": card, "radius": 9000, "rest": 10} for card in deck]
    mage = json.loads(base_mod().files["heroes/mage.json"])["classes"][0]
    return mod(
        oaths=oaths,
        statuses=[entry("soot", harmful=True, max_stacks=9)],
        cards=[fire, fire | {"id": "chill", "element": "ice", "value": 8, "effects": care}],
        classes=[mage | {"deck": deck, "health": 60, "triggers": []}],
        enemies=[
            entry("twin", health=60, cards=deck, pattern=deck),
            entry("giant", health=400, cards=deck),
        ],
        encounters=[
            entry("duel", kind="duel", enemy="twin"),
            entry("skirmish", kind="skirmish", ground=["H......Z"] * 4, horde=["twin"] * 3),
            entry("hunt", kind="hunt", beasts=[{"enemy": "giant", "phases": [{"pattern": rain}]}]),
        ],
    )


def test_the_check_agrees_with_real_fights_at_every_moment(monkeypatch):
    """Each probe is an oath of its own. It notes that it has acted, and leaves the fight alone."""
    oaths = [
        entry(
            f"{moment}_{by}_{number}", triggers=[{"on": moment, "by": by, "effects": aimed(probe)}]
        )
        for moment, by in product(get_args(Moment), ("self", "ally"))
        for number, probe in enumerate(PROBES)
    ]
    probes, names, seen = trial_of(oaths), tuple(oath["id"] for oath in oaths), set()
    dead = {each.entry.removeprefix("oaths.") for each in completeness_problems(probes)}
    shield = Shield.apply

    def note(effect, battle, cause, fighter):
        if cause.origin in battle.content.cards:
            shield(effect, battle, cause, fighter)
        elif effect.size(battle, cause):
            seen.add(cause.origin)

    monkeypatch.setattr(Shield, "apply", note)
    heroes = tuple(map(koax.HeroSetup, ["mage"] * 3))
    for kind, seed in product(get_args(FightKind), range(8)):
        setup = koax.Setup(str(seed), heroes, kind, menace=seed**2 * 3, oaths=names)
        game, bot = koax.Game.start(load_content([probes]), setup), make_bot("random", seed)
        while not game.over:
            game.apply(bot.choose(game))
    assert sorted(({*names} - seen) ^ dead) == []


def test_every_condition_is_classified():
    assert set(CONDITION_NEEDS_OTHER) == set(Facts.__struct_fields__)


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
        "enemies.phases.effects",
        "reactions.effects",
        "hazards.effects",
        *(f"encounters.mechanics.{field}" for field in ("raised", "broken", "failed")),
    }
