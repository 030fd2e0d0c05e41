"""How many journeys the greedy bot plays, and the cost of copying one in mid-Skirmish."""

from time import perf_counter, process_time

from msgspec import json

from koax.api import new_journey
from koax.bots import make_bot
from koax.content import Mod
from koax.core.game import Game
from koax.core.journey.commands import GoOn
from koax.core.skirmish.skirmish import Skirmish
from koax.lab.benchmarks.measurement import Measurement, cost, seconds_per_call
from koax.lab.job import Job
from koax.lab.simulation import Run, simulate
from koax.lab.worker_pool import local_pool

JOURNEYS = 60
LONG_RUN = 12
"""Maps: four whole crossings."""


def measure() -> list[Measurement]:
    reached, processor, alone = _play(workers=1)
    _, _, together = _play(workers=2)
    early, late = (
        seconds_per_call(mid_skirmish(depth).copy, 2000) * 1e6 for depth in (0, LONG_RUN)
    )
    return [
        Measurement(
            "Greedy journeys that reach the last boss, on one core", reached / processor, "/s", 3
        ),
        Measurement(
            "Greedy journeys on two cores, by the wall clock", alone / together, "times", 1.7
        ),
        cost("Copying a journey in mid-Skirmish, on the first map", early, "µs", 40),
        cost(f"Copying a journey in mid-Skirmish, after {LONG_RUN} maps", late, "µs", 40),
    ]


def _play(workers: int) -> tuple[int, float, float]:
    """How many journeys met the last boss, and the processor and wall time of them all."""
    job = Job()
    with local_pool(workers) as pool:
        simulate(pool, Job(seed="warming up"), 4 * workers)
        processor, wall = process_time(), perf_counter()
        runs = simulate(pool, job, JOURNEYS).runs
        reached = sum(_met_last_boss(job, run) for run in runs)
        return reached, process_time() - processor, perf_counter() - wall


def _met_last_boss(job: Job, run: Run) -> bool:
    last_bosses = job.content.crossing[-1].bosses.values()
    return run.won or any(run.wiped_by in fights for fights in last_bosses)


def mid_skirmish(depth: int) -> Game:
    """The first Skirmish that sees a second round after so many maps, by heroes who cannot lose."""
    figures = {"max_health": 1000, "defence": 1000, "wound_limit": 1000, "damage": 3 * depth}
    modifiers = [{"figure": figure, "add": add} for figure, add in figures.items()]
    oath = {"id": "deathless", "name": "Deathless", "modifiers": modifiers}
    mod = Mod("deathless", {"deathless.json": json.encode({"oaths": [oath]})})
    game = new_journey("bench", mods=[mod], oaths=["deathless"])
    journey, bot = game.journey, make_bot("greedy")
    assert journey is not None
    while not (journey.depth >= depth and isinstance(game.battle, Skirmish) and game.tick):
        game.apply(GoOn() if game.over else bot.choose(game))
    return game
