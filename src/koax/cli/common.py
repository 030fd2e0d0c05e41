"""Options and ways of printing that the subcommands share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, NoReturn

import msgspec
import typer

from koax.content import ContentError, Mod, load_content, read_mod
from koax.core.setup_checks import unknown_name

Mods = Annotated[
    list[Path] | None,
    typer.Option("--mod", help="A mod: a folder, a zip or a JSON file. Can be repeated."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def print_json(value: object) -> None:
    typer.echo(msgspec.json.encode(value))


def fail(message: object) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def refuse_unknown(name: str, known: Iterable[str], what: str, option: str) -> NoReturn:
    raise typer.BadParameter(unknown_name(what, name, known), param_hint=option)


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
