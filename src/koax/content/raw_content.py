"""Reads the entries of several mods and merges them in order, before the checks between entries."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, Self

from koax.content.checks.art import check_picture
from koax.content.decoding import INVALID, ValueReader, normalise_name
from koax.content.edits import Action, Edit
from koax.content.hints import FILE, HINTS
from koax.content.json_syntax import BadSyntax, parse
from koax.content.manifest import MANIFEST_FIELDS, MANIFEST_FILE, read_manifest
from koax.content.mod_limits import is_picture, size_problems
from koax.content.mods import Mod
from koax.content.patches import PATCH_KEY, Patcher
from koax.content.problem_text import show
from koax.content.problems import Place, Report, clip, quote
from koax.content.taken_ids import Entry, TakenIds
from koax.content.type_info import entry_shapes
from koax.core.content_kinds import KINDS
from koax.core.rules.cards import Card
from koax.core.rules.content import TUNING_ID

MAX_ENTRIES = 5_000
"""Of one kind, in one mod."""
SCHEMA_KEY = "$schema"

_UPGRADES = [
    form.upgrades for form in Card(id="any", name="Any", die="d4").forms() if form.upgrades
]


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
        self.edits: list[Edit] = []
        """What each mod after the game's own content did to each entry, in order."""
        self._mod_name = base.name
        self._taken_ids = TakenIds(())
        self._under_mods: dict[Entry, int] = {}
        """As `_order` was when the first mod after the game's own content came to be read."""
        self._read_mod(base)

    def with_mods(self, mods: Sequence[Mod]) -> Self:
        """A copy with these read over it, so that one reading of the base serves many builds."""
        raw = self._copy()
        if mods:
            raw._under_mods = dict(self._order)
        raw._taken_ids = TakenIds(raw._under_mods)
        for mod in mods:
            raw._read_mod(mod)
        raw._check_references()
        raw._open_what_mods_replace()
        for (kind, old), new in raw._taken_ids.rename(raw.entries, raw.places, raw.edits).items():
            raw._order[kind, new] = raw._under_mods[kind, new] = raw._under_mods[kind, old]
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
        raw.edits = []
        raw._ids_in_unreadable_files = set(self._ids_in_unreadable_files)
        return raw

    def is_under_mods(self, kind: str, name: str) -> bool:
        """Whether there are mods, and this entry is the game's own and none has touched it."""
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
        self._mod_name, self._defined_in_mod = mod.name, {kind: {} for kind in KINDS}
        with_manifest = mod.manifest_path
        documents = []
        for path, data in sorted(mod.files.items()):
            if is_picture(path):
                self._read_picture(path, data, mod.place(path))
            else:
                documents.append(self._read_file(data, mod.place(path), path == with_manifest))
        self._taken_ids.end_mod(documents)

    def _read_picture(self, path: str, data: bytes, place: Place) -> None:
        self.pictures[path] = place
        known = len(self.report.problems)
        check_picture(path, data, place, self.report)
        if len(self.report.problems) == known:
            self.safe_pictures.append((place, data))

    def _read_file(self, data: bytes, place: Place, may_be_manifest: bool) -> dict[str, Any]:
        """Returns its JSON, or nothing if it has no object."""
        try:
            document = parse(place.file, data)
        except BadSyntax as error:
            self.report.add_problem(error.problem)
            self._skip(data)
            return {}
        if not isinstance(document, dict):
            example = '{"cards": [...]}'
            self.report.add(place, f"must be an object such as {example}, not {show(document)}")
            self._skip(data)
            return {}
        given, whole = self._values.keys(document, place), True
        if may_be_manifest:
            read_manifest(given, place, self._values)
        elif place.file.lower().endswith(f"/{MANIFEST_FILE}") and "id" in given:
            message = "it is the manifest of a mod inside this one. Use or zip its folder by itself"
            self.report.add(place, message)
            self._skip(data)
            return document
        for key, items in given.items():
            if key not in MANIFEST_FIELDS:
                whole &= self._read_list(key, items, place)
            elif not may_be_manifest:
                message = f"this field of the manifest belongs in the mod's {MANIFEST_FILE}"
                self.report.add(place.at(key), f"{message}. An entry goes in a list of its kind")
        if not whole:
            self._skip(data)
        return document

    def _read_list(self, kind: str, items: Any, place: Place) -> bool:
        if kind == SCHEMA_KEY and isinstance(items, str):
            return True
        if kind not in KINDS:
            self._report_unknown_kind(kind, place.at(kind))
        elif not isinstance(items, list):
            self.report.add(place.at(kind), f"must be a list, not {show(items)}")
        elif len(self._defined_in_mod[kind]) + len(items) > MAX_ENTRIES:
            self.report.add(place.at(kind), f"a mod holds at most {MAX_ENTRIES} of one kind")
        else:
            for index, raw in enumerate(items):
                self._read_entry(kind, index, raw, place.file)
            return True
        return False

    def _report_unknown_kind(self, kind: str, place: Place) -> None:
        if hint := HINTS.get((FILE, kind)):
            self.report.add(place, f"unknown kind of content. {hint}")
        else:
            message = f"unknown kind of content. The kinds are: {', '.join(sorted(KINDS))}"
            self.report.add_unknown(place, message, kind, [*KINDS, *MANIFEST_FIELDS])

    def _read_entry(self, kind: str, index: int, raw: Any, file: str) -> None:
        own, keys = self._defined_in_mod[kind], _normalised(raw)
        id_key = PATCH_KEY if PATCH_KEY in keys else "id"
        name = normalise_name(keys[id_key]) if isinstance(keys.get(id_key), str) else ""
        # There is only one tuning, and a mod's is always a patch of it.
        is_tuning = kind == "tuning" and isinstance(raw, dict) and TUNING_ID in self.entries[kind]
        name = name or (TUNING_ID if is_tuning else "")
        place = Place(file, f"{kind}.{clip(name)}" if name else f"{kind}[{index}]")
        is_patch = id_key == PATCH_KEY or (is_tuning and name == TUNING_ID)
        if name in own:
            self.report.add(place.at(id_key), f"this id is already used in {own[name].file}")
        if is_patch:
            entry = self._read_patch(kind, name, raw, place)
        else:
            entry = self._read_whole(kind, name, raw, place)
        self.all_readable &= entry is not INVALID
        if name and name not in own and not (is_patch and entry is INVALID):
            own[name] = self.places[kind][name] = place
            self._order[kind, name] = self._entries_read
            self._entries_read += 1
            self.entries[kind][name] = entry
            if entry is INVALID:
                del self.entries[kind][name]

    def _read_whole(self, kind: str, name: str, raw: Any, place: Place) -> Any:
        known = len(self.report.problems)
        entry = self._values.read(raw, entry_shapes()[kind], place)
        is_taken = name in self.places[kind]
        if is_taken:
            old, old_place = self.entries[kind].get(name), self.places[kind][name]
            self._taken_ids.note_replacement(kind, name, entry, old, old_place)
        if is_taken and entry is INVALID:
            self.report.advise_on_missing(
                known, f'To change only some fields, write "patch": {quote(name)} in place of "id"'
            )
        action: Action = "replaces" if is_taken else "adds"
        self.edits.append(Edit(self._mod_name, action, kind, name))
        return entry

    def _read_patch(self, kind: str, name: str, raw: dict[str, Any], place: Place) -> Any:
        given, known = self._values.keys(raw, place), self.places[kind]
        target = given.pop(PATCH_KEY if PATCH_KEY in given else "id", name)
        if not isinstance(target, str):
            self.report.add(place.at(PATCH_KEY), f"must be an entry's id, not {show(target)}")
        elif "id" in given:
            self.report.add(place.at("id"), 'a patch has no "id": it names its entry in "patch"')
        elif name not in known and name not in self._ids_in_unreadable_files:
            message = f"there is no {quote(name)} in the {quote(kind)} that load before this mod"
            self.report.add_unknown(place.at(PATCH_KEY), message, name, known)
        elif name in self.entries[kind]:  # Or else the entry's own problems have been reported.
            patcher = Patcher(self._values, self.report)
            patched = patcher.apply(given, self.entries[kind][name], place)
            fields = tuple(patcher.assigned), tuple(patcher.extended)
            self.edits.append(Edit(self._mod_name, "changes", kind, name, *fields))
            return self._values.read(patched, entry_shapes()[kind], place)
        return INVALID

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
                self.entries["unlocks"][name] = unlock.only(self._taken_ids.game_keeps)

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


def _normalised(raw: Any) -> dict[str, Any]:
    """The fields of an entry, even an invalid one."""
    return {normalise_name(key): raw[key] for key in raw} if isinstance(raw, dict) else {}
