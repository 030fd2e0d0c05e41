"""The options, worker pools and output that the lab's commands share."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from msgspec.structs import replace

from koax.cli.common import checked_mods, fail, print_json
from koax.cli.situation import parse_hero, recorded_job
from koax.core.setup_checks import SetupError, unknown_name

if TYPE_CHECKING:
    from koax.lab.job import Job
    from koax.lab.worker_pool import WorkerPool

MOST_WORKERS = 61 if sys.platform == "win32" else 512
INTERRUPTED = 130

_bot_sources: dict[str, bytes] = {}
"""The files of the outside bots that this command has loaded, for a cluster's workers."""

Runs = Annotated[int, typer.Option(min=1, help="How many journeys or fights.")]
Seed = Annotated[str, typer.Option(help="Any text. Runs have the seeds S, S/1, S/2 and so on.")]
BOT_HELP = "random, novice, greedy, search, or your own as module:Class."
HANDS_HELP = "perfect, or human: in a Hunt it reacts after 300 ms, and misses some warnings."
USUAL_HANDS = "human for novice, or else perfect"
Bot = Annotated[str, typer.Option(help=BOT_HELP)]
Hands = Annotated[str | None, typer.Option(help=HANDS_HELP, show_default=USUAL_HANDS)]
Menace = Annotated[
    int | None, typer.Option(min=0, max=1000, help="Steps of danger, for a single fight.")
]
Heroes = Annotated[
    list[str] | None,
    typer.Option(
        "--hero",
        help='A class, or a whole hero: "frog deck=A,B,C,D skills=A,B equipment=A mana_dice=A '
        'health=N wounds=N xp=N". Can be repeated.',
    ),
]
Boons = Annotated[
    list[str] | None,
    typer.Option("--boon", help="A status that every hero has in a single fight. Can be repeated."),
]
Relics = Annotated[
    list[str] | None, typer.Option("--relic", help="A relic that the party holds. Can be repeated.")
]
Coins = Annotated[int | None, typer.Option(min=0, help="The party's purse at the start.")]
FromReplay = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Take the fight, party and menace out of this replay."),
]
FightNumber = Annotated[
    int | None, typer.Option(min=1, help="Which fight of the replay.", show_default="the last")
]
Oaths = Annotated[list[str] | None, typer.Option("--oath", help="An oath. Can be repeated.")]
Difficulty = Annotated[
    str | None,
    typer.Option(help="gentle, standard, or hard_1 to hard_10.", show_default="standard"),
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=MOST_WORKERS, help="Processes.", show_default="one a core")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Work on the Dask cluster of this scheduler.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the rows as CSV.")]


def refuse_unknown(name: str, known: Iterable[str], what: str, option: str) -> NoReturn:
    raise typer.BadParameter(unknown_name(what, name, known), param_hint=option)


def make_job(
    seed: str,
    bot: str,
    fight: str | None,
    mods: list[Path] | None,
    *,
    hands: str | None = None,
    menace: int | None = None,
    heroes: list[str] | None = None,
    oaths: list[str] | None = None,
    difficulty: str | None = None,
    boons: list[str] | None = None,
    relics: list[str] | None = None,
    coins: int | None = None,
    from_replay: Path | None = None,
    fight_number: int | None = None,
    max_wipes: int = 1,
    fight_optional: bool = False,
) -> Job:
    """The job that these options describe. Those that are given override a replay's.

    `fight_optional` is for a command that picks fights of its own when none is named.
    """
    from koax.lab.job import Job

    if fight_number and not from_replay:
        raise typer.BadParameter("it goes with --from-replay", param_hint="--fight-number")
    start = recorded_job(from_replay, fight_number) if from_replay else Job()
    job = replace(
        start,
        seed=seed,
        bot=bot,
        hands=hands,
        fight=start.fight if fight is None else fight,
        menace=start.menace if menace is None else menace,
        heroes=tuple(map(parse_hero, heroes or ())) or start.heroes,
        oaths=tuple(oaths or start.oaths),
        difficulty=difficulty,
        boons=tuple(boons or start.boons),
        relics=tuple(relics or start.relics),
        coins=start.coins if coins is None else coins,
        max_wipes=max_wipes,
        mods=tuple(mod.without_art() for mod in checked_mods(mods, start.mods)),
    )
    _check_bot(job)
    if fight_optional and job.fight is None:
        _check_setup(replace(job, fight=next(iter(job.content.encounters))))
    else:
        _check_setup(job)
    return job


def _check_bot(job: Job) -> None:
    from koax.bots import BOTS, HANDS
    from koax.bots.loading import BotError
    from koax.lab.bot_code import local_sources

    if job.hands is not None and job.hands not in HANDS:
        refuse_unknown(job.hands, HANDS, "kind of hands", "--hands")
    if ":" in job.bot:
        try:
            with redirect_stdout(sys.stderr):
                _bot_sources.update(local_sources(job.bot))
        except BotError as error:
            fail(error)
    elif job.bot not in BOTS:
        message = f"{unknown_name('bot', job.bot, BOTS)} Name one of your own as module:Class."
        raise typer.BadParameter(message, param_hint="--bot")


def _check_setup(job: Job) -> None:
    """Stop at whatever is wrong with a job, before any worker meets it."""
    from koax.core.messages import Rejected
    from koax.text.refusals import refusal

    if job.menace and job.fight is None:
        raise typer.BadParameter("it goes with --fight", param_hint="--menace")
    if job.max_wipes > 1 and job.fight is not None:
        raise typer.BadParameter("a single fight ends at its first wipe", param_hint="--max-wipes")
    try:
        job.start(0)
    except SetupError as error:
        raise typer.BadParameter(str(error)) from None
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
        with _open_pool(workers, scheduler, most) as pool, redirect_stdout(sys.stderr), bar:
            pool.progress = show
            yield pool
    except (LabError, BotError) as error:
        fail(error)


def _open_pool(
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
    return dask_pool(scheduler, _bot_sources)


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
