"""`koax` by itself opens the game: at its menu, or in a trial of any map, event or fight."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from koax.cli.common import Mods, checked_mods, fail
from koax.cli.situation import Situation, check_situation, note_on_boss, situation_option

if TYPE_CHECKING:
    from koax.core.setup import Setup


class Language(StrEnum):
    ENGLISH = "en"
    PORTUGUESE = "pt_BR"


@dataclass(frozen=True, kw_only=True)
class TrialOptions(Situation):
    event: Annotated[
        str | None,
        situation_option(metavar="ID", help="Start in this map event, and then travel on."),
    ] = None
    flags: Annotated[
        list[str] | None,
        situation_option(
            "--flag", metavar="ID", help="A flag that earlier events have set. Can be repeated."
        ),
    ] = None


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"koax {metadata.version('koax')}")
        raise typer.Exit


def play(
    context: typer.Context,
    *,
    seed: Annotated[
        str | None, typer.Option(help="Any text. The same seed, the same journey.")
    ] = None,
    mods: Mods = None,
    lang: Annotated[Language | None, typer.Option(case_sensitive=False)] = None,
    trial: TrialOptions,
    version: Annotated[
        bool,
        typer.Option(
            "--version", is_eager=True, callback=_print_version, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    """Koax: a frog and his friends cross the swamp of the underworld.

    Say who plays or where, and it starts a trial, which leaves your saves and records alone.
    """
    is_trial = trial != TrialOptions()
    if seed == "" and not is_trial:  # The menu takes an empty seed for a random one.
        raise typer.BadParameter("it is empty", param_hint="--seed")
    if context.invoked_subcommand is None:
        from koax.client.app import launch
        from koax.storage.trial_replays import trial_replays

        setup = _trial_setup(trial, seed, mods or []) if is_trial else None
        earlier = trial_replays()
        try:
            launch.play(seed, setup, mods or [], lang.value if lang else None)
        except launch.CannotPlay as error:
            fail(error)
        for path in trial_replays():
            if path not in earlier:
                typer.echo(f"Its replay is {str(path)!r}.")


def _trial_setup(trial: TrialOptions, seed: str | None, mods: list[Path]) -> Setup:
    """It is the first run of `koax sim` with the same options."""
    from koax.client.app.launch import mods_of_next_game
    from koax.client.screens.common.seeds import fresh_seed
    from koax.lab.job import Job, hero_text

    job = Job(
        seed=fresh_seed() if seed is None else seed,
        event=trial.event,
        flags=tuple(trial.flags or ()),
        mods=checked_mods(mods_of_next_game(mods)),
    )
    job = trial.applied_to(job)
    check_situation(job)
    setup = replace(job.setup(0), keeps_skills=False)
    lines = [
        f"A trial with the seed {setup.seed!r}. It leaves your saves and records alone.",
        *(f'  --hero "{hero_text(hero)}"' for hero in setup.heroes or ()),
        "  " + " ".join(f"--relic {each}" for each in setup.relics) if setup.relics else None,
        f"  --menace {setup.menace}" if setup.menace else note_on_boss(job),
    ]
    typer.echo("\n".join(filter(None, lines)))
    return setup
