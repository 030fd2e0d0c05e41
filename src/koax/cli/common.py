"""Options and ways of printing that the subcommands share."""

from collections.abc import Iterable, Sequence, Sized
from pathlib import Path
from typing import Annotated, NoReturn

import msgspec
import typer

from koax.content import ContentError, Mod, load_content, read_mod
from koax.content.mods import whole_mod
from koax.content.problems import printable
from koax.core.setup_checks import unknown_name


def whole_mods(paths: list[Path] | None) -> list[Path]:
    """Whoever names one file of a mod means the mod, and is told so."""
    found: list[Path] = []
    for path in paths or ():
        if (whole := whole_mod(path)) != path:
            typer.echo(printable(f"{path} is part of a mod, so all its folder is read."), err=True)
        if whole == path or whole not in found:
            found.append(whole)
    return found


Mods = Annotated[
    list[Path] | None,
    typer.Option(
        "--mod", help="A mod: a folder, a zip or a JSON file. Can be repeated.", callback=whole_mods
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def print_json(value: object) -> None:
    typer.echo(msgspec.json.encode(value))


def fail(message: object) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def refuse_unknown(name: str, known: Iterable[str], what: str, option: str) -> NoReturn:
    raise typer.BadParameter(unknown_name(what, name, known), param_hint=option)


def with_mod_hint(message: str, mods: Sized) -> str:
    """For an id that is unknown. A command reads no installed mod, which is easy to forget."""
    return message if mods else f"{message} If it is a mod's, add --mod PATH."


def checked_mods(paths: Sequence[Path] | None, earlier: Sequence[Mod] = ()) -> tuple[Mod, ...]:
    """Read mods, and stop with their problems if they do not make sound content.

    They load after the `earlier` ones, and take the place of other versions of themselves.
    """
    try:
        read = [read_mod(path) for path in paths or ()]
        mods = (*(mod for mod in earlier if not any(map(mod.is_version_of, read))), *read)
        load_content(mods)
    except ContentError as error:
        fail(error)
    return mods
