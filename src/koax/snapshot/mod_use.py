"""Finds which of the mods that are switched on a saved state depends on."""

import re
from functools import lru_cache

from koax.content import Mod, sources_of
from koax.content.raw_content import RawContent
from koax.core.journey.content import Content

ALWAYS_IN_PLAY = ("tuning", "elements", "reactions", "maps")
"""Entries of these kinds affect a game without being named in its state."""
_ID = re.compile(rb'"([a-z][a-z0-9_]*)(?:\+[a-z]+)?"(?!:)')


def mods_used(content: Content, encoded_state: bytes) -> tuple[str, ...]:
    """Those that change the general rules, or add or replace an entry that the state names."""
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
    return [_defined_by(mod) for mod in sources_of(content)[1:]]


def _defined_by(mod: Mod) -> tuple[str, bool, set[str]]:
    by_kind = RawContent(mod.without_art()).places
    always = any(by_kind[kind] for kind in ALWAYS_IN_PLAY)
    return mod.name, always, {each for ids in by_kind.values() for each in ids}
