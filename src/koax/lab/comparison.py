"""Plays the same seeds under different conditions, and compares the win rates."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from koax.lab.estimates import SIGNIFICANCE, Estimate, chance_of_split, difference_in_wins, rate
from koax.lab.job import Job
from koax.lab.simulation import Results, Run, largest_batch, play_batch, simulate
from koax.lab.worker_pool import WorkerPool


class Comparison(Struct, frozen=True):
    runs: int
    a: Estimate
    b: Estimate
    difference: Estimate
    """B's win rate less A's."""
    only_a_won: int
    only_b_won: int
    runs_changed: int
    """Those that did not end in the very same state."""
    p_value: float
    more_than_noise: bool


def compare(pool: WorkerPool, first: Job, second: Job, runs: int) -> Comparison:
    pairs: list[tuple[Run, Run]] = []
    work = partial(play_pairs, first, second)
    with pool.until_interrupted():
        for batch in pool.share("pairs", work, runs, largest_batch(first)):
            pairs += batch
    differences = [b.won - a.won for a, b in pairs]
    only_a, only_b = differences.count(-1), differences.count(1)
    chance = chance_of_split(only_a, only_b)
    return Comparison(
        runs=len(pairs),
        a=rate(sum(a.won for a, _ in pairs), len(pairs)),
        b=rate(sum(b.won for _, b in pairs), len(pairs)),
        difference=difference_in_wins(only_a, only_b, len(pairs)),
        only_a_won=only_a,
        only_b_won=only_b,
        runs_changed=sum(a.checksum != b.checksum for a, b in pairs),
        p_value=chance,
        more_than_noise=chance < SIGNIFICANCE,
    )


def play_pairs(first: Job, second: Job, numbers: range) -> list[tuple[Run, Run]]:
    a_runs, b_runs = (play_batch(job, False, numbers)[0] for job in (first, second))
    return list(zip(a_runs, b_runs, strict=True))


def by_class(pool: WorkerPool, known: Results) -> dict[str, Estimate]:
    """Each class takes the first hero's place, and the rest of the party stays."""
    job = known.job
    classes = [hero.hero_class for hero in job.start(0).party.heroes]
    first, others = classes[0], job.heroes[1:] or classes[1:]
    jobs = {
        each: job if each == first else replace(job, heroes=(each, *others))
        for each in job.content.classes
    }
    return _win_rates(pool, known, jobs)


def by_oath(pool: WorkerPool, known: Results) -> dict[str, Estimate]:
    """Each oath is added by itself, on top of the job's own."""
    job = known.job
    other_oaths = (e.id for e in job.content.oaths.values() if e.optional and e.id not in job.oaths)
    return _win_rates(
        pool, known, {each: replace(job, oaths=(*job.oaths, each)) for each in other_oaths}
    )


def by_difficulty(pool: WorkerPool, known: Results) -> dict[str, Estimate]:
    job = known.job
    own = job.difficulty or job.content.standard_difficulty
    jobs = {
        each.id: job if each.id == own else replace(job, difficulty=each.id)
        for each in job.content.ladder
    }
    return _win_rates(pool, known, jobs)


def _win_rates(pool: WorkerPool, known: Results, jobs: dict[str, Job]) -> dict[str, Estimate]:
    played = (
        (name, known if job == known.job else simulate(pool, job, len(known.runs), label=name))
        for name, job in jobs.items()
    )
    return {name: results.win_rate for name, results in played if results.runs}
