"""`koax` by itself opens the game."""

from enum import StrEnum
from typing import Annotated

import typer

from koax.cli.common import Fight, Mods, fail


class Language(StrEnum):
    ENGLISH = "en"
    PORTUGUESE = "pt_BR"


def play(
    context: typer.Context,
    seed: Annotated[
        str | None, typer.Option(help="Any text. The same seed, the same journey.")
    ] = None,
    fight: Fight = None,
    mods: Mods = None,
    lang: Annotated[Language | None, typer.Option(case_sensitive=False)] = None,
) -> None:
    """Koax: a frog and his friends cross the swamp of the underworld."""
    if seed == "" and fight is None:  # The menu takes an empty seed for a random one.
        raise typer.BadParameter("it is empty", param_hint="--seed")
    if context.invoked_subcommand is None:
        from koax.client.app import launch

        try:
            launch.play(seed, fight, mods or [], lang.value if lang else None)
        except launch.NoSuchFight as error:
            raise typer.BadParameter(str(error), param_hint="--fight") from error
        except launch.CannotPlay as error:
            fail(error)
