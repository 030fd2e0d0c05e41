"""Finds which of the mods that are switched on a saved state depends on."""

import re
from functools import lru_cache

from koax.content import edits_of
from koax.content.edits import ART
from koax.core.journey.content import Content

ALWAYS_IN_PLAY = ("tuning", "elements", "reactions", "maps")
"""Entries of these kinds affect a game without being named in its state."""
_ID = re.compile(rb'"([a-z][a-z0-9_]*)(?:\+[a-z]+)?"(?!:)')


def mods_used(content: Content, encoded_state: bytes) -> tuple[str, ...]:
    """Those that change the general rules, or any entry that the state names."""
    if not content.mods:
        return ()
    named = {each.decode() for each in set(_ID.findall(encoded_state))}
    return tuple(
        name
        for name, always, ids in _defined_by_mods(content)
        if always or not named.isdisjoint(ids)
    )


@lru_cache(maxsize=8)
def _defined_by_mods(content: Content) -> list[tuple[str, bool, set[str]]]:
    always, ids = set[str](), {name: set[str]() for name in content.mods}
    for edit in edits_of(content):
        if edit.kind in ALWAYS_IN_PLAY:
            always.add(edit.mod)
        elif edit.kind != ART:
            ids[edit.mod].update(filter(None, [edit.id, edit.games_id]))
    return [(name, name in always, named) for name, named in ids.items()]
