"""Renames an entry of the game's own when a mod has its id without meaning to replace it.

The game takes new ids as it grows, and older mods could not know them. The mod keeps the id, since
its pictures, its saves and its programs name it. `first_release.json` lists the keys and ids that
Koax 0.1.0 had, and never changes.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct, convert, json
from msgspec.structs import replace

from koax.content.decoding import INVALID, normalise_name
from koax.content.edits import Edit
from koax.content.manifest import MANIFEST_FIELDS
from koax.content.problems import Place
from koax.content.type_info import Marks, map_marked
from koax.core.content_kinds import KINDS
from koax.core.rules.content import POWER_KINDS

Entry = tuple[str, str]
"""A kind and an id."""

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


class TakenIds:
    """Follows the mods as they are read, and then renames what they have displaced."""

    def __init__(self, games_own: Iterable[Entry]) -> None:
        self._games_own = set(games_own)
        """The entries of the game's that no mod has replaced, though one may have patched them."""
        self._displaced: dict[Entry, tuple[Any, Place]] = {}
        """Entries of the game's that will get new ids, since an older mod has theirs."""
        self._in_doubt: dict[Entry, tuple[Any, Place]] = {}
        """Those that are displaced if the mod that is being read turns out to be an older one."""

    def note_replacement(self, kind: str, name: str, new: Any, old: Any, old_place: Place) -> None:
        if (kind, name) in self._games_own:
            self._games_own.remove((kind, name))
            if old and new is not INVALID and _may_be_unaware(kind, new, old):
                self._in_doubt[kind, name] = old, old_place

    def end_mod(self, documents: list[dict[str, Any]]) -> None:
        """A mod that uses a later key knows today's ids, and means to replace them."""
        if self._in_doubt and _fits_first_release(documents):
            self._displaced |= self._in_doubt
        self._in_doubt = {}

    def game_keeps(self, kind: str, name: str) -> bool:
        """Whether the game's own entry stays, with this id or a new one."""
        return (kind, name) in self._games_own or (kind, name) in self._displaced

    def rename(
        self,
        entries: dict[str, dict[str, Any]],
        places: dict[str, dict[str, Place]],
        edits: list[Edit],
    ) -> dict[Entry, str]:
        """Rename the game's powers whose ids mods gave to another kind, and the displaced.

        All three arguments are changed in place. Returns the new ids.
        """
        holders = Counter(name for kind in POWER_KINDS for name in places[kind])
        shared = [
            (kind, name)
            for kind in POWER_KINDS
            for name in entries[kind]
            if holders[name] > 1 and kind in PICTURE_FIELDS and (kind, name) in self._games_own
        ]
        if not (shared or self._displaced):
            return {}
        taken = {name for of_kind in places.values() for name in of_kind}
        for_all = {entry: _free_id(entry[1], taken) for entry in shared}
        for_games_own = for_all | {entry: _free_id(entry[1], taken) for entry in self._displaced}
        for (kind, old), new in for_games_own.items():
            entry, places[kind][new] = self._displaced.get((kind, old)) or (
                entries[kind][old],
                places[kind].pop(old),
            )
            # In the old one's position, if that is free, since seeds draw entries by position.
            key = old if (kind, old) in for_all else new
            entries[kind][key] = _renamed(kind, entry, new)
            self._games_own.add((kind, new))
        for kind, of_kind in entries.items():
            updated = (
                _with_new_ids(
                    kind, e, for_games_own if (kind, e.id) in self._games_own else for_all
                )
                for e in of_kind.values()
            )
            entries[kind] = {entry.id: entry for entry in updated}
        for index, edit in enumerate(edits):
            if edit.action == "replaces" and (edit.kind, edit.id) in self._displaced:
                del self._displaced[edit.kind, edit.id]  # A further mod replaces this one's.
                games_id = for_games_own[edit.kind, edit.id]
                edits[index] = replace(edit, action="adds", games_id=games_id)
        return for_games_own


class FirstRelease(Struct):
    keys: frozenset[str]
    ids: dict[str, frozenset[str]]
    """By kind, for the kinds whose later entries can be renamed."""


@cache
def _first_release() -> FirstRelease:
    data = Path(__file__).with_name("first_release.json").read_bytes()
    return json.decode(data, type=FirstRelease)


def _may_be_unaware(kind: str, own: Any, games: Any) -> bool:
    """Whether the game took this id after its first release, and `own` is no copy of its entry."""
    ids = _first_release().ids
    is_later = kind in ids and games.id not in ids[kind]
    return is_later and not (games.flavour and own.flavour == games.flavour)


def _fits_first_release(documents: list[dict[str, Any]]) -> bool:
    """Whether a mod's files use no later key. A manifest may have been added to an old mod."""
    return {*_keys_in(documents)} - {*MANIFEST_FIELDS} <= _first_release().keys


def _free_id(old: str, taken: Container[str]) -> str:
    return next(name for number in count(2) if (name := f"{old}_{number}") not in taken)


def _renamed(kind: str, entry: Any, new: str) -> Any:
    """A save that names the old id, if no entry of this kind has it, goes on with the new one."""
    picture = PICTURE_FIELDS.get(kind)
    kept = {picture: getattr(entry, picture) or entry.id} if picture else {}
    return replace(entry, id=new, replaces=(*entry.replaces, entry.id), **kept)


def _with_new_ids(kind: str, entry: Any, new_ids: Mapping[Entry, str]) -> Any:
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
