"""`koax compare`: whether two sets of mods differ by more than noise."""

from os.path import lexists
from pathlib import Path
from typing import Annotated

import typer

from koax.cli import lab
from koax.cli.common import Fight, Json, print_json

UNMODDED = "base"
Side = Annotated[
    str, typer.Argument(help=f"`{UNMODDED}` for the unmodded game, or mods joined by commas.")
]


def compare(
    a: Side,
    b: Side,
    runs: lab.Runs = 200,
    seed: lab.Seed = "koax",
    bot: lab.Bot = "greedy",
    fight: Fight = None,
    menace: lab.Menace = None,
    heroes: lab.Heroes = None,
    oaths: lab.Oaths = None,
    boons: lab.Boons = None,
    from_replay: lab.FromReplay = None,
    fight_number: lab.FightNumber = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    as_json: Json = False,
) -> None:
    """Play the same seeds with two sets of mods, and say whether they differ."""
    from koax.lab import comparison

    first, second = (
        lab.make_job(
            seed,
            bot,
            fight,
            _paths(side),
            menace=menace,
            heroes=heroes,
            oaths=oaths,
            boons=boons,
            from_replay=from_replay,
            fight_number=fight_number,
        )
        for side in (a, b)
    )
    with lab.working(workers, scheduler, runs) as pool:
        found = comparison.compare(pool, first, second, runs)
    if as_json:
        print_json(found)
    else:
        typer.echo(f"A won {found.a.as_rate()} of {found.runs:,} runs, with its 95% interval.")
        typer.echo(f"B won {found.b.as_rate()} of the same.")
        typer.echo(f"B less A: {found.difference.as_points()} points.")
        typer.echo(
            f"{found.runs_changed:,} runs went differently. "
            f"Only A won {found.only_a_won:,}, and only B {found.only_b_won:,}."
        )
        way = "easier" if found.difference.value > 0 else "harder"
        verdict = f"More than noise: B is {way}" if found.more_than_noise else "Within noise"
        typer.echo(f"{verdict} (p = {found.p_value:.2g}).")
    lab.finish(pool)


def _paths(side: str) -> list[Path]:
    # A path may have a comma of its own.
    names = [side] if lexists(side) else side.split(",")
    if not all(names):
        raise typer.BadParameter(f"name a mod, or `{UNMODDED}`")
    return [Path(name) for name in names if name != UNMODDED]
