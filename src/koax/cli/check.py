"""`koax check`: lists the problems of a mod, or of the game's own content."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict

from koax.cli.common import Json, print_json, whole_mods
from koax.cli.mod_summary import describe_collision, describe_mod, notes_on_ids, notes_on_names
from koax.content import (
    ContentError,
    Mod,
    Problem,
    base_mod,
    check_content,
    edits_of,
    read_mods,
    sources_of,
)
from koax.content.checks.skill_offers import describe_shortage
from koax.content.edits import find_collisions
from koax.content.loading import notes_of
from koax.content.mod_listing import is_zip
from koax.content.problems import clip, quote
from koax.content.schema import content_schema
from koax.content.translatable_strings import translatable_strings
from koax.core.journey.content import Content

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[PATH]...",
        help="A mod: a folder, a zip or a JSON file. Several are checked together.",
        readable=False,
        show_default=False,
    ),
]
Schema = Annotated[
    bool, typer.Option("--schema", help="Print the JSON Schema of a content file, for editors.")
]


def check(paths: Paths = None, as_json: Json = False, schema: Schema = False) -> None:
    """Check a mod, or the game's own content, and list every problem. Say what each mod does."""
    if schema and paths:
        raise typer.BadParameter("it checks no mod, so it takes no path", param_hint="--schema")
    if schema:
        typer.echo(content_schema())
        return
    paths = whole_mods(paths)
    try:
        mods = read_mods(paths)
        content = check_content([base_mod(), *mods])
    except ContentError as error:
        if as_json:
            nothing: dict[str, object] = {"counts": {}, "notes": [], "mods": [], "collisions": []}
            print_json({"ok": False, "problems": error.problems, **nothing})
        else:
            echo_problems(error.problems)
        raise typer.Exit(1) from None
    # No mod was ever played from a zip before it could have an id.
    unpacked = [mod for mod, path in zip(mods, paths, strict=True) if not is_zip(path)]
    _report_on(content, unpacked, as_json=as_json)


def echo_problems(problems: Sequence[Problem]) -> None:
    # Plain echo, so that no name in a mod is read as markup.
    typer.echo(ContentError(problems), err=True)
    typer.echo(f"{len(problems)} problem{'s' if len(problems) > 1 else ''}.", err=True)


def _report_on(content: Content, unpacked: Sequence[Mod], *, as_json: bool) -> None:
    mods, edits = sources_of(content)[1:], edits_of(content)
    counts = {kind: len(entries) for kind, entries in content.entries.items()}
    collisions = list(find_collisions(edits, mods))
    notes = [*_notes(content), *(f"{note}." for note in notes_of(content)), *notes_on_ids(edits)]
    notes += [note for mod in unpacked for note in notes_on_names(mod)]
    if as_json:
        described = [
            asdict(mod.manifest)
            | {"id": mod.name, "edits": [e for e in edits if e.mod == mod.name]}
            for mod in mods
        ]
        found = {"counts": counts, "notes": notes, "mods": described, "collisions": collisions}
        print_json({"ok": True, "problems": [], **found})
        return
    lines = ["No problems."]
    lines += [line for mod in mods for line in describe_mod(mod, edits)]
    lines += [] if mods else [f"{count:6} {kind}" for kind, count in counts.items()]
    lines += [f"Collision: {describe_collision(each)}" for each in collisions]
    lines += [f"Note: {note}" for note in notes]
    typer.echo("\n".join(lines))


def _notes(content: Content) -> Iterator[str]:
    """Notes that may help a modder, but do not fail the check."""
    for name, tree in content.fate_skills.items():
        if shortage := describe_shortage(tree, content.tuning):
            yield f"In the tree of {quote(name)}, {shortage}."
    for name in content.maps:
        if not content.encounters_at(name, "fight", "hunt"):
            yield f"No ordinary Hunt waits on the map {quote(name)}, so other fights stand in."
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # Its greeting would spoil the JSON.
    from koax.client.app.backend import install_backend
    from koax.client.ui.graphics.fonts import unshipped_letters

    install_backend()
    if letters := unshipped_letters("".join(translatable_strings(content))):
        yield (
            f"The game's fonts lack {clip(letters)}. They are drawn from the player's own fonts, "
            "or as numbered boxes where there is none."
        )
