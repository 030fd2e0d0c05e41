"""`koax compare`: tells whether two sets of mods, or two bots, differ by more than noise."""

from __future__ import annotations

from os.path import lexists
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from koax.cli import lab
from koax.cli.common import Json, print_json, whole_mods
from koax.cli.jobs import JobOptions

if TYPE_CHECKING:
    from koax.lab.job import Job

UNMODDED = "base"
Side = Annotated[
    str | None,
    typer.Argument(
        help=f"`{UNMODDED}` for the unmodded game, or mods joined by commas.", show_default=False
    ),
]
TWICE = "Once for both sides, or twice for A and B."


def compare(
    a: Side = None,
    b: Side = None,
    *,
    runs: lab.Runs = 200,
    bot: Annotated[
        list[str] | None, typer.Option(help=f"{lab.BOT_HELP} {TWICE}", show_default="greedy")
    ] = None,
    hands: Annotated[
        list[str] | None,
        typer.Option(help=f"{lab.HANDS_HELP} {TWICE}", show_default=lab.USUAL_HANDS),
    ] = None,
    options: JobOptions,
    pool_options: lab.PoolOptions,
    as_json: Json = False,
) -> None:
    """Play the same seeds with two sets of mods or two bots, and say whether they differ."""
    from koax.lab import comparison

    bots, all_hands = _for_each_side(bot or ["greedy"], "--bot"), _for_each_side(hands, "--hands")
    two_players = len(bot or ()) == 2 or len(hands or ()) == 2
    if b is None and not two_players:
        raise typer.BadParameter(
            f"name two sides, as in `{UNMODDED} my_mod`, or two bots with --bot twice"
        )
    a = UNMODDED if a is None else a
    first, second = (
        options.job(str(its_bot), its_hands, _paths(side))
        for side, its_bot, its_hands in zip(
            (a, a if b is None else b), bots, all_hands, strict=True
        )
    )
    with lab.working(pool_options, runs) as pool:
        found = comparison.compare(pool, first, second, runs)
    if as_json:
        print_json(found)
    else:
        if two_players:
            typer.echo(f"A is {_player(first)}, and B is {_player(second)}.")
        typer.echo(f"A won {found.a.as_rate()} of {found.runs:,} runs, with its 95% interval.")
        typer.echo(f"B won {found.b.as_rate()} of the same.")
        typer.echo(f"B less A: {found.difference.as_points()} points.")
        typer.echo(
            f"{found.runs_changed:,} runs went differently. "
            f"Only A won {found.only_a_won:,}, and only B {found.only_b_won:,}."
        )
        more, less = ("stronger", "weaker") if two_players else ("easier", "harder")
        way = more if found.difference.value > 0 else less
        verdict = f"More than noise: B is {way}" if found.more_than_noise else "Within noise"
        typer.echo(f"{verdict} (p = {found.p_value:.2g}).")
    lab.finish(pool)


def _for_each_side(values: list[str] | None, option: str) -> tuple[str | None, str | None]:
    if values and len(values) > 2:
        raise typer.BadParameter("there are only two sides", param_hint=option)
    return (values[0], values[-1]) if values else (None, None)


def _player(job: Job) -> str:
    return f"{job.bot} with {job.hands} hands" if job.hands else job.bot


def _paths(side: str) -> list[Path]:
    # A path may have a comma of its own.
    names = [side] if lexists(side) else side.split(",")
    if not all(names):
        raise typer.BadParameter(f"name a mod, or `{UNMODDED}`")
    return whole_mods([Path(name) for name in names if name != UNMODDED])
