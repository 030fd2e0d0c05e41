"""`koax sim`: lets a bot play many journeys or fights, with no window."""

from __future__ import annotations

from enum import StrEnum, auto
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from koax.cli import lab
from koax.cli.common import Json, Mods
from koax.cli.installation import needing_lab_extra
from koax.cli.jobs import JobOptions
from koax.cli.situation import note_on_boss

if TYPE_CHECKING:
    from koax.lab.study import Study

RUNS_A_PAIR = 20
WORST_ENCOUNTERS = 5


class By(StrEnum):
    CLASS = auto()
    OATH = auto()
    DIFFICULTY = auto()


def sim(
    *,
    runs: lab.Runs = 100,
    bot: lab.Bot = "greedy",
    hands: lab.Hands = None,
    options: JobOptions,
    mods: Mods = None,
    max_wipes: Annotated[int, typer.Option(min=1, help="A journey stops at this many wipes.")] = 1,
    by: Annotated[
        list[By] | None,
        typer.Option(help="Play the seeds again with each class, oath or difficulty."),
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a replay of each run here.")
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="Measure everything, and write it with charts."),
    ] = None,
    pairs: Annotated[
        int | None,
        typer.Option(
            min=0,
            help="For the report: paired fights of each kind for each card, skill and item.",
            show_default=f"one for {RUNS_A_PAIR} runs",
        ),
    ] = None,
    csv: lab.Csv = None,
    pool_options: lab.PoolOptions,
    as_json: Json = False,
) -> None:
    """Let a bot play many journeys or fights."""
    from koax.lab.comparison import by_class, by_difficulty, by_oath
    from koax.lab.csv_export import runs_as_csv
    from koax.lab.simulation import simulate
    from koax.lab.study import Study
    from koax.lab.weighing import subjects_of, weigh

    job = replace(options.job(bot, hands, mods), max_wipes=max_wipes)
    if max_wipes > 1 and job.fight is not None:
        raise typer.BadParameter("a single fight ends at its first wipe", param_hint="--max-wipes")
    if report:
        with needing_lab_extra("--report"):
            from koax.lab.report.page import render
        by = [By.CLASS, By.OATH, *(by or ())]
        pairs = -(-runs // RUNS_A_PAIR) if pairs is None else pairs
    elif pairs is not None:
        raise typer.BadParameter("it goes with --report", param_hint="--pairs")
    if csv and report and realpath(csv) == realpath(report):
        raise typer.BadParameter("it names the same file as --report", param_hint="--csv")
    lab.check_writable(report, csv, record and record / "replay")

    with lab.working(pool_options, lab.MOST_WORKERS if by else runs) as pool:
        study = Study(simulate(pool, job, runs, record))
        if by and By.CLASS in by:
            study.by_class = by_class(pool, study.results)
        if by and By.OATH in by:
            study.by_oath = by_oath(pool, study.results)
        if by and By.DIFFICULTY in by:
            study.by_difficulty = by_difficulty(pool, study.results)
        if pairs:
            # The report weighs everything, so each thing is given to a class that can use it.
            fresh = replace(job, fresh=True, heroes=(), cards=(), oaths=(), boons=(), relics=())
            study.weights = weigh(pool, fresh, subjects_of(job.content), pairs)
    study.interrupted = pool.interrupted

    with lab.told(study.summary(), as_json, lambda: _print_study(study)):
        if csv:
            lab.write_text(csv, runs_as_csv(study.results.runs))
        if report and study.results.runs:
            lab.write_text(report, render(study, mods or ()))
    lab.finish(pool)


def _print_study(study: Study) -> None:
    results, job = study.results, study.results.job
    what = "journeys with no wipe" if job.fight is None else "fights"
    typer.echo(
        f"{job.bot} won {results.wins:,} of {len(results.runs):,} {what}: "
        f"{results.win_rate.as_rate()}, with its 95% interval"
    )
    for what, each in (("Turns", results.turns), ("Damage taken", results.damage_taken)):
        if job.fight and each:
            typer.echo(f"{what} in a fight: {each.value:.1f} ({each.low:.1f} to {each.high:.1f})")
    if note := note_on_boss(job):
        typer.echo(note)
    if job.max_wipes > 1:
        typer.echo(f"With or without wipes, it won {sum(run.finished for run in results.runs):,}.")
    for title, rates in (
        ("Crossed, of those that came to it", results.by_map()),
        ("With each class in the first hero's place", study.by_class),
        ("Under each oath", study.by_oath),
        ("At each difficulty", study.by_difficulty),
    ):
        if rates:
            typer.echo(f"\n{title}:")
        for name, estimate in rates.items():
            typer.echo(f"  {name:<26}{estimate.as_rate()} of {estimate.count:,}")
    if results.totals.wipes:
        typer.echo("\nMost wipes:")
    for encounter, wipes in results.totals.wipes.most_common(WORST_ENCOUNTERS):
        typer.echo(f"  {encounter:<26}{wipes:,}")
