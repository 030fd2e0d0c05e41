"""A worker pool on a Dask cluster. Its workers need the same version of Koax, and no files."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import distributed

from koax.lab.bot_code import Sources, with_sources
from koax.lab.worker_pool import LabError, WorkerPool

SECONDS_TO_CONNECT = 10


@contextmanager
def dask_pool(address: str, bot_sources: Sources | None = None) -> Iterator[WorkerPool]:
    """Dask itself runs again whatever a lost worker had, or had finished."""
    # A lost connection is told in one line below, which the client would bury in tracebacks.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    connect: Any = distributed.Client  # It has no types.
    try:
        client = connect(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LabError(f"No Dask scheduler answers at {address!r}: {error}") from error

    def threads() -> int:
        # Asked each time, since workers may come and go.
        return max(1, sum(client.nthreads().values()))

    def submit(work: Callable[[range], object], numbers: range) -> object:
        return client.submit(partial(with_sources, bot_sources or {}, work), numbers, pure=False)

    with client:
        try:
            yield WorkerPool(submit, threads)
        except (distributed.KilledWorker, OSError) as error:
            raise LabError(f"The cluster could not finish the work: {error}") from error
