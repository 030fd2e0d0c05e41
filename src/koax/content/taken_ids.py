"""Renames an entry of the game's own when a mod has its id without meaning to replace it.

The game takes new ids as it grows, and older mods could not know them. The mod keeps the id, since
its pictures, its saves and its programs name it. `first_release.json` lists the keys and ids that
Koax 0.1.0 had, and never changes.
"""

from collections.abc import Container, Iterator, Mapping
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct, convert, json
from msgspec.structs import replace

from koax.content.decoding import normalise_name
from koax.content.manifest import MANIFEST_FIELDS
from koax.content.type_info import Marks, map_marked
from koax.core.content_kinds import KINDS

PICTURE_FIELDS = {
    "oaths": "icon",
    "statuses": "icon",
    "skills": "icon",
    "relics": "art",
    "enemies": "art",
    "events": "art",
    "cards": "art",
}
"""The field by which an entry of each kind keeps its picture when it is renamed."""


class FirstRelease(Struct):
    keys: frozenset[str]
    ids: dict[str, frozenset[str]]
    """By kind, for the kinds whose later entries can be renamed."""


@cache
def _first_release() -> FirstRelease:
    data = Path(__file__).with_name("first_release.json").read_bytes()
    return json.decode(data, type=FirstRelease)


def may_be_unaware(kind: str, own: Any, games: Any) -> bool:
    """Whether the game took this id after its first release, and `own` is no copy of its entry."""
    ids = _first_release().ids
    is_later = kind in ids and games.id not in ids[kind]
    return is_later and not (games.flavour and own.flavour == games.flavour)


def fits_first_release(documents: list[dict[str, Any]]) -> bool:
    """Whether a mod's files use no later key. A manifest may have been added to an old mod."""
    return {*_keys_in(documents)} - {*MANIFEST_FIELDS} <= _first_release().keys


def free_id(old: str, taken: Container[str]) -> str:
    return next(name for number in count(2) if (name := f"{old}_{number}") not in taken)


def renamed(kind: str, entry: Any, new: str) -> Any:
    """A save that names the old id, if no entry of this kind has it, goes on with the new one."""
    picture = PICTURE_FIELDS.get(kind)
    kept = {picture: getattr(entry, picture) or entry.id} if picture else {}
    return replace(entry, id=new, replaces=(*entry.replaces, entry.id), **kept)


def with_new_ids(kind: str, entry: Any, new_ids: Mapping[tuple[str, str], str]) -> Any:
    """The entry, with what it names brought up to date. `new_ids` is by kind and old id."""

    def update(marks: Marks, text: str) -> str:
        name, plus, upgrades = text.partition("+")
        return new_ids.get((marks.get("names", ""), name), name) + plus + upgrades

    data = map_marked(json.decode(json.encode(entry)), KINDS[kind], update)
    # These fields may also hold a word that is no id, so they have no mark.
    if kind == "lines":
        data["by"] = update({"names": "enemies"}, data["by"])
    for tell in data.get("tells", ()):
        tell["before"] = [update({"names": "cards"}, each) for each in tell["before"]]
    return convert(data, KINDS[kind])


def _keys_in(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from map(normalise_name, value)
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _keys_in(child)
