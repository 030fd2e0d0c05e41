"""How fast a Skirmish is previewed, resolved, copied and played by the bot."""

from msgspec import json

from koax.api import new_fight
from koax.bots.skirmish import choose
from koax.content import Mod
from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.skirmish.messages import Commit
from koax.core.skirmish.preview import preview
from koax.core.skirmish.skirmish import Skirmish
from koax.lab.benchmarks.measurement import Measurement, cost, seconds_per_call

HEROES = ("frog", "mage", "warrior", "archer")
ZOMBIES = 16
MIX = ("walker", "runner", "walker", "spitter", "bloater", "brute", "walker", "torchbearer")
FIGHTS = 20


def measure() -> list[Measurement]:
    usual, tenfold = planned_round(ZOMBIES), planned_round(10 * ZOMBIES)
    skirmish = usual.battle
    assert isinstance(skirmish, Skirmish)
    previewing = seconds_per_call(lambda: preview(skirmish), 50)
    small = seconds_per_call(lambda: usual.copy().apply(Commit()), 100)
    large = seconds_per_call(lambda: tenfold.copy().apply(Commit()), 20)
    whole = seconds_per_call(_play_fights, 2) / FIGHTS
    return [
        cost("Skirmish preview, 4 heroes and 16 zombies", previewing * 1e3, "ms", 8),
        cost("Skirmish round, 16 zombies", small * 1e3, "ms"),
        cost("Skirmish round, ten times the zombies", large / small, "times", 20),
        cost("Skirmish, played by the bot", whole * 1e3, "ms"),
    ]


def crowd(zombies: int) -> bytes:
    """A mod's file. Its encounter "crowd" puts four heroes in the midst of a horde."""
    width, height = (12, 7) if zombies == ZOMBIES else (24, 16)
    ground = ["." * 5 + "Z" * (width - 5)] * height
    ground[2:6] = ["...H." + "Z" * (width - 5)] * 4
    # An encounter lists the horde for three heroes.
    horde = [MIX[index % len(MIX)] for index in range(zombies * 3 // len(HEROES))]
    entry = {"kind": "skirmish", "id": "crowd", "name": "Crowd", "ground": ground, "horde": horde}
    return json.encode({"encounters": [entry]})


def planned_round(zombies: int) -> Game:
    """The crowd, with every action of the heroes declared."""
    mod = Mod("crowd", {"crowd.json": crowd(zombies)})
    game = new_fight("crowd", "bench", heroes=HEROES, mods=[mod])
    assert game.battle is not None
    assert len(game.battle.fighters) == len(HEROES) + zombies
    while not isinstance(command := choose(game, Dice(0)), Commit):
        game.apply(command)
    return game


def _play_fights() -> None:
    for seed in range(FIGHTS):
        game, dice = new_fight("skirmish", str(seed)), Dice(0)
        while not game.over:
            game.apply(choose(game, dice))
