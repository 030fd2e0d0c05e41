"""Words for `koax check`: what each mod adds, changes and replaces, and where two collide."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from koax.content import Mod
from koax.content.edits import ACTIONS, Collision, Edit
from koax.content.problems import printable, quote

MOST_NAMED = 12


def describe_mod(mod: Mod, edits: Sequence[Edit]) -> Iterator[str]:
    manifest = mod.manifest
    known_as = f"({mod.name})" if mod.title != mod.name else ""
    by = f"by {manifest.author}" if manifest.author else ""
    yield " ".join(filter(None, [mod.title, manifest.version, known_as, by]))
    if manifest.requires:
        yield printable(f"  requires {', '.join(manifest.requires)}")
    for action in ACTIONS:
        by_kind: defaultdict[str, list[str]] = defaultdict(list)
        for edit in edits:
            if (edit.mod, edit.action) == (mod.name, action):
                fields = f" ({', '.join(edit.fields)})" if edit.fields else ""
                by_kind[edit.kind].append(edit.id + fields)
        for kind, names in by_kind.items():
            more = f", and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
            yield f"  {action} {kind}: {', '.join(names[:MOST_NAMED])}{more}"


def describe_collision(collision: Collision) -> str:
    fields = f" ({', '.join(collision.fields)})" if collision.fields else ""
    loser, winner = quote(collision.loser), quote(collision.winner)
    return f"{collision.kind}.{collision.id}{fields}: {winner} loads later, and overrides {loser}."


def notes_on_ids(edits: Sequence[Edit]) -> Iterator[str]:
    for edit in edits:
        if edit.games_id:
            yield (
                f"The game has had its own {quote(edit.id)} in {quote(edit.kind)} since 0.2. Both "
                f"stay, and the game's becomes {quote(edit.games_id)}. To change the game's, write "
                f'"patch": {quote(edit.id)}. If yours is another thing, give it a new id.'
            )


def notes_on_names(mod: Mod) -> Iterator[str]:
    if mod.file_name and mod.file_name not in mod.manifest.replaces:
        yield (
            f"If the mod was played before it had an id, those saves call it "
            f'{quote(mod.file_name)}. List that in the manifest\'s "replaces", and they will open '
            "wherever it is installed."
        )
