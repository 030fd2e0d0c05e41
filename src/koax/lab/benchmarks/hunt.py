"""How fast a Hunt runs: replayed, rolled back, and played by the bot."""

from koax.api import new_fight
from koax.bots.hunt import choose
from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Tick
from koax.core.messages import Command
from koax.lab.benchmarks.figure import Figure, seconds_per_call

HATCHLINGS = 4
ROLLBACK_TICKS = 8


def measure() -> list[Figure]:
    start, commands = _busiest_stretch()
    ticks = [index for index, command in enumerate(commands) if isinstance(command, Tick)]
    mispredicted = commands[: ticks[ROLLBACK_TICKS - 1] + 1]
    replaying = seconds_per_call(lambda: _replay(start, commands), 20)
    rollback = seconds_per_call(lambda: _replay(start, mispredicted), 200)
    whole = seconds_per_call(_play_through, 2)
    return [
        Figure(
            "Hunt replay, Salamander and four hatchlings", len(ticks) / replaying, "ticks/s", 20_000
        ),
        Figure("Hunt rollback of 8 ticks", rollback * 1e3, "ms", 2, higher_is_better=False),
        Figure("Salamander fight, played by the bot", whole * 1e3, "ms", higher_is_better=False),
    ]


def _busiest_stretch() -> tuple[Game, list[Command]]:
    """The longest run of a real fight throughout which four hatchlings are alive."""
    stretches: list[tuple[Game, list[Command]]] = []
    for seed in range(8):
        game, dice, inside = new_fight("salamander", str(seed)), Dice(0), False
        while not game.over:
            assert isinstance(game.battle, Hunt)
            was_inside, inside = inside, len(game.battle.prowlers) == 1 + HATCHLINGS
            if inside and not was_inside:
                stretches.append((game.copy(), []))
            command = choose(game, dice)
            if inside:
                stretches[-1][1].append(command)
            game.apply(command)
    return max(stretches, key=lambda stretch: len(stretch[1]))


def _replay(start: Game, commands: list[Command]) -> None:
    game = start.copy()
    for command in commands:
        game.apply(command)


def _play_through() -> None:
    game, dice = new_fight("salamander", "bench"), Dice(0)
    while not game.over:
        game.apply(choose(game, dice))
