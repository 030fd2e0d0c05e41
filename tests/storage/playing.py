"""Ways to steer a journey that hold however the game's own content is tuned."""

import json
import random

from msgspec.structs import replace

from koax import Setup
from koax.content import Mod
from koax.storage.playthrough import Playthrough


def mod(name, **content):
    return Mod(name, {f"{name}.json": json.dumps(content).encode()})


def fate(**figures):
    """A mod with one oath, which adds to the figures of the heroes who swear it."""
    modifiers = [{"figure": figure, "add": add} for figure, add in figures.items()]
    oath = {"id": "fate", "name": "Fate", "binds": "heroes", "modifiers": modifiers}
    return [mod("fate", oaths=[oath])]


BLESSED = fate(max_health=1000, damage=1000, wound_limit=50)
DOOMED = fate(damage=-1000, damage_taken=1000)


def fated(store, mods=BLESSED, seed="reeds", oaths=(), **setup):
    return Playthrough.start(store, Setup(seed, oaths=("fate", *oaths), **setup), mods)


def play(player, commands=50, *, until=None, seed=0):
    """Give random commands to a game, a recorder or a playthrough, and return the last events."""
    game, dice, events = getattr(player, "game", player), random.Random(seed), []
    for _ in range(100_000 if until else commands):
        if game.over:
            break
        legal = game.legal()
        events = player.apply(legal[0] if dice.random() < 0.3 else dice.choice(legal))
        if until and until(game):
            return events
    assert until is None, "the game never came to that"
    return events


def as_older(replay):
    """As if the first rules had recorded it, with checksums that today's do not give."""
    steps = [replace(step, checksum="old") for step in replay.steps()]
    origin, summary = replace(replay.origin, rules=1), replace(replay.summary, checksum="old")
    return replace(replay.with_steps(steps), origin=origin, summary=summary)


def in_phase(kind):
    return lambda game: isinstance(game.journey.phase, kind)


def skilled(game):
    """Between fights, with two skills that could be kept."""
    skills = {(hero.hero_class, each) for hero in game.party.heroes for each in hero.skills}
    lasting = [each for each in skills if not game.content.skills[each[1]].is_one_time]
    return game.battle is None and len(lasting) >= len(game.party.kept) + 2


def mutations(data, count, seed=0):
    """Damaged copies of some bytes."""
    dice = random.Random(seed)
    for _ in range(count):
        at = dice.randrange(len(data))
        yield dice.choice(
            [
                data[:at],
                data[:at] + dice.randbytes(1) + data[at + 1 :],
                data[:at] + data[at + dice.randrange(1, 40) :],
            ]
        )


def edits(data, count, seed=0):
    """Copies of some JSON, each well formed but with one value changed."""
    dice = random.Random(seed)
    strange = [None, True, -1, 0, 1, 7, 10**6, 10**30, 0.5, "", "fire", "frog", [], [0], {}]
    for _ in range(count):
        document = json.loads(data)
        parent, key = dice.choice(list(_places(document)))
        parent[key] = dice.choice(strange)
        yield json.dumps(document, separators=(",", ":")).encode()


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
