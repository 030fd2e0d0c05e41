"""What `sim`, `compare` and `weigh` share: their options, their workers and their figures."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from koax.cli.common import checked_mods, fail, print_json

if TYPE_CHECKING:
    from koax.lab.job import Job
    from koax.lab.worker_pool import WorkerPool

MOST_WORKERS = 61 if sys.platform == "win32" else 512
INTERRUPTED = 130

Runs = Annotated[int, typer.Option(min=1, help="How many journeys or fights.")]
Seed = Annotated[str, typer.Option(help="Any text. Runs have the seeds S, S/1, S/2 and so on.")]
Bot = Annotated[str, typer.Option(help="random, greedy or search.")]
Menace = Annotated[int, typer.Option(min=0, max=1000, help="Steps of danger, with --fight.")]
Heroes = Annotated[
    list[str] | None, typer.Option("--hero", help="A class in the party. Can be repeated.")
]
Oaths = Annotated[list[str] | None, typer.Option("--oath", help="An oath. Can be repeated.")]
Workers = Annotated[
    int | None, typer.Option(min=1, max=MOST_WORKERS, help="Processes.", show_default="one a core")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Work on the Dask cluster of this scheduler.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the rows as CSV.")]


def refuse_unknown(name: str, known: Iterable[str], what: str, option: str) -> NoReturn:
    names = list(known)
    near = get_close_matches(name, names) or (names if len(names) < 10 else [])
    hint = f" Try {', '.join(near)}." if near else ""
    raise typer.BadParameter(f"there is no {what} {name!r}.{hint}", param_hint=option)


def make_job(
    seed: str,
    bot: str,
    fight: str | None,
    mods: list[Path] | None,
    *,
    menace: int = 0,
    heroes: list[str] | None = None,
    oaths: list[str] | None = None,
    max_wipes: int = 1,
) -> Job:
    """The job that these options describe."""
    from koax.lab.job import Job

    job = Job(
        seed=seed,
        bot=bot,
        fight=fight,
        menace=menace,
        heroes=tuple(heroes or ()),
        oaths=tuple(oaths or ()),
        max_wipes=max_wipes,
        mods=tuple(mod.without_art() for mod in checked_mods(mods)),
    )
    _check(job)
    return job


def _check(job: Job) -> None:
    """Stop at whatever is wrong with a job, before any worker meets it."""
    from koax.bots import BOTS
    from koax.core.messages import Rejected
    from koax.core.rules.encounter import FIGHT_KINDS
    from koax.text.refusals import refusal

    content = job.content
    fights = () if job.fight is None else (job.fight,)
    for names, known, what, option in (
        ((job.bot,), [*BOTS], "bot", "--bot"),
        (fights, [*FIGHT_KINDS, *content.encounters], "fight", "--fight"),
        (job.heroes, [*content.classes], "class", "--hero"),
        (job.oaths, [*content.oaths], "oath", "--oath"),
    ):
        for name in names:
            if name not in known:
                refuse_unknown(name, known, what, option)
    if job.menace and job.fight is None:
        raise typer.BadParameter("it goes with --fight", param_hint="--menace")
    if job.max_wipes > 1 and job.fight is not None:
        raise typer.BadParameter("a single fight ends at its first wipe", param_hint="--max-wipes")
    try:
        job.start(0)
    except Rejected as error:
        raise typer.BadParameter(refusal(error.reason)) from None


@contextmanager
def needing_the_extra(option: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        fail(
            f"{option} needs {error.name}. Add the lab extra from the source: pip install '.[lab]'"
        )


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
def working(
    workers: int | None, scheduler: str | None, most: int = MOST_WORKERS
) -> Iterator[WorkerPool]:
    """A crew whose progress shows on a terminal's standard error."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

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
        with _crew(workers, scheduler, most) as pool, bar:
            pool.progress = show
            yield pool
    except LabError as error:
        fail(error)


def _crew(
    workers: int | None, scheduler: str | None, most: int
) -> AbstractContextManager[WorkerPool]:
    from koax.lab.worker_pool import local_pool, usable_cores

    if scheduler is None:
        return local_pool(min(most, MOST_WORKERS, workers or usable_cores()))
    if workers is not None:
        raise typer.BadParameter("a cluster has workers of its own", param_hint="--workers")
    if not scheduler.strip():
        raise typer.BadParameter("it is empty", param_hint="--scheduler")
    with needing_the_extra("--scheduler"):
        from koax.lab.dask_pool import dask_pool
    return dask_pool(scheduler)


@contextmanager
def told(summary: object, as_json: bool, tell: Callable[[], None]) -> Iterator[None]:
    """Print after the files are written, so that a closed pipe or a full disk costs only one."""
    try:
        yield
    finally:
        if as_json:
            print_json(summary)
        else:
            tell()


def finish(pool: WorkerPool) -> None:
    if pool.interrupted:
        typer.echo("Interrupted: this is what had been finished.", err=True)
        raise typer.Exit(INTERRUPTED)
