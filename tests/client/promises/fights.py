"""The fights in which promises are checked: the game's own, and a mod's that are full of traps."""

from functools import cache
from itertools import islice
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
ZEAL = {"do": "inflict", "status": "zeal", "to": "self"}
PER_ZEAL = {"count": "stacks", "status": "zeal"}
CARDS = [
    cheap("patter", "water", 3, VENOM | {"chance": 30}) | {"hits": 3},
    cheap("fluke", "neutral", 2, {"do": "stun", "chance": 60}, pierce(9, chance=10)),
    cheap("payday", "fire", 2, {"do": "spend", "status": "zeal"})
    | modifier("damage", add=2, per=PER_ZEAL),
    cheap("finale", "ice", 4)
    | modifier("damage", multiply=300, when={"other_status": "venom"})
    | {"once": True},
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
BUILT_FOES = {
    "metronome": {"pattern": ["sting", "rime", "drip"], **modifier("roll", add=1)},
    "nettle": trigger("hurt", pierce(4), chance=35),
    "lurker": trigger("turn_end", pierce(9, to="enemies"), chance=20),
}
"""These meet heroes who have stacks, several hits, chances and relics."""
RELICS = [
    {"id": "loaded_die", **modifier("roll", add=1, per=PER_ZEAL | {"every": 2})},
    {"id": "horseshoe", **trigger("guard", {"do": "shield", "amount": 4}, chance=50)},
    {"id": "whetstone", **modifier("damage", percent=50, when={"status": "zeal", "stacks": 3})},
]
HEROES = [
    hero_class("gambler", 22, ["patter", "fluke", "payday", "finale"], **trigger("play", ZEAL)),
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
            "mechanics": [
                {
                    "id": "a",
                    "name": "A",
                    "hint": "A",
                    "first": 40,
                    "every": 250,
                    "lasts": 150,
                    "backlash": 0,
                    "fizzle_ticks": 0,
                }
            ],
        },
    ]


@cache
def nasty_content():
    deck = ["sting", "drip", "rime", "leech"]
    own = {
        "statuses": [
            {"id": "venom", "harmful": True, "each_turn": [pierce(3)]},
            {"id": "zeal", "max_stacks": 4},
        ],
        "relics": RELICS,
        "cards": CARDS,
        "classes": HEROES,
        "enemies": [
            enemy(foe + rank, health, deck, speed=5, **nature)
            for foe, nature in (FOES | BUILT_FOES).items()
            for rank, health in (("", 48), ("_king", 400))
        ],
        "encounters": [each for foe in FOES | BUILT_FOES for each in encounters(foe)],
    }
    entries = dict(load_content().entries)
    for kind, items in own.items():
        named = {each["id"]: convert({"name": each["id"], **each}, KINDS[kind]) for each in items}
        entries[kind] = entries[kind] | named
    return Content(entries)


def fights(kind, size, real, nasty):
    return islice(every_fight(kind, size.times, real, nasty), 0, None, size.one_in)


def every_fight(kind, size, real, nasty):
    """`size` times so many of each, with a stream of choices. Some begin as the river rises.

    To these come as many again as `real` of parties with builds: the game's own, and the mod's.
    """
    for seed in range(size * (real + nasty)):
        choices = Random(f"{kind} {seed}")
        if seed % (real + nasty) < nasty:
            heroes = map(HeroSetup, choices.sample(["froster", "sucker", "froster"], 3))
            fight = f"{list(FOES)[seed % len(FOES)]}_{kind}"
            game = Game.start(nasty_content(), Setup(str(seed), (*heroes,), fight))
        else:
            fight = real_fight(kind, choices)
            heroes = map(HeroSetup, choices.sample(CLASSES, 3))
            game = Game.start(load_content(), Setup(str(seed), (*heroes,), fight))
        if kind != "hunt" and seed % 3 == 0:
            game.battle.tick = (game.battle.RIVER_TURN - 2) * TURN
        yield game, choices
    for seed in range(size * real):
        choices = Random(f"built {kind} {seed}")
        yield late_fight(kind, choices) if seed % 2 else built_fight(kind, seed // 2), choices


def real_fight(kind, choices):
    return choices.choice([id for id, e in load_content().encounters.items() if e.kind == kind])


def built_fight(kind, number):
    fight = f"{list(BUILT_FOES)[number % len(BUILT_FOES)]}_{kind}"
    heroes, relics = (HeroSetup("gambler"),) * 2, tuple(each["id"] for each in RELICS)
    return Game.start(nasty_content(), Setup(str(number), heroes, fight, relics=relics))


def late_fight(kind, choices):
    """Eight relics, and for each hero a whole branch and upgraded cards."""
    content, heroes = load_content(), []
    for id in choices.sample(CLASSES, 2):
        branch = choices.choice(content.classes[id].branches).id
        skills = [each.id for each in content.fate_skills[id] if each.branch == branch]
        cards = [each.id for each in content.reward_cards if each.hero_class in (None, id)]
        deck = [f"{each}+d" for each in choices.sample(cards, 4)]
        heroes.append(HeroSetup(id, deck=tuple(deck), skills=tuple(skills)))
    relics, fight = tuple(choices.sample(list(content.relics), 8)), real_fight(kind, choices)
    return Game.start(content, Setup("late", tuple(heroes), fight, menace=4, relics=relics))
