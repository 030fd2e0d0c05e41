"""Runs batches of work in this process, in a pool of processes, or on a Dask cluster.

Results come back in the order of their tasks, whoever finishes first. So nothing depends on how
the work is split, and what an interrupted job has is not biased towards the short runs.
"""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")
Progress = Callable[[str, int, int], None]
"""Is told what is being done, how much of it is done, and out of how much."""

TASKS_AHEAD = 8
"""For each worker: enough that none waits for a slow task, and few enough to cost no memory."""
OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Bots make millions of objects and few cycles: at Python's 700, collecting is 5% of a run."""


class LabError(Exception):
    """The work cannot go on. The message is meant for the user."""


class WorkerPool:
    """Works in this process. With `submit`, it hands the work to others."""

    def __init__(
        self, submit: Callable[..., Any] | None = None, size: Callable[[], int] = lambda: 1
    ) -> None:
        self._submit, self.size = submit, size
        self.progress: Progress = lambda label, done, total: None
        self.interrupted = False

    def share(
        self, label: str, work: Callable[[range], Result], count: int, largest: int
    ) -> Iterator[Result]:
        """Do `work` on the numbers below `count`, in batches of at most `largest`."""
        if self.interrupted:
            return
        step = max(1, min(largest, count // (TASKS_AHEAD * self.size())))
        batches = (range(start, min(count, start + step)) for start in range(0, count, step))
        self.progress(label, 0, count)
        for finished, result in enumerate(self._results(work, batches), 1):
            yield result
            self.progress(label, min(count, finished * step), count)

    @contextmanager
    def until_interrupted(self) -> Iterator[None]:
        """On Ctrl-C, leave the block with what has been gathered, and take on nothing more."""
        try:
            yield
        except KeyboardInterrupt:
            self.interrupted = True

    def _results(
        self, work: Callable[[range], Result], batches: Iterable[range]
    ) -> Iterator[Result]:
        if self._submit is None:
            yield from map(work, batches)
            return
        waiting: deque[Any] = deque()
        try:
            for batch in batches:
                waiting.append(self._submit(work, batch))
                if len(waiting) >= TASKS_AHEAD * self.size():
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except (BrokenExecutor, CancelledError) as error:
            raise LabError(f"The workers were lost: {error}") from error


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(workers: int) -> Iterator[WorkerPool]:
    if workers == 1:
        yield WorkerPool()
        return
    others = set(active_children())
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _become_worker)
    try:
        # A terminal sends Ctrl-C to every process. Workers inherit ignoring it from here.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(workers):
                pool.submit(int)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield WorkerPool(pool.submit, lambda: workers)
    finally:
        # What they are still doing, if anything, is no longer wanted.
        for worker in set(active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a bot prints must not end up among the results.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
