"""`koax list`: prints the ids and pictures that a mod can name, or one entry whole."""

from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Annotated

import msgspec
import typer

from koax.cli.common import Mods, checked_mods, refuse_unknown, with_mod_hint
from koax.content import Mod, load_content
from koax.content.checks.art_coverage import BASE_ART, pictures_by_kind
from koax.content.mod_limits import is_picture
from koax.content.problems import printable
from koax.core.setup_checks import unknown_name

Kind = Annotated[
    str | None,
    typer.Argument(
        help="Such as cards, or art/cards for pictures. With none, the kinds are listed.",
        show_default=False,
    ),
]
Entry = Annotated[
    str | None,
    typer.Argument(metavar="[ID]", help="Print this entry as JSON.", show_default=False),
]


def list_content(kind: Kind = None, entry: Entry = None, mods: Mods = None) -> None:
    """List the ids of a kind, or the pictures that can be borrowed. Or print one entry."""
    read = checked_mods(mods)
    entries, pictures = load_content(read).entries, _pictures(read)
    if kind is None:
        counts = {name: len(each) for name, each in (*entries.items(), *pictures.items())}
        _echo(f"{count:6} {name}" for name, count in counts.items())
    elif kind in pictures:
        if entry is not None:
            raise typer.BadParameter("only an entry can be printed, not a picture", param_hint="ID")
        _echo(pictures[kind])
    elif kind not in entries:
        refuse_unknown(kind, [*entries, *pictures], "kind", "KIND")
    elif entry is None:
        names = {name: getattr(each, "name", "") for name, each in sorted(entries[kind].items())}
        width = max(map(len, names), default=0)
        _echo(f"{name:{width}}  {title}".rstrip() for name, title in names.items())
    elif entry in entries[kind]:
        typer.echo(msgspec.json.format(msgspec.json.encode(entries[kind][entry])).decode())
    else:
        message = unknown_name("entry", entry, entries[kind])
        raise typer.BadParameter(with_mod_hint(message, read), param_hint="ID")


def _pictures(mods: Iterable[Mod]) -> dict[str, list[str]]:
    """The names in each folder of art: the game's, and those of the mods."""
    added = (PurePosixPath(path) for mod in mods for path in mod.files if is_picture(path))
    found = pictures_by_kind([*BASE_ART.glob("*/*.svg"), *added])
    return {f"art/{folder}": sorted(names) for folder, names in sorted(found.items())}


def _echo(lines: Iterable[str]) -> None:
    for line in lines:
        typer.echo(printable(line))
