"""A small journey whose fights are won or lost at will."""

import pytest

from koax import Guard, Leave, PlayCard, Rejected, Travel
from koax.core.journey.charon import AtCharon
from koax.core.journey.fighting import Fighting
from koax.core.journey.travel import ChoosingPath
from tests.support import ELEMENTS, SMALL, card, enemy, hero_class, small_game

WORLD = {
    "cards": [
        card("tap", value=0, reward=False),
        card("doom", value=9000, reward=False),
        *(card(f"{element}_{number}", element) for element in ELEMENTS for number in (1, 2)),
    ],
    "classes": [
        hero_class("frog", equipment=["stick"], recruit_names=["Frog"]),
        hero_class("mage"),
    ],
    "enemies": [enemy("dummy", 1, ["tap"] * 4), enemy("reaper", 9000, ["doom"] * 4)],
    "encounters": [
        {"id": "reaper", "kind": "duel", "enemy": "reaper"},
        {"id": "elite", "kind": "duel", "enemy": "dummy", "tier": "elite"},
        {"id": "boss", "kind": "duel", "enemy": "dummy", "tier": "boss"},
    ],
    "maps": [
        {"id": "pond", "order": 1, "boss": ["boss"]},
        {"id": "lake", "order": 2, "boss": ["boss", "boss"]},
    ],
}


SHOP = {
    "relics": 2,
    "healing_price": 20,
    "healing_percent": 25,
    "upgrade_price": 30,
    "reroll_price": 10,
}


def tuned(**fields):
    return [SMALL["tuning"][0] | fields]


def set_out(heroes=("frog", "mage"), seed="", **more):
    content = {kind: [*WORLD.get(kind, ()), *more.get(kind, ())] for kind in WORLD | more}
    return small_game(None, heroes, seed, **content)


def face(game, phase):
    """Put a phase in front of the party, as a node would."""
    game.journey.move_on(phase)
    return game


def finish_fight(game, command):
    events = []
    while game.battle:
        events += game.apply(command if command in game.legal() else game.legal()[0])
    return events


def win(game, encounter="dummy"):
    return finish_fight(face(game, Fighting(encounter)), PlayCard(0))


def wipe(game):
    return finish_fight(face(game, Fighting("reaper")), Guard())


def walk_until(game, arrived):
    """Win every fight and decline every offer until `arrived()`, and return the events."""
    events = []
    while not arrived():
        legal = game.legal()
        events += game.apply(Leave() if Leave() in legal else legal[0])
    return events


def walk_to_charon(game):
    journey, start = game.journey, game.journey.path
    return walk_until(game, lambda: isinstance(journey.phase, AtCharon) and journey.path != start)


def settle(game):
    """Make the choices that follow a fight."""
    walk_until(game, lambda: isinstance(game.journey.phase, ChoosingPath))


def grow(game, hero, xp):
    game.party.gain_xp([(game.party.heroes[hero], xp)])
    return game.party.heroes[hero]


def kill(game, hero):
    while game.party.heroes[hero].alive:
        game.party.wound(hero)


def refusal(game, command):
    before = game.checksum()
    with pytest.raises(Rejected) as refused:
        game.apply(command)
    assert game.checksum() == before
    return refused.value.reason


def first_step(game):
    game.apply(Leave())
    return game.apply(Travel(game.journey.node.exits[0]))


def paths(layout, node=0):
    here = layout.nodes[node]
    if not here.exits:
        return [[here]]
    return [[here, *rest] for exit in here.exits for rest in paths(layout, exit)]
