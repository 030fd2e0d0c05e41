"""`koax audit`: do the game's choices matter?"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from koax.cli import lab
from koax.cli.common import Json, Mods, refuse_unknown
from koax.cli.installation import needing_lab_extra
from koax.cli.jobs import JobOptions, Seed
from koax.cli.situation import Difficulty, Heroes, Oaths

if TYPE_CHECKING:
    from koax.lab.audit.runner import Audit

FULL_RUNS = 1000
QUICK_RUNS = 40


def audit(
    sections: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SECTION]...",
            help="decisions, habits, rules, duels, skirmishes, hunts, "
            "danger, growth, cards, synergies, winners, "
            "classes, novelty or career.",
            show_default="all",
        ),
    ] = None,
    *,
    quick: Annotated[
        bool, typer.Option("--quick", help=f"For screening: the same as --runs {QUICK_RUNS}.")
    ] = False,
    runs: Annotated[
        int | None,
        typer.Option(
            min=2, help="Seeds. Every section grows with it.", show_default=str(FULL_RUNS)
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Of the decisions and habits, only this one. Can be repeated."
        ),
    ] = None,
    seed: Seed = "koax",
    bot: lab.Bot = "greedy",
    hands: Annotated[str, typer.Option(help=lab.HANDS_HELP)] = "human",
    heroes: Heroes = None,
    oaths: Oaths = None,
    difficulty: Difficulty = None,
    mods: Mods = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write the audit with charts.")
    ] = None,
    pool_options: lab.PoolOptions,
    as_json: Json = False,
) -> None:
    """Measure whether decisions, rules and builds matter, in the game or a mod."""
    from koax.lab.audit.runner import SECTIONS, run_audit

    for name in sections or ():
        if name not in SECTIONS:
            refuse_unknown(name, SECTIONS, "section", "SECTION")
    if only:
        sections = [*(sections or ()), *map(_section_of, only)]
    if quick and runs:
        raise typer.BadParameter("--quick sets the number of runs", param_hint="--runs")
    options = JobOptions(seed=seed, heroes=heroes, oaths=oaths, difficulty=difficulty)
    job = options.job(bot, hands, mods)
    if report:
        with needing_lab_extra("--report"):
            from koax.lab.report.audit_page import render_audit
    lab.check_writable(report)

    with lab.working(pool_options) as pool:
        size = runs or (QUICK_RUNS if quick else FULL_RUNS)
        found = run_audit(pool, job, size, sections or SECTIONS, frozenset(only or ()))
    with lab.told(found, as_json, lambda: _tell(found)):
        if report and found.sections:
            lab.write_text(report, render_audit(found))
    lab.finish(pool)


def _section_of(change: str) -> str:
    from koax.lab.audit.decision_kinds import decision_kinds
    from koax.lab.audit.habits import HABITS
    from koax.lab.audit.skirmishes import VARIANTS

    sections = dict.fromkeys(VARIANTS, "skirmishes")
    sections |= dict.fromkeys(decision_kinds(), "decisions") | dict.fromkeys(HABITS, "habits")
    if change not in sections:
        refuse_unknown(change, sorted(sections), "decision or habit", "--only")
    return sections[change]


def _tell(found: Audit) -> None:
    from koax.content.problems import printable
    from koax.lab.audit.runner import SECTIONS
    from koax.lab.audit.tables import figure

    typer.echo(f"Played by {found.bot}. Brackets are 95% intervals, and changes are in points.")
    for name, tables in found.sections.items():
        typer.echo(f"\n== {SECTIONS[name].title} ==")
        for table in tables.values():
            typer.echo(f"\n{printable(table.title)}. {table.note}")
            rows = [(printable(row.name), row.estimate) for row in table.rows.values()]
            width = max(len(label) for label, _ in rows)
            for label, estimate in rows:
                typer.echo(f"  {label:<{width}}  {figure(estimate, table.unit)}")
    typer.echo("\n== Findings ==\n")
    for finding in found.findings:
        typer.echo(f"- {printable(finding.text)}")
    if not found.findings:
        typer.echo("None that this sample can show.")
