"""`koax mod new` starts a mod, and `koax mod pack` zips one for sharing."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from koax.cli.check import echo_problems
from koax.cli.common import fail, whole_mods
from koax.cli.parsing import StrictCommand
from koax.content import ContentError, Mod, base_mod, check_content, read_mod, read_mods
from koax.content.mod_listing import is_zip
from koax.content.mods import peek_at_mod
from koax.content.problems import printable

mod = typer.Typer(help="Start a mod, or pack one for sharing.", no_args_is_help=True)

Name = Annotated[
    str,
    typer.Argument(
        metavar="NAME", help="Its name, which its id is made from. It may follow a folder's path."
    ),
]
Author = Annotated[str, typer.Option(help="Who made it.", show_default=False)]
Source = Annotated[Path, typer.Argument(help="The mod's folder or JSON file.", readable=False)]
Out = Annotated[
    Path | None,
    typer.Option(help="The zip to write, or a folder for it.", show_default="ID-VERSION.zip"),
]
Required = Annotated[
    list[Path] | None,
    typer.Option("--mod", help="A mod that it requires, for the check. Can be repeated."),
]


@mod.command(cls=StrictCommand)
def new(name: Name, author: Author = "") -> None:
    """Start a mod that works: a manifest, two cards, and a schema for editors."""
    from koax.content.starter import CONTENT_FILE, id_for, starter_files

    title = _one_line(Path(name).name)
    if (mod_id := id_for(title)) is None:
        raise typer.BadParameter("it needs a letter from a to z, or a digit", param_hint="NAME")
    folder, files = Path(name).parent / mod_id, starter_files(mod_id, title, _one_line(author))
    try:
        content = {path: data for path, data in files.items() if ".schema." not in path}
        check_content([base_mod(), Mod(mod_id, content)])  # The name may be too long.
        if folder.is_dir() and any(folder.iterdir()):
            fail(f"{folder} is there already, and was left as it is. Choose another name.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            (folder / path).write_bytes(data)
    except ContentError as error:
        fail(error)
    except OSError as error:
        fail(f"{folder} could not be written: {error.strerror}")
    path = _as_typed(folder)
    steps = {
        f"koax --mod {path} --fight duel": "play it: the frog has two new cards",
        f"koax check {path}": f"after each edit of {folder / CONTENT_FILE}",
        f"koax weigh modded --mod {path} --fight duel": "is any new thing too strong?",
        f"koax mod pack {path}": "zip it for sharing",
    }
    typer.echo(f"Started the mod in {folder.absolute()}. Next:\n")
    for command, purpose in steps.items():
        typer.echo(f"  {command:{max(map(len, steps))}}  # {purpose}")


@mod.command(cls=StrictCommand)
def pack(path: Source = Path(), out: Out = None, required: Required = None) -> None:
    """Check a mod, and zip it with its pictures and notes."""
    from koax.content.packing import pack_mod, zip_name
    from koax.storage.paths import write_atomically

    (path,) = whole_mods([path])
    try:
        source = read_mod(path)
        check_content([base_mod(), *read_mods(whole_mods(required)), source])
        packed = pack_mod(source, path)
    except ContentError as error:
        echo_problems(error.problems)
        fail("Nothing was packed.")
    target = out if out and is_zip(out) else (out or Path()) / zip_name(source)
    try:
        if target.exists() and (target.samefile(path) or peek_at_mod(target).name != source.name):
            fail(f"{target} is not an earlier zip of this mod. Name another file with --out.")
        write_atomically(target, packed.data)
    except OSError as error:
        fail(f"{target} could not be written: {error.strerror}")
    if packed.left_out:
        typer.echo(f"Left out: {', '.join(packed.left_out)}")
    if not source.manifest.id:
        typer.echo('Note: with an "id" in its mod.json, players could rename its folder freely.')
    typer.echo(f"Packed {source.title} as {target}. To install it, drop it on Koax's window.")


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _as_typed(path: Path) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
