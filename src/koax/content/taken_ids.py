"""Renames a power of the game's own when a mod uses its id for another kind of power.

Powers of all kinds share one set of ids, and the game takes new ones as it grows. The mod keeps the
id, since its pictures, its saves and its programs name it.
"""

from collections.abc import Container, Mapping
from itertools import count
from typing import Any

from msgspec import convert, json
from msgspec.structs import replace

from koax.content.type_info import Marks, map_marked
from koax.core.content_kinds import KINDS

PICTURE_FIELDS = {
    "oaths": "icon",
    "statuses": "icon",
    "skills": "icon",
    "relics": "art",
    "enemies": "art",
}
"""The kinds that can be renamed, and the field by which each then keeps its picture."""


def free_id(old: str, taken: Container[str]) -> str:
    return next(name for number in count(2) if (name := f"{old}_{number}") not in taken)


def renamed(kind: str, entry: Any, new: str) -> Any:
    """A save that names the old id of this kind goes on with the new one."""
    picture = PICTURE_FIELDS[kind]
    kept = {picture: getattr(entry, picture) or entry.id}
    return replace(entry, id=new, replaces=(*entry.replaces, entry.id), **kept)


def with_new_ids(kind: str, entry: Any, new_ids: Mapping[tuple[str, str], str]) -> Any:
    """The entry, with what it names brought up to date. `new_ids` is by kind and old id."""

    def update(marks: Marks, text: str) -> str:
        return new_ids.get((marks.get("names", ""), text), text)

    return convert(map_marked(json.decode(json.encode(entry)), KINDS[kind], update), KINDS[kind])
