"""The client's frames, start and memory, at 1920×1080 and 3840×2160 with no screen.

Only the client may import pygame, so `koax.client.app.benchmark` does the measuring. Each probe
is a new process with a home of its own, and each fight starts with an empty art cache.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

from koax.lab.benchmarks.measurement import Measurement, cost
from koax.lab.benchmarks.skirmish import ZOMBIES, crowd

FIGHTS = {
    "duel": "Duel against a boss",
    "skirmish": "Skirmish, 4 heroes and 16 zombies",
    "hunt": "Hunt, the Salamander's second phase",
}
# The command line is imported first, as it is when a player starts the game.
PROBE = "import koax.cli, runpy; runpy.run_module('koax.client.app.benchmark', run_name='__main__')"


def measure() -> list[Measurement]:
    with TemporaryDirectory(prefix="koax-") as folder:
        scratch = Path(folder)
        figures = [*_frames(scratch), *_large_display(scratch), *start(scratch / "art")]
        if sys.platform != "win32":
            figures += _memory(scratch / "art")
        return figures


def start(cache: Path) -> Iterator[Measurement]:
    for state, target in (("empty cache", 4), ("warm", 1.5)):
        began, menu = time(), _probe("menu", cache)
        yield cost(f"Start to the menu, {state}: processor time", menu["seconds"], "s", target)
        yield cost(f"Start to the menu, {state}: by the clock", menu["shown_at"] - began, "s")


def _frames(scratch: Path) -> Iterator[Measurement]:
    mod = scratch / "crowd.json"
    mod.write_bytes(crowd(ZOMBIES))
    for fight, name in FIGHTS.items():
        frames = _probe(fight, scratch / fight, mod)
        yield cost(f"{name}: 99th-percentile frame", frames["p99"], "ms", 8)
        yield cost(f"{name}: median frame", frames["median"], "ms")
        yield cost(f"{name}: worst of {frames['frames']:,} frames", frames["worst"], "ms")
        yield cost(f"{name}: loading, empty cache", frames["loading"], "ms")


def _large_display(scratch: Path) -> Iterator[Measurement]:
    for fight, name in FIGHTS.items():
        frames = _probe(f"{fight}@4k", scratch / fight, scratch / "crowd.json")
        yield cost(f"{name}, 3840×2160: 99th-percentile frame", frames["p99"], "ms", 16)
    first = _probe("first_duel@4k", scratch / "first_duel")
    yield cost("From Begin to the prologue, 3840×2160, empty cache", first["prologue"], "s")
    yield cost("From there to the first Duel", first["duel"], "s", 1.5)


def _memory(cache: Path) -> Iterator[Measurement]:
    memory = _probe("memory", cache)
    name = f"Peak memory over ten journeys ({memory['screens']:,} screens)"
    yield cost(name, memory["peak"], "MB", 400)
    yield cost("Its growth over the last five", memory["peak"] - memory["halfway"], "MB", 20)


def _probe(name: str, cache: Path, *mods: Path) -> dict[str, float]:
    command = [sys.executable, "-c", PROBE, name, *map(str, (cache, *mods))]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    found: dict[str, float] = json.loads(output.splitlines()[-1])
    return found
