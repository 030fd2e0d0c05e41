"""What a section of the audit is made of, and what it is given to work with."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from koax.lab.audit.sample import Sample
from koax.lab.audit.tables import Report
from koax.lab.job import Job
from koax.lab.worker_pool import WorkerPool

T = TypeVar("T")


class Context(NamedTuple):
    pool: WorkerPool
    job: Job
    runs: int

    def gather(self, label: str, task: Callable[[int], T], count: int) -> list[T]:
        """The results of `task` for the numbers below `count`, or those ready before Ctrl-C."""
        results: list[T] = []
        with self.pool.until_interrupted():
            for batch in self.pool.share(label, partial(_each, task), count, 1):
                results += batch
        return results


class Section(NamedTuple, Generic[T]):
    title: str
    report: Callable[[Context, list[T]], Report]
    """Is given what `measure` returned for each seed. It may gather further work of its own."""
    measure: Callable[[Sample], T] | None = None
    """Runs on a worker, where the sections share one `Sample` for each seed."""


def _each(task: Callable[[int], T], numbers: range) -> list[T]:
    return [task(number) for number in numbers]
