"""`koax check`: lists the problems of a mod, or of the game's own content."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from koax.cli.common import Json, print_json
from koax.content import ContentError, Problem, base_mod, check_content, read_mods
from koax.content.checks.skill_offers import describe_shortage
from koax.content.problems import clip, quote
from koax.content.schema import content_schema
from koax.content.translatable_strings import translatable_strings
from koax.core.journey.content import Content

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[PATH]...",
        help="A mod: a JSON file or a folder. Several are checked together, in order.",
        readable=False,
        show_default=False,
    ),
]
Schema = Annotated[
    bool, typer.Option("--schema", help="Print the JSON Schema of a content file, for editors.")
]


def check(paths: Paths = None, as_json: Json = False, schema: Schema = False) -> None:
    """Check a mod, or the game's own content, and list every problem."""
    if schema and paths:
        raise typer.BadParameter("it checks no mod, so it takes no path", param_hint="--schema")
    if schema:
        typer.echo(content_schema())
        return
    problems: Sequence[Problem] = ()
    counts: dict[str, int] = {}
    notes: list[str] = []
    try:
        content = check_content([base_mod(), *read_mods(paths or ())])
        counts = {kind: len(entries) for kind, entries in content.entries.items()}
        notes = list(_notes(content))
    except ContentError as error:
        problems = error.problems

    # Plain echo, so that no name in a mod is read as markup.
    if as_json:
        print_json({"ok": not problems, "counts": counts, "problems": problems, "notes": notes})
    elif problems:
        typer.echo(ContentError(problems), err=True)
        typer.echo(f"{len(problems)} problem{'s' if len(problems) > 1 else ''}.", err=True)
    else:
        typer.echo("No problems. With the game's own, there are:" if paths else "No problems.")
        for kind, count in counts.items():
            typer.echo(f"{count:6} {kind}")
        for note in notes:
            typer.echo(f"Note: {note}")
    if problems:
        raise typer.Exit(1)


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
