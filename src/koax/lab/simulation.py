"""Plays a job's runs with its bot, and keeps one row of results for each."""

from functools import partial
from pathlib import Path

from msgspec import Struct, field

from koax.lab.estimates import Estimate, rate
from koax.lab.intervals import mean
from koax.lab.job import Job
from koax.lab.totals import Totals, Watcher
from koax.lab.worker_pool import LabError, WorkerPool
from koax.storage.paths import write_atomically
from koax.storage.recorder import Recorder
from koax.storage.replay_file import SUFFIX

FIGHTS_A_BATCH = 200
JOURNEYS_A_BATCH = 2


class Run(Struct, frozen=True, gc=False):
    seed: str
    won: bool
    """A fight won, or a journey won with no wipe."""
    finished: bool
    """Won, however many wipes it took."""
    wipes: int
    maps_crossed: int
    """Before the first wipe."""
    wiped_by: str
    """The encounter of the first wipe, if there was one."""
    fights: int
    turns: int
    damage_dealt: int
    damage_taken: int
    checksum: str

    def replay_name(self, number: int) -> str:
        """A seed is any text, so it stays out of paths. The checksum keeps other jobs' files."""
        return f"{number:05}-{self.checksum[:12]}{SUFFIX}"


class Results(Struct):
    job: Job
    runs: list[Run] = []
    totals: Totals = field(default_factory=Totals)

    @property
    def wins(self) -> int:
        return sum(run.won for run in self.runs)

    @property
    def win_rate(self) -> Estimate:
        return rate(self.wins, len(self.runs))

    @property
    def turns(self) -> Estimate | None:
        return mean(run.turns for run in self.runs)

    @property
    def damage_taken(self) -> Estimate | None:
        """By the whole party, in a run. It tells apart fights that are nearly always won."""
        return mean(run.damage_taken for run in self.runs)

    def by_map(self) -> dict[str, Estimate]:
        """Of the parties that came to each map unbeaten, the share that crossed it so."""
        crossed, crossing = [run.maps_crossed for run in self.runs], self.job.content.crossing
        first = next((depth for depth, each in enumerate(crossing) if each.id == self.job.map), 0)
        return {
            map_definition.id: rate(sum(each > depth for each in crossed), arrived)
            for depth, map_definition in enumerate(crossing[first:], first)
            if self.job.fight is None and (arrived := sum(each >= depth for each in crossed))
        }


def simulate(
    pool: WorkerPool, job: Job, runs: int, record: Path | None = None, label: str = ""
) -> Results:
    """Replays are written here, in `record`, since a worker may be on another machine."""
    results = Results(job)
    work = partial(play_batch, job, record is not None)
    largest = JOURNEYS_A_BATCH if record else largest_batch(job)
    with pool.until_interrupted():
        for rows, totals, replays in pool.share(label or job.bot, work, runs, largest):
            if record:
                for number, (run, data) in enumerate(
                    zip(rows, replays, strict=True), len(results.runs)
                ):
                    _write_replay(record / run.replay_name(number), data)
            results.runs += rows
            results.totals.add(totals)
    return results


def _write_replay(path: Path, replay: bytes) -> None:
    try:
        write_atomically(path, replay)
    except OSError as error:
        raise LabError(f"Cannot write {str(path)!r}: {error.strerror}") from error


def largest_batch(job: Job) -> int:
    return JOURNEYS_A_BATCH if job.fight is None or job.map else FIGHTS_A_BATCH


def play_batch(job: Job, record: bool, numbers: range) -> tuple[list[Run], Totals, list[bytes]]:
    rows, total, replays = [], Totals(), []
    for number in numbers:
        game = job.start(number)
        recorder = Recorder(game) if record else None
        watcher = Watcher(game, recorder.apply if recorder else game.apply)
        job.make_bot(game.setup.seed).play(game, watcher.apply, job.max_wipes)
        totals = watcher.totals
        maps_reached = game.journey.depth + 1 if game.journey else 0
        crossed, wiped_by = watcher.first_wipe or (maps_reached, "")
        rows.append(
            Run(
                seed=game.setup.seed,
                won=game.won and not game.wipes,
                finished=game.won,
                wipes=game.wipes,
                maps_crossed=crossed,
                wiped_by=wiped_by,
                fights=totals.lengths.total(),
                turns=sum(turns * fights for (_, turns), fights in totals.lengths.items()),
                damage_dealt=totals.dealt.total(),
                damage_taken=totals.suffered.total(),
                checksum=game.checksum(),
            )
        )
        total.add(totals)
        if recorder:
            replays.append(recorder.replay().to_bytes())
    return rows, total, replays
