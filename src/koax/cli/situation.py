"""Reads the options that describe a party or a recorded fight: `--hero` and `--from-replay`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import typer
from msgspec import ValidationError, convert

from koax.cli.common import fail
from koax.content import sources_of
from koax.core.setup import HERO_ID_LISTS, HeroSetup
from koax.core.setup_checks import unknown_name

if TYPE_CHECKING:
    from koax.lab.job import Job

HERO_KEYS = (*HERO_ID_LISTS, "health", "wounds", "xp")


def parse_hero(text: str) -> HeroSetup:
    """A class, and then any `key=value` pairs: `frog skills=hoard,sniper health=20`."""
    hero_class, *pairs = text.split() or [""]
    values: dict[str, object] = {"hero_class": hero_class}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise _bad_hero(f"{pair!r} is not key=value. Join ids with commas and no spaces")
        if key not in HERO_KEYS:
            raise _bad_hero(unknown_name("key", key, HERO_KEYS))
        if key in values:
            raise _bad_hero(f"{key} is given twice")
        values[key] = [*filter(None, value.split(","))] if key in HERO_ID_LISTS else value
    try:
        return convert(values, HeroSetup, strict=False)
    except ValidationError:
        raise _bad_hero(f"health, wounds and xp are whole numbers: {text!r}") from None


def _bad_hero(message: str) -> typer.BadParameter:
    return typer.BadParameter(message, param_hint="--hero")


def recorded_job(replay: Path, number: int | None) -> Job:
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
