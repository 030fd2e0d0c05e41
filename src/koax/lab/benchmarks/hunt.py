"""How fast a Hunt runs: replayed, rolled back, and played by the bot."""

from msgspec.structs import replace

from koax.api import new_fight
from koax.bots.hunt import choose
from koax.content import load_content
from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Tick
from koax.core.messages import Command
from koax.core.setup import Setup
from koax.lab.benchmarks.measurement import Measurement, cost, seconds_per_call

HATCHLINGS = 4
ROLLBACK_TICKS = 8
STRETCH_TICKS = 600


def measure() -> list[Measurement]:
    start, commands = _busiest_stretch()
    ticks = [index for index, command in enumerate(commands) if isinstance(command, Tick)]
    mispredicted = commands[: ticks[ROLLBACK_TICKS - 1] + 1]
    replaying = seconds_per_call(lambda: _replay(start, commands), 5)
    rollback = seconds_per_call(lambda: _replay(start, mispredicted), 200)
    whole = seconds_per_call(_play_through, 2)
    return [
        Measurement(
            "Hunt replay, Salamander and four hatchlings", len(ticks) / replaying, "ticks/s", 20_000
        ),
        cost("Hunt rollback of 8 ticks", rollback * 1e3, "ms", 2),
        cost("Salamander fight, played by the bot", whole * 1e3, "ms"),
    ]


def _busiest_stretch() -> tuple[Game, list[Command]]:
    """The bot's play from when four hatchlings are out. They are made too tough to die."""
    content = load_content()
    hatchling = replace(content.enemies["hatchling"], health=10_000)
    tough = content.with_entries(enemies=[hatchling])
    game, dice = Game.start(tough, Setup("bench", fight="salamander")), Dice(0)
    hunt = game.battle
    assert isinstance(hunt, Hunt)
    hunt.beast.health //= 2
    while len(hunt.beast_states) <= HATCHLINGS:
        game.apply(choose(game, dice))
    start, commands = game.copy(), []
    while not game.over and game.tick < start.tick + STRETCH_TICKS:
        commands.append(choose(game, dice))
        game.apply(commands[-1])
    return start, commands


def _replay(start: Game, commands: list[Command]) -> None:
    game = start.copy()
    for command in commands:
        game.apply(command)


def _play_through() -> None:
    game, dice = new_fight("salamander", "bench"), Dice(0)
    while not game.over:
        game.apply(choose(game, dice))
