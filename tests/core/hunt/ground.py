"""A practice ground: a beast, cards and heroes that tuning the game does not touch."""

import pytest
from msgspec import convert

import koax
from koax import Game, HeroSetup, PlayCard, Rejected, Setup, Tick
from koax.content import load_content
from koax.core.content_kinds import KINDS
from koax.core.dice import FixedDice
from koax.core.journey.content import Content

FIRE, ICE, LIGHTNING, CLUB = range(4)
"""The slots of every hero. Each card rolls 10, and only the club is melee."""
DOZE = {"do": "sweep", "card": "nip", "radius": 1, "rest": 1200}
SLAM = {"do": "rain", "card": "slam", "radius": 1000, "warning": 15, "rest": 1200}


def _card(card_id, **more):
    return {"id": card_id, "name": card_id, "value": 9, "die": "d4", "reach": 9, **more}


CARDS = [
    *(_card(f"test_{element}", element=element) for element in ("fire", "ice", "lightning")),
    _card("club", reach="melee"),
    _card("nip", reach="melee"),
    _card("slam"),
    _card("crush", value=999),
    _card("roar", effects=[{"do": "stun", "ticks": 30}]),
    _card("shove", effects=[{"do": "push", "cells": 2}]),
    _card("hook", effects=[{"do": "push", "cells": -9}]),
    _card("bomb", area=1),
    _card("venom", effects=[{"do": "inflict", "status": "poison", "turns": 5}]),
]
MECHANIC = {
    "id": "shell",
    "name": "Shell",
    "hint": "Crack it",
    "first": 5,
    "every": 400,
    "lasts": 200,
}
OPEN = 15
"""The first tick at which that mechanic forgives nothing."""
DECK = ["test_fire", "test_ice", "test_lightning", "club"]


def encounter(pattern=(DOZE,), later=(), pace=0, body=(), **more):
    return {
        "kind": "hunt",
        "id": "practice",
        "name": "Practice",
        "window": {"every": 400, "lasts": 100},
        "beasts": [
            {
                "enemy": "beast",
                "phases": [{"pace": pace, "pattern": list(pattern)}, *later],
                **dict(body),
            },
            {"enemy": "cub", "phases": [{"pace": 0, "pattern": [DOZE]}]},
        ],
        **more,
    }


def hunt_game(*pattern, owners=(0, 0), deck=DECK, hands=(), beast=None, **more):
    """Dice roll their lowest. The beast dozes, or makes its first move at tick 40."""
    base = load_content()
    trunk = {"orange": ["hoard", "melee_die"], "red": ["ranged_die", "free_action", "tough"]}
    hunter = {"health": 100, "deck": deck, "equipment": hands, **trunk}
    own = {
        "cards": CARDS,
        "classes": [
            {"id": "hunter", "name": "Hunter", "branches": [{"id": "a", "name": "A"}] * 3, **hunter}
        ],
        "equipment": [
            {"id": "sling", "name": "Sling", "weapon": {"value": 4, "die": "d4", "reach": 9}}
        ],
        "enemies": [
            {"id": "beast", "name": "Beast", "health": 1000, "cards": ["nip"], **(beast or {})},
            {"id": "cub", "name": "Cub", "health": 100, "cards": ["nip"]},
        ],
        "encounters": [encounter(pattern or (DOZE,), **more)],
    }
    entries = dict(base.entries)
    for kind, items in own.items():
        entries[kind] = {
            **entries[kind],
            **{each["id"]: convert(each, KINDS[kind]) for each in items},
        }
    heroes = tuple(HeroSetup("hunter", owner=owner) for owner in owners)
    game = Game.start(Content(entries), Setup("", heroes, "practice"))
    game.battle.dice = FixedDice(luck="lowest")
    return game


def run_to(game, tick):
    """Tick until the clock shows `tick`, and return all that happened."""
    return [event for _ in range(tick - game.tick) for event in game.apply(Tick())]


def hero(game, team=0):
    return game.battle.fighters[game.battle.teams[team].active]


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def damage(events):
    return [event.amount for event in of(koax.Damaged, events)]


def play_at(game, tick, slot):
    run_to(game, tick)
    return game.apply(PlayCard(slot))


def refusal(game, command):
    """Why a command is refused, having checked that it is not listed and changes nothing."""
    before = game.checksum()
    assert command not in game.legal()
    with pytest.raises(Rejected) as refused:
        game.apply(command)
    assert game.checksum() == before
    return refused.value.reason
