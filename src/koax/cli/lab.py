"""The options, worker pools and output that the lab's commands share."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from koax.cli.common import fail, print_json
from koax.cli.installation import needing_lab_extra
from koax.cli.jobs import bot_sources

if TYPE_CHECKING:
    from koax.lab.worker_pool import WorkerPool

MOST_WORKERS = 61 if sys.platform == "win32" else 512
INTERRUPTED = 130

Runs = Annotated[int, typer.Option(min=1, help="How many journeys or fights.")]
BOT_HELP = "random, novice, greedy, search, or your own as module:Class."
HANDS_HELP = "perfect, or human: in a Hunt it reacts after 300 ms, and misses some warnings."
USUAL_HANDS = "human for novice, or else perfect"
Bot = Annotated[str, typer.Option(help=BOT_HELP)]
Hands = Annotated[str | None, typer.Option(help=HANDS_HELP, show_default=USUAL_HANDS)]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the rows as CSV.")]


@dataclass(frozen=True, kw_only=True)
class PoolOptions:
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_WORKERS, help="Processes.", show_default="one a core"),
    ] = None
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Work on the Dask cluster of this scheduler."),
    ] = None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(f"Cannot write {str(path)!r}: {error.strerror}")


def check_writable(*paths: Path | None) -> None:
    """Find out before the work, and leave a file that exists as it is."""
    for path in filter(None, paths):
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            existed = path.exists()
            path.open("ab").close()
            if not existed:
                path.unlink()


def write_text(path: Path, text: str) -> None:
    with _writing(path):
        path.write_bytes(text.encode())


@contextmanager
def working(options: PoolOptions, most: int = MOST_WORKERS) -> Iterator[WorkerPool]:
    """A pool whose progress shows on a terminal's standard error."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from koax.bots.loading import BotError
    from koax.lab.worker_pool import LabError

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("starting", total=None)

    def show(label: str, done: int, total: int) -> None:
        if not done:
            bar.reset(task, description=label, total=total)
        bar.update(task, completed=done)

    try:
        # What a bot prints must not end up among the results.
        with _open_pool(options, most) as pool, redirect_stdout(sys.stderr), bar:
            pool.progress = show
            yield pool
    except (LabError, BotError) as error:
        fail(error)


def _open_pool(options: PoolOptions, most: int) -> AbstractContextManager[WorkerPool]:
    from koax.lab.worker_pool import local_pool, usable_cores

    workers, scheduler = options.workers, options.scheduler
    if scheduler is None:
        return local_pool(min(most, MOST_WORKERS, workers or usable_cores()))
    if workers is not None:
        raise typer.BadParameter("a cluster has workers of its own", param_hint="--workers")
    if not scheduler.strip():
        raise typer.BadParameter("it is empty", param_hint="--scheduler")
    with needing_lab_extra("--scheduler"):
        from koax.lab.dask_pool import dask_pool
    return dask_pool(scheduler, bot_sources)


@contextmanager
def told(summary: object, as_json: bool, print_text: Callable[[], None]) -> Iterator[None]:
    """Print after the files are written, so that a closed pipe or a full disk costs only one."""
    try:
        yield
    finally:
        if as_json:
            print_json(summary)
        else:
            print_text()


def finish(pool: WorkerPool) -> None:
    if pool.interrupted:
        typer.echo("Interrupted: this is what had been finished.", err=True)
        raise typer.Exit(INTERRUPTED)
