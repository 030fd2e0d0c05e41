"""`koax replay`: watch a replay, or check it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from koax.cli.common import Json, fail, print_json

if TYPE_CHECKING:
    from koax.storage.replay import Replay


def replay(
    file: Annotated[Path, typer.Argument(help="A replay, from the menu or `koax sim --record`.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Run it with no window; exit 1 if anything differs.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Watch a replay, or verify it."""
    if verify:
        _verify(file, as_json)
    elif as_json:
        raise typer.BadParameter("it goes with --verify", param_hint="--json")
    else:
        _watch(file)


def _watch(file: Path) -> None:
    from koax.storage.errors import StorageError
    from koax.storage.replay import OtherRules, Playback, Replay

    try:
        recorded = Replay.read(file)
        Playback(recorded)  # So that no window opens for a file that cannot be played.
    except OtherRules as error:
        _print_history(recorded)
        fail(error)
    except StorageError as error:
        fail(error)

    from koax.client.app.launch import CannotPlay, watch

    try:
        watch(file)
    except CannotPlay as error:
        fail(error)


def _verify(file: Path, as_json: bool) -> None:
    from traceback import format_exception

    from koax.content.problems import printable
    from koax.storage.errors import StorageError
    from koax.storage.replay import (
        Difference,
        Failure,
        OtherRules,
        Replay,
        StopsEarly,
        play_through,
    )

    report: dict[str, object] = {}
    try:
        recorded = Replay.read(file)
        report |= {"setup": recorded.setup, "summary": recorded.summary}
        playback = play_through(recorded)
    except Difference as error:
        report |= {"result": "differs", "command": error.position, "tick": error.tick}
        message = str(error)
        if isinstance(error, Failure):
            lines = "".join(format_exception(error.__cause__)).splitlines()
            message = "\n".join([*map(printable, lines), message])
    except OtherRules as error:
        report["result"], message = "other_rules", str(error)
        if isinstance(error, StopsEarly):
            report |= {"command": error.position, "tick": error.tick}
        if not as_json:
            _print_history(recorded)
    except StorageError as error:
        report["result"], message = "unreadable", str(error)
    else:
        summary = recorded.summary
        by = "checksums" if playback.checksums_held else "result and histories"
        report |= {"result": "verified", "compared": by}
        if playback.checksums_held:
            message = f"Verified: {summary.commands} commands lead to checksum {summary.checksum}."
        else:
            message = (
                f"Verified: {summary.commands} commands lead to the recorded result and the "
                "parties' histories. It was recorded under older rules, whose checksums no longer "
                "apply, so its coins and statistics were not compared."
            )
        if recorded.origin.is_snapshot:
            message += " It begins from a saved game, and says nothing of what came before."

    verified = report["result"] == "verified"
    if as_json:
        print_json({"verified": verified, "message": message, **report})
    else:
        typer.echo(message, err=not verified)
    raise typer.Exit(0 if verified else 1)


def _print_history(recorded: Replay) -> None:
    from msgspec.structs import asdict

    from koax.content import load_content
    from koax.content.problems import printable
    from koax.text.history import describe_entry

    summary = recorded.summary
    lines = [describe_entry(load_content(), each) for party in summary.histories for each in party]
    figures = {"seed": recorded.setup.seed, "won": summary.won, "wipes": summary.wipes}
    if summary.ending:
        figures["ending"] = summary.ending
    if summary.statistics:
        figures |= asdict(summary.statistics)
    lines += [f"{name.replace('_', ' ')}: {value}" for name, value in figures.items()]
    for line in lines:
        typer.echo(printable(line))
