"""`python -m koax.client.app.benchmark PROBE CACHE [MOD]` prints what a probe measured, as JSON."""

import json
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from koax.client.app.home import Home
from koax.client.app.launch import begin
from koax.client.app.main_loop import App

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
LARGE = "@4k"
"""A probe whose name ends in this has the larger window."""


def probe(name: str, mods: list[Path], cache: Path) -> dict[str, float]:
    name, large, _rest = name.partition(LARGE)
    app, homes = App(size=ULTRA_HD if large else FULL_HD, language="en", cache=cache), list[Home]()
    begin(app, None, None, mods, homes.append)
    (home,) = homes
    try:
        app.step(0)
        if name == "menu":
            return {"seconds": time.process_time(), "shown_at": time.time()}
        # Imported late, so that the menu's time does not include them.
        from koax.client.app.benchmark import frames, memory

        if name == "memory":
            return memory.measure(home)
        # Other programs do not add to the processor time of the thread that makes the frames.
        if name == "first_duel":
            return frames.first_duel(home, time.thread_time)
        return frames.measure(home, name, time.thread_time)
    finally:
        home.close()
        app.close()


def main(name: str, cache: str, *mods: str) -> None:
    with TemporaryDirectory(prefix="koax-") as scratch:
        os.environ.update(KOAX_HOME=scratch, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        print(json.dumps(probe(name, list(map(Path, mods)), Path(cache))))


if __name__ == "__main__":
    main(*sys.argv[1:])
