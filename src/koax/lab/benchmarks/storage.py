"""What saving and replaying cost."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from koax.core.dice import Dice
from koax.core.setup import Setup
from koax.lab.benchmarks.figure import Figure, seconds_per_call
from koax.snapshot import dumps, loads
from koax.storage.playthrough import Playthrough
from koax.storage.replay import Playback
from koax.storage.store import Store

COMMANDS = 3000
FRAME = 1000 / 60


def measure() -> list[Figure]:
    with TemporaryDirectory() as folder, Store.open(Path(folder)) as store:
        playthrough = Playthrough.start(store, Setup("storage"))
        game, dice = playthrough.game, Dice(0)
        saves: list[float] = []
        while len(saves) < COMMANDS and not game.over:
            playthrough.recorder.apply(dice.pick(game.legal()))
            start = perf_counter()  # Not processor time: waiting for the disk is what counts.
            playthrough.save()
            saves.append((perf_counter() - start) * 1000)
    replay, data = playthrough.recorder.replay(), dumps(game)
    playback = Playback(replay)
    playback.seek(playback.length)
    seek = seconds_per_call(lambda: playback.seek(dice.roll(playback.length)), 20)
    return [
        Figure("Autosave, median", median(saves), "ms", higher_is_better=False),
        Figure("Autosave, 99th percentile", quantiles(saves, n=100)[-1], "ms", FRAME, False),
        Figure(
            "Loading a journey", seconds_per_call(lambda: loads(data), 5) * 1000, "ms", None, False
        ),
        Figure("Seeking in a replay", seek * 1000, "ms", higher_is_better=False),
        Figure(
            f"Replay of {len(saves)} commands", len(replay.to_bytes()) / 1000, "kB", None, False
        ),
    ]
