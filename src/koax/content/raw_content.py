"""The entries of some mods, read one over another, and not yet known to fit together."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

from msgspec import Struct, json

from koax.content.checks.art import check_picture
from koax.content.decoding import INVALID, ValueReader, as_name
from koax.content.json_syntax import BadSyntax, parse
from koax.content.mods import Mod, is_picture, size_faults
from koax.content.problem_text import show
from koax.content.problems import Place, Report, clip, quote
from koax.content.type_info import entry_shapes
from koax.core.content_kinds import KINDS
from koax.core.rules.cards import Attack, Card
from koax.core.rules.content import TUNING_ID
from koax.core.rules.tuning import Tuning

MAX_ENTRIES = 5_000
"""Of one kind, in one mod."""
SCHEMA_KEY = "$schema"

Entry = tuple[str, str]
"""A kind and an id."""

_UPGRADES = [form.marks for form in Card(id="any", name="Any", die="d4").forms() if form.marks]


class RawContent:
    def __init__(self, mods: Iterable[Mod]) -> None:
        self.report = Report()
        self.entries: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        """Those that could be read, by kind and id."""
        self.places: dict[str, dict[str, Place]] = {kind: {} for kind in KINDS}
        """Where each entry is written, those that could not be read too."""
        self.pictures: dict[str, Place] = {}
        """By path within their mods."""
        self.sound_pictures: list[tuple[Place, bytes]] = []
        """Those that are safe to render."""
        self.is_whole = True
        """False if something could not be read: then what seems to be lacking may be there."""
        self._order: dict[Entry, int] = {}
        self._entries_read = count()
        self._values = ValueReader(self.report)
        self._words_unread: set[str] = set()
        self._tuning: Tuning | None = None
        """The last that could be read, from which the next takes the fields that it omits."""
        for mod in mods:
            self._read_mod(mod)
        self._look_up_references()

    def fault(self, kind: str, entry: str, steps: tuple[str | int, ...], message: str) -> None:
        self.report.add(self.places[kind][entry].at(*steps), message)

    def clash(self, one: Entry, other: Entry, field: str, message: str) -> None:
        self.report.add(self.last_written([one, other]).at(field), message)

    def last_written(self, entries: Iterable[Entry]) -> Place:
        """Whom to blame when entries disagree: a mod rather than what it was laid over."""
        kind, name = max(entries, key=self._order.__getitem__)
        return self.places[kind][name]

    def _read_mod(self, mod: Mod) -> None:
        # A mod may come from a replay, which nobody has measured.
        faults = dict(size_faults({path: len(data) for path, data in mod.files.items()}))
        for path, fault in faults.items():
            self.report.add(mod.place(path), fault)
        if faults:
            self.report.raise_if_any()
        own: dict[str, dict[str, Place]] = {kind: {} for kind in KINDS}
        for path, data in sorted(mod.files.items()):
            if is_picture(path):
                self.pictures[path] = mod.place(path)
                known = len(self.report.problems)
                check_picture(path, data, mod.place(path), self.report)
                if len(self.report.problems) == known:
                    self.sound_pictures.append((mod.place(path), data))
            else:
                self._read_file(data, mod.place(path), own)

    def _read_file(self, data: bytes, place: Place, own: dict[str, dict[str, Place]]) -> None:
        try:
            document = parse(place.file, data)
        except BadSyntax as error:
            self.report.keep(error.problem)
            self._skip(data)
            return
        if not isinstance(document, dict):
            example = '{"cards": [...]}'
            self.report.add(place, f"must be an object such as {example}, not {show(document)}")
            self._skip(data)
            return
        whole = True
        for kind, items in self._values.keys(document, place).items():
            whole &= self._read_list(kind, items, place, own)
        if not whole:
            self._skip(data)

    def _read_list(
        self, kind: str, items: Any, place: Place, own: dict[str, dict[str, Place]]
    ) -> bool:
        if kind == SCHEMA_KEY and isinstance(items, str):
            return True
        if kind not in KINDS:
            self.report.add_unknown(place.at(kind), "unknown kind of content", kind, KINDS)
        elif not isinstance(items, list):
            self.report.add(place.at(kind), f"must be a list, not {show(items)}")
        elif len(own[kind]) + len(items) > MAX_ENTRIES:
            self.report.add(place.at(kind), f"a mod holds at most {MAX_ENTRIES} of one kind")
        else:
            for index, raw in enumerate(items):
                self._read_entry(kind, index, raw, place.file, own[kind])
            return True
        return False

    def _read_entry(
        self, kind: str, index: int, raw: Any, file: str, own: dict[str, Place]
    ) -> None:
        beneath = self._tuning if kind == "tuning" else None
        name = _id_of(raw) or (TUNING_ID if beneath else "")
        place = Place(file, f"{kind}.{clip(name)}" if name else f"{kind}[{index}]")
        entry = self._values.read(self._filled(raw, beneath, place), entry_shapes()[kind], place)
        if isinstance(entry, Tuning) and name == TUNING_ID:
            self._tuning = entry
        if name in own:
            self.report.add(place.at("id"), f"this id is already used in {own[name].file}")
        elif name:
            own[name] = self.places[kind][name] = place
            self._order[kind, name] = next(self._entries_read)
            self.entries[kind][name] = entry
            if entry is INVALID:
                del self.entries[kind][name]
        self.is_whole &= entry is not INVALID

    def _filled(self, raw: Any, beneath: object, place: Place) -> Any:
        """`raw`, with the fields that it omits taken from `beneath`, at any depth.

        An attack is replaced whole: a field that it omits has a default, as on a card.
        """
        if not (isinstance(raw, dict) and isinstance(beneath, Struct)) or type(beneath) is Attack:
            return raw
        fields: dict[str, Any] = json.decode(json.encode(beneath))
        for key, value in self._values.keys(raw, place).items():
            fields[key] = self._filled(value, getattr(beneath, key, None), place.at(key))
        return fields

    def _skip(self, data: bytes) -> None:
        """Give up on a file, without blaming others for naming the ids that it may hold."""
        self.is_whole = False
        self._words_unread.update(word.decode() for word in re.findall(rb'"(\w+)"', data))

    def _look_up_references(self) -> None:
        for kind, name, place in self._values.references:
            known = self.places[kind]
            base, plus, upgrades = name.partition("+") if kind == "cards" else (name, "", "")
            if base not in known and base not in self._words_unread:
                message = f"there is no {quote(base)} in {quote(kind)}"
                self.report.add_unknown(place, message, base, known)
            elif plus and upgrades not in _UPGRADES:
                message = f"the upgrades of a card are +{', +'.join(_UPGRADES)}"
                self.report.add_unknown(place, message, name, (f"{base}+{e}" for e in _UPGRADES))


def _id_of(raw: Any) -> str:
    """The id of an entry that may be wrong in any other way, or else nothing."""
    given = raw.items() if isinstance(raw, dict) else ()
    name = next((value for key, value in given if as_name(key) == "id"), "")
    return as_name(name) if isinstance(name, str) else ""
