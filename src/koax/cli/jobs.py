"""Makes the lab's `Job` out of a command's options, and checks it before any worker starts."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from koax.cli.common import checked_mods, fail, refuse_unknown
from koax.cli.situation import Situation, check_situation, situation_option
from koax.content import sources_of
from koax.core.setup_checks import unknown_name

if TYPE_CHECKING:
    from koax.lab.job import Job

bot_sources: dict[str, bytes] = {}
"""The files of the outside bots that this command has loaded, for a cluster's workers."""

Seed = Annotated[str, typer.Option(help="Any text. Runs have the seeds S, S/1, S/2 and so on.")]


@dataclass(frozen=True, kw_only=True)
class JobOptions(Situation):
    from_replay: Annotated[
        Path | None,
        situation_option(
            metavar="FILE", help="Take the fight, party and menace out of this replay."
        ),
    ] = None
    fight_number: Annotated[
        int | None,
        situation_option(min=1, help="Which fight of the replay.", show_default="the last"),
    ] = None
    seed: Seed = "koax"

    def job(
        self, bot: str, hands: str | None, mods: list[Path] | None, *, any_fight: bool = False
    ) -> Job:
        """`any_fight` is for a command that picks fights of its own when none is named."""
        from koax.lab.job import Job

        if self.fight_number and not self.from_replay:
            raise typer.BadParameter("it goes with --from-replay", param_hint="--fight-number")
        if self.map_id and self.from_replay:
            raise typer.BadParameter("a replay has a party of its own", param_hint="--map")
        start = _recorded_job(self.from_replay, self.fight_number) if self.from_replay else Job()
        played_with = tuple(mod.without_art() for mod in checked_mods(mods, start.mods))
        job = replace(
            self.applied_to(start), seed=self.seed, bot=bot, hands=hands, mods=played_with
        )
        _check_bot(job)
        stand_in = next(iter(job.content.encounters)) if any_fight else None
        check_situation(replace(job, fight=stand_in) if job.fight is None else job)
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
                bot_sources.update(local_sources(job.bot))
        except BotError as error:
            fail(error)
    elif job.bot not in BOTS:
        message = f"{unknown_name('bot', job.bot, BOTS)} Name one of your own as module:Class."
        raise typer.BadParameter(message, param_hint="--bot")


def _recorded_job(replay: Path, number: int | None) -> Job:
    """The job of one fight of a replay, counted from 1: with its mods, on today's content."""
    from koax.lab.job import Job
    from koax.lab.recorded_fights import recorded_fights
    from koax.storage.errors import StorageError

    try:
        fights = recorded_fights(replay)
    except StorageError as error:
        fail(error)
    if not fights:
        fail(f"There is no fight in {str(replay)!r}.")
    if number and number > len(fights):
        listed = ", ".join(f"{n} {game.setup.fight}" for n, game in enumerate(fights, 1))
        raise typer.BadParameter(f"the replay's fights are {listed}", param_hint="--fight-number")
    game = fights[(number or len(fights)) - 1]
    setup = game.setup
    typer.echo(
        f"Fight {number or len(fights)} of {len(fights)}: {setup.fight} at menace {setup.menace}.",
        err=True,
    )
    return Job(
        fight=setup.fight,
        menace=setup.menace,
        heroes=setup.heroes or (),
        oaths=setup.oaths,
        boons=setup.boons or (),
        relics=setup.relics or (),
        coins=setup.coins or None,
        mods=sources_of(game.content)[1:],
    )
