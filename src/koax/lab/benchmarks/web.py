"""The site in Chromium with no window, at 1920×1080: its download, start, frames and memory.

The scripts that play are the desktop benchmark's own, run by the page's Python.
"""

import json
import pickle
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from koax.bots import make_bot
from koax.lab.benchmarks.client import FIGHTS
from koax.lab.benchmarks.measurement import CannotMeasure, Measurement, cost
from koax.lab.benchmarks.skirmish import ZOMBIES, crowd
from koax.lab.chromium import chromium, find_chromium
from koax.snapshot import loads
from koax.website.build import build_site
from koax.website.downloads import CannotBuild
from koax.website.local_server import serving
from koax.website.location import built_site, site_folder

JOURNEYS = 5
FULL_HD, SMALL = {"width": 1920, "height": 1080}, {"width": 960, "height": 540}
IMPORTS = """
import json, pathlib, pickle, time
import koax
from koax.client.app.benchmark import frames, memory
from koax.client.app.web_start import homes

(home,) = homes
"""
ADD_CROWD = """
pathlib.Path("/koax/mods").mkdir(exist_ok=True)
pathlib.Path("/koax/mods/crowd.json").write_bytes({crowd!r})
home.store.enable_mods(["crowd"])
"""
DOWNLOADED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
HELD = "koax.python._module.HEAPU8.length + koax.heldBytes()"
HEAPS = ("usedSize", "embedderHeapUsedSize", "backingStorageSize")
"""JavaScript's objects, the browser's own, and buffers such as Python's files."""


def measure() -> Iterator[Measurement]:
    if find_chromium() is None:
        raise CannotMeasure("This needs Chromium. Install it, or name it in KOAX_CHROMIUM.")
    try:
        if built_site() is None:
            build_site(site_folder())
    except CannotBuild as error:
        raise CannotMeasure(error) from error
    with (
        TemporaryDirectory(prefix="koax-") as profile,
        serving(site_folder()) as server,
        chromium(Path(profile), viewport=FULL_HD) as browser,
    ):
        page = browser.pages[0]
        yield from _start(page, server.url)
        _run(page, IMPORTS)
        yield from _memory(page)
        yield from _frames(page)


def _start(page: Any, url: str) -> Iterator[Measurement]:
    began = perf_counter()
    page.goto(url)
    page.evaluate("stepFrames(0, 0)")
    seconds = perf_counter() - began
    if page.is_visible("#cover"):
        raise CannotMeasure(page.inner_text("#status"))
    yield cost("Downloaded before the menu", page.evaluate(DOWNLOADED) / 1e6, "MB", 10)
    yield cost("From loopback to the menu, empty cache: by the clock", seconds, "s", 6)


def _memory(page: Any) -> Iterator[Measurement]:
    """Python's heap, the canvases and the page's heaps, at the menu after each journey."""
    devtools, held = page.context.new_cdp_session(page), []
    _resize(page, SMALL)  # With no graphics card, that saves most of the time.
    _run(page, "home.app.settings.lessons_done = [*frames.SCRIPTS, 'charon']")
    for number in range(JOURNEYS):
        _play_journey(page, str(number))
        page.evaluate("stepFrames(5, 100)")
        for _round in range(2):  # The browser's own objects go only after their JavaScript has.
            devtools.send("HeapProfiler.collectGarbage")
        usage = devtools.send("Runtime.getHeapUsage")
        held.append((page.evaluate(HELD) + sum(usage.get(each, 0) for each in HEAPS)) / 1e6)
    yield cost("Memory after five journeys, at 960×540", held[-1], "MB")
    yield cost("Its growth over the last three", held[-1] - held[1], "MB", 20)


def _play_journey(page: Any, seed: str) -> None:
    """The bot thinks out here. In the page its caches would be counted, and a player has none."""
    _run(page, f"home.start(koax.Setup({seed!r}))")
    game = loads(bytes.fromhex(_run(page, "koax.dumps(home.session.game).hex()")))
    bot, commands = make_bot("greedy", seed), []
    while not (game.over or game.wipes):
        commands.append(bot.choose(game))
        game.apply(commands[-1])
    _run(page, f"commands = iter(pickle.loads({pickle.dumps(commands)!r}))")
    _run(page, "memory.play_on(home, lambda _game: next(commands))")


def _frames(page: Any) -> Iterator[Measurement]:
    """Up to handing each frame's commands to the page, which is closed before it draws them."""
    _resize(page, FULL_HD)
    _run(page, ADD_CROWD.format(crowd=crowd(ZOMBIES)))
    for fight, name in FIGHTS.items():
        found = _run(page, f"json.dumps(frames.measure(home, {fight!r}, time.perf_counter))")
        frames = json.loads(found)
        yield cost(f"{name}: Python's 99th percentile", frames["p99"], "ms", 12)
        yield cost(f"{name}: median of {frames['frames']:,}", frames["median"], "ms")


def _resize(page: Any, size: dict[str, int]) -> None:
    page.set_viewport_size(size)
    while _run(page, "home.app.canvas.size[0]") != size["width"]:
        page.evaluate("stepFrames(1, 100)")


def _run(page: Any, code: str) -> Any:
    return page.evaluate("code => koax.python.runPython(code)", code)
