"""The fights in which promises are checked: the game's own, and a mod's that are full of traps."""

from functools import cache
from random import Random

from msgspec import convert

from koax import Game, HeroSetup, Setup
from koax.content import load_content
from koax.core.content_kinds import KINDS
from koax.core.journey.content import Content
from koax.core.rules.units import TURN
from tests.support import card, enemy, hero_class, modifier, trigger

CLASSES = ("frog", "mage", "warrior", "archer", "bard", "witch")


def pierce(amount=0, **more):
    return {"do": "damage", "amount": amount, "piercing": True, **more}


def cheap(id, element, value=2, *effects, die="d4"):
    return card(id, element, value, die, reach=5, mana=0, effects=list(effects))


VENOM = {"do": "inflict", "status": "venom", "turns": 3}
CARDS = [
    cheap("drip", "water"),
    cheap("rime", "ice", die="d6"),
    cheap("cinder", "fire", 3, die="d6"),
    cheap("sting", "plant", 1, VENOM),
    cheap("clout", "neutral", 2, {"do": "stun"}),
    cheap("leech", "neutral", 2, {"do": "heal", "percent": 50}, die="d8"),
    cheap("gale", "ice", 1, {"do": "push", "cells": 2}),
]
FOES = {
    "urchin": trigger("hurt", pierce(2, percent=50)),
    "adder": trigger("turn_end", VENOM | {"to": "enemies"}),
    "ember": {"innate": "fire"},
    "eel": {"innate": "water", **modifier("ranged_dice", add=1)},
    "conch": {"innate": "water", **modifier("hide", add=6)},
    "boulder": modifier("hide", add=7),
    "puffball": trigger("death", pierce(12, to="enemies")),
    "phoenix": trigger("fall", {"do": "heal", "amount": 9}, limit=1),
}
HEROES = [
    hero_class("froster", 20, ["drip", "rime", "cinder", "gale"], speed=7),
    hero_class(
        "sucker",
        16,
        ["leech", "sting", "clout", "rime"],
        speed=3,
        **modifier("ranged_dice", add=1),
        **trigger("fall", {"do": "heal", "amount": 5}, limit=1),
    ),
]
SLAM = {"do": "rain", "card": "sting", "radius": 900, "rest": 60}


def encounters(foe):
    ground = ["H...Z...", "H.#..Z..", "H..C..Z.", ".....Z.."]
    beast = {"enemy": foe + "_king", "phases": [{"pace": 20, "pattern": [SLAM]}]}
    return [
        {"id": f"{foe}_duel", "kind": "duel", "enemy": foe},
        {"id": f"{foe}_skirmish", "kind": "skirmish", "ground": ground, "horde": [foe, foe, "eel"]},
        {
            "id": f"{foe}_hunt",
            "kind": "hunt",
            "beasts": [beast],
            "window": {"every": 200, "lasts": 80},
        },
    ]


@cache
def nasty_content():
    deck = ["sting", "drip", "rime", "leech"]
    own = {
        "statuses": [{"id": "venom", "harmful": True, "each_turn": [pierce(3)]}],
        "cards": CARDS,
        "classes": HEROES,
        "enemies": [
            enemy(foe + rank, health, deck, speed=5, **nature)
            for foe, nature in FOES.items()
            for rank, health in (("", 48), ("_king", 400))
        ],
        "encounters": [each for foe in FOES for each in encounters(foe)],
    }
    entries = dict(load_content().entries)
    for kind, items in own.items():
        named = {each["id"]: convert({"name": each["id"], **each}, KINDS[kind]) for each in items}
        entries[kind] = entries[kind] | named
    return Content(entries)


def fights(kind, size, real, nasty):
    """`size` times so many of each, with a stream of choices. Some begin as the river rises."""
    content = load_content()
    for seed in range(size * (real + nasty)):
        choices, number = Random(f"{kind} {seed}"), seed % (real + nasty)
        if number < nasty:
            fight = f"{list(FOES)[seed % len(FOES)]}_{kind}"
            heroes = choices.sample(["froster", "sucker", "froster"], 3)
            game = Game.start(nasty_content(), Setup(str(seed), (*map(HeroSetup, heroes),), fight))
        else:
            fight = choices.choice([id for id, e in content.encounters.items() if e.kind == kind])
            heroes = choices.sample(CLASSES, 3)
            game = Game.start(content, Setup(str(seed), (*map(HeroSetup, heroes),), fight))
        if kind != "hunt" and seed % 3 == 0:
            game.battle.tick = (game.battle.RIVER_TURN - 2) * TURN
        yield game, choices
