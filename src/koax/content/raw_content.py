"""Reads the entries of several mods and merges them in order, before the checks between entries."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, Self

from msgspec import Struct, json

from koax.content.checks.art import check_picture
from koax.content.decoding import INVALID, ValueReader, normalise_name
from koax.content.hints import FILE
from koax.content.json_syntax import BadSyntax, parse
from koax.content.mods import Mod, is_picture, size_problems
from koax.content.problem_text import show
from koax.content.problems import Place, Report, clip, quote
from koax.content.taken_ids import PICTURE_FIELDS, free_id, renamed, with_new_ids
from koax.content.type_info import entry_shapes
from koax.core.content_kinds import KINDS
from koax.core.rules.cards import Attack, Card
from koax.core.rules.content import POWER_KINDS, TUNING_ID
from koax.core.rules.tuning import Tuning

MAX_ENTRIES = 5_000
"""Of one kind, in one mod."""
SCHEMA_KEY = "$schema"

Entry = tuple[str, str]
"""A kind and an id."""

_UPGRADES = [form.marks for form in Card(id="any", name="Any", die="d4").forms() if form.marks]


class RawContent:
    def __init__(self, base: Mod) -> None:
        """Read the game's own content. Nothing is checked between entries until `with_mods`."""
        self.report = Report()
        self.entries: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        """The entries that could be read, by kind and id."""
        self.places: dict[str, dict[str, Place]] = {kind: {} for kind in KINDS}
        """Where each entry is written, including those that could not be read."""
        self.pictures: dict[str, Place] = {}
        """By path within their mods."""
        self.safe_pictures: list[tuple[Place, bytes]] = []
        """The pictures that are safe to render."""
        self.all_readable = True
        """False if something could not be read. Checks for missing entries are then skipped."""
        self._order: dict[Entry, int] = {}
        self._defined_in_mod: dict[str, dict[str, Place]] = {}
        """As `places`, but only for the mod that is being read."""
        self._entries_read = 0
        self._values = ValueReader(self.report)
        self._ids_in_unreadable_files: set[str] = set()
        self._tuning: Tuning | None = None
        """The last valid tuning, from which the next inherits the fields that it omits."""
        self._under_mods: dict[Entry, int] = {}
        """As `_order` was when the first mod after the game's own content came to be read."""
        self._read_mod(base)

    def with_mods(self, mods: Sequence[Mod]) -> Self:
        """A copy with these read over it, so that one reading of the base serves many builds."""
        raw = self._copy()
        if mods:
            raw._under_mods = dict(self._order)
        for mod in mods:
            raw._read_mod(mod)
        raw._check_references()
        raw._open_what_mods_replace()
        raw._give_up_taken_ids()
        return raw

    def _copy(self) -> Self:
        """Entries and places are immutable, so only what holds them is copied."""
        raw = copy(self)
        raw.report = Report()
        raw.report.problems += self.report.problems
        raw._values = ValueReader(raw.report)
        raw._values.references += self._values.references
        raw.entries = {kind: dict(each) for kind, each in self.entries.items()}
        raw.places = {kind: dict(each) for kind, each in self.places.items()}
        raw.pictures, raw.safe_pictures = dict(self.pictures), list(self.safe_pictures)
        raw._order = dict(self._order)
        raw._ids_in_unreadable_files = set(self._ids_in_unreadable_files)
        return raw

    def is_under_mods(self, kind: str, name: str) -> bool:
        """Whether there are mods, and this entry is the game's own and none has replaced it."""
        return self._under_mods.get((kind, name), -1) == self._order.get((kind, name))

    def add_problem(
        self, kind: str, entry: str, steps: tuple[str | int, ...], message: str
    ) -> None:
        self.report.add(self.places[kind][entry].at(*steps), message)

    def add_conflict(self, one: Entry, other: Entry, field: str, message: str) -> None:
        self.report.add(self.last_written([one, other]).at(field), message)

    def last_written(self, entries: Iterable[Entry]) -> Place:
        """The place of the entry read last, so that a conflict is reported in the later mod."""
        kind, name = max(entries, key=self._order.__getitem__)
        return self.places[kind][name]

    def _read_mod(self, mod: Mod) -> None:
        # A mod may come from a replay, in which case its size has not been checked yet.
        problems = dict(size_problems({path: len(data) for path, data in mod.files.items()}))
        for path, message in problems.items():
            self.report.add(mod.place(path), message)
        if problems:
            self.report.raise_if_any()
        self._defined_in_mod = {kind: {} for kind in KINDS}
        for path, data in sorted(mod.files.items()):
            if is_picture(path):
                self.pictures[path] = mod.place(path)
                known = len(self.report.problems)
                check_picture(path, data, mod.place(path), self.report)
                if len(self.report.problems) == known:
                    self.safe_pictures.append((mod.place(path), data))
            else:
                self._read_file(data, mod.place(path))

    def _read_file(self, data: bytes, place: Place) -> None:
        try:
            document = parse(place.file, data)
        except BadSyntax as error:
            self.report.add_problem(error.problem)
            self._skip(data)
            return
        if not isinstance(document, dict):
            example = '{"cards": [...]}'
            self.report.add(place, f"must be an object such as {example}, not {show(document)}")
            self._skip(data)
            return
        whole = True
        for kind, items in self._values.keys(document, place).items():
            whole &= self._read_list(kind, items, place)
        if not whole:
            self._skip(data)

    def _read_list(self, kind: str, items: Any, place: Place) -> bool:
        if kind == SCHEMA_KEY and isinstance(items, str):
            return True
        if kind not in KINDS:
            self._values.report_unknown(
                place.at(kind), "unknown kind of content", kind, KINDS, FILE
            )
        elif not isinstance(items, list):
            self.report.add(place.at(kind), f"must be a list, not {show(items)}")
        elif len(self._defined_in_mod[kind]) + len(items) > MAX_ENTRIES:
            self.report.add(place.at(kind), f"a mod holds at most {MAX_ENTRIES} of one kind")
        else:
            for index, raw in enumerate(items):
                self._read_entry(kind, index, raw, place.file)
            return True
        return False

    def _read_entry(self, kind: str, index: int, raw: Any, file: str) -> None:
        own = self._defined_in_mod[kind]
        inherited = self._tuning if kind == "tuning" else None
        name = _id_of(raw) or (TUNING_ID if inherited else "")
        place = Place(file, f"{kind}.{clip(name)}" if name else f"{kind}[{index}]")
        entry = self._values.read(
            self._with_inherited_fields(raw, inherited, place), entry_shapes()[kind], place
        )
        if isinstance(entry, Tuning) and name == TUNING_ID:
            self._tuning = entry
        if name in own:
            self.report.add(place.at("id"), f"this id is already used in {own[name].file}")
        elif name:
            own[name] = self.places[kind][name] = place
            self._order[kind, name] = self._entries_read
            self._entries_read += 1
            self.entries[kind][name] = entry
            if entry is INVALID:
                del self.entries[kind][name]
        self.all_readable &= entry is not INVALID

    def _with_inherited_fields(self, raw: Any, inherited: object, place: Place) -> Any:
        """`raw`, with the fields that it omits taken from `inherited`, at any depth.

        An attack is replaced whole: a field that it omits has a default, as on a card.
        """
        if (
            not (isinstance(raw, dict) and isinstance(inherited, Struct))
            or type(inherited) is Attack
        ):
            return raw
        fields: dict[str, Any] = json.decode(json.encode(inherited))
        given = self._values.keys(raw, place)
        if "first_level_xp" in given and "level_xp" not in given and fields.pop("level_xp", None):
            # It means level 2. The inherited growth was for the levels after the list.
            fields.pop("level_xp_growth", None)
        for key, value in given.items():
            fields[key] = self._with_inherited_fields(
                value, getattr(inherited, key, None), place.at(key)
            )
        return fields

    def _skip(self, data: bytes) -> None:
        """Skip an unreadable file. References to ids that it may define are not reported."""
        self.all_readable = False
        self._ids_in_unreadable_files.update(
            word.decode() for word in re.findall(rb'"(\w+)"', data)
        )

    def _open_what_mods_replace(self) -> None:
        """The game's unlocks hold back only its own entries, though a mod may use the same id."""
        for name, unlock in self.entries["unlocks"].items():
            if self.is_under_mods("unlocks", name):
                self.entries["unlocks"][name] = unlock.only(self.is_under_mods)

    def _give_up_taken_ids(self) -> None:
        holders = Counter(name for kind in POWER_KINDS for name in self.places[kind])
        new_ids = {
            (kind, name): free_id(name, holders)
            for kind in PICTURE_FIELDS
            for name in self.entries[kind]
            if holders[name] > 1 and self.is_under_mods(kind, name)
        }
        if not new_ids:
            return
        for (kind, old), new in new_ids.items():
            self.places[kind][new] = self.places[kind].pop(old)
            self._order[kind, new] = self._under_mods[kind, new] = self._order[kind, old]
            self.entries[kind][old] = renamed(kind, self.entries[kind][old], new)
        for kind, entries in self.entries.items():
            updated = (with_new_ids(kind, entry, new_ids) for entry in entries.values())
            self.entries[kind] = {entry.id: entry for entry in updated}

    def _check_references(self) -> None:
        for kind, name, place in self._values.references:
            known = self.places[kind]
            base, plus, upgrades = name.partition("+") if kind == "cards" else (name, "", "")
            if base not in known and base not in self._ids_in_unreadable_files:
                message = f"there is no {quote(base)} in {quote(kind)}"
                self.report.add_unknown(place, message, base, known)
            elif plus and upgrades not in _UPGRADES:
                message = f"the upgrades of a card are +{', +'.join(_UPGRADES)}"
                self.report.add_unknown(place, message, name, (f"{base}+{e}" for e in _UPGRADES))


def _id_of(raw: Any) -> str:
    """The id of an entry, even an invalid one, or "" if it has none."""
    given = raw.items() if isinstance(raw, dict) else ()
    name = next((value for key, value in given if normalise_name(key) == "id"), "")
    return normalise_name(name) if isinstance(name, str) else ""
