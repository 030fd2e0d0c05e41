"""What saving and replaying cost."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4

from koax.api import new_journey
from koax.bots import make_bot
from koax.core.dice import Dice
from koax.core.journey.commands import Leave
from koax.core.journey.statistics import Statistics
from koax.core.setup import Setup
from koax.lab.benchmarks.measurement import Measurement, cost, seconds_per_call
from koax.snapshot import dumps, loads
from koax.storage.journey_record import JourneyRecord, Route
from koax.storage.playthrough import Playthrough
from koax.storage.replay import Playback, Recorder
from koax.storage.saves import SaveInfo
from koax.storage.store import Store

COMMANDS = 3000
FRAME = 1000 / 60
FEW, MANY = 3, 2000
ROUNDS = 15


def measure() -> list[Measurement]:
    return [*_one_journey(), *_growth()]


def _one_journey() -> list[Measurement]:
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
        cost("Autosave, median", median(saves), "ms"),
        cost("Autosave, 99th percentile", quantiles(saves, n=100)[-1], "ms", FRAME),
        cost("Loading a journey", seconds_per_call(lambda: loads(data), 5) * 1000, "ms"),
        cost("Seeking in a replay", seek * 1000, "ms"),
        cost(f"Replay of {len(saves)} commands", len(replay.to_bytes()) / 1000, "kB"),
    ]


def _growth() -> list[Measurement]:
    """The two players take turns, so that other work on the machine falls on both alike."""
    journeys = [Recorder(new_journey(f"past {number}")) for number in range(FEW)]
    records = [*map(_play, journeys)]
    times: dict[int, dict[str, list[float]]] = {FEW: defaultdict(list), MANY: defaultdict(list)}
    with TemporaryDirectory() as folder:
        for count in times:
            _fill(Path(folder, str(count)), journeys, records, count)
        for _ in range(ROUNDS):
            for count, steps in times.items():
                _one_sitting(Path(folder, str(count)), steps)
    figures = []
    for step, target in (("Starting", 2), ("Leaving Charon", 2), ("Records", None), ("Closing", 2)):
        few, many = median(times[FEW][step]), median(times[MANY][step])
        figures += [
            cost(f"{step}, storage's part, after {MANY:,} journeys", many, "ms"),
            cost(f"  against {FEW} journeys", many / few, "times", target),
        ]
    return figures


def _play(recorder: Recorder) -> JourneyRecord:
    game, route, bot = recorder.game, Route.starting(recorder.game), make_bot("greedy", "past")
    while not game.over and not game.wipes:
        battle = game.battle
        route.follow(game, recorder.apply(bot.choose(game)), battle)
    return JourneyRecord.of(game, route)


def _fill(folder: Path, journeys: list[Recorder], records: list[JourneyRecord], count: int) -> None:
    """Every journey has its record. A third count as won, and a tenth were set aside."""
    replays = [each.replay() for each in journeys]
    with Store.open(folder) as store:
        for number in range(count):
            key, recorder = uuid4().hex, journeys[number % FEW]
            replay, record = replays[number % FEW], records[number % FEW]
            changes = dict(store.replays.changes_to_keep(key, replay, 600, record=record))
            if number % 10 == 0:
                info = SaveInfo.of(recorder.game, key, 600, key)
                changes |= store.saves.changes_to_save(info, recorder, Statistics(), None, None)
            store.database.write(changes)
            store.profile.victories += [key] if number % 3 == 0 else []
        store.commit({})


def _one_sitting(folder: Path, times: dict[str, list[float]]) -> None:
    @contextmanager
    def timed(step: str) -> Iterator[None]:
        start = perf_counter()
        yield
        times[step].append((perf_counter() - start) * 1000)

    with timed("Starting"):  # And what the main menu asks.
        store = Store.open(folder)
        store.saves.autosave()
        store.saves.list(1)
    playthrough = Playthrough.start(store, Setup("storage"))
    with timed("Leaving Charon"):
        playthrough.apply(Leave())
    with timed("Records"):  # A page of both lists, and the rows that fit on the screen.
        store.replays.ids(51)
        for each in store.replays.ids(51, journeys_only=True)[:7]:
            store.replays.info(each)
    with timed("Closing"):
        store.close()
