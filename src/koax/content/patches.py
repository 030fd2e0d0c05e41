"""Lays a patch over an entry: the JSON of some of its fields, over the entry as it was."""

from typing import Any

from msgspec import Struct, inspect, json

from koax.content.decoding import ValueReader
from koax.content.problem_text import show
from koax.content.problems import Place, Report
from koax.content.type_info import Shape, shape_of, split_metadata

PATCH_KEY = "patch"
APPEND_KEY = "append"
REPLACED_WHOLE = ("empty_hands",)
"""Mods from before there were patches count on the defaults of the fields that they omit here."""


class Patcher:
    """Applies one patch. What it gives is then read and checked as any entry is."""

    def __init__(self, values: ValueReader, report: Report) -> None:
        self._values, self._report = values, report
        self.assigned: list[str] = []
        """The fields that were given a value, as `weapon.die`."""
        self.extended: list[str] = []
        """The lists that were appended to."""

    def apply(self, given: dict[str, Any], entry: Struct, place: Place) -> dict[str, Any]:
        """An object is patched field by field, at any depth. Any other value is replaced."""
        fields: dict[str, Any] = json.decode(json.encode(entry))
        shapes, before = _field_shapes(entry), _field_values(entry)
        if "first_level_xp" in given and "level_xp" not in given and fields.pop("level_xp", None):
            # It means level 2. The inherited growth was for the levels after the list.
            fields.pop("level_xp_growth", None)
        for key, value in given.items():
            old, inner = before.get(key), place.at(key)
            if key == APPEND_KEY:
                continue
            if isinstance(value, dict) and isinstance(old, Struct) and key not in REPLACED_WHOLE:
                fields[key] = self.apply(self._values.keys(value, inner), old, inner)
                continue
            self.assigned.append(inner.field)
            fields[key] = value
            if value is None and key in shapes and not _allows_null(shapes[key]):
                del fields[key]  # Back to its default.
        if APPEND_KEY in given:
            lists = {key: old for key, old in before.items() if isinstance(old, tuple)}
            self._append(given[APPEND_KEY], lists, fields, place)
        return fields

    def _append(
        self, more: Any, lists: dict[str, Any], fields: dict[str, Any], place: Place
    ) -> None:
        inner = place.at(APPEND_KEY)
        if not isinstance(more, dict):
            example = '{"effects": [...]}'
            self._report.add(inner, f"must be an object such as {example}, not {show(more)}")
            return
        for key, items in self._values.keys(more, inner).items():
            if key not in lists:
                message = f"there is no such list here. The lists are: {', '.join(lists) or 'none'}"
                self._report.add_unknown(inner.at(key), message, key, lists)
            elif not isinstance(items, list):
                self._report.add(inner.at(key), f"must be a list, not {show(items)}")
            elif place.at(key).field in self.assigned:
                self._report.add(inner.at(key), "a list is either given whole or appended to")
            else:
                fields[key] = [*json.decode(json.encode(lists[key])), *items]
                self.extended.append(place.at(key).field)


def _field_shapes(entry: Struct) -> dict[str, Shape]:
    shape = shape_of(type(entry))
    assert isinstance(shape, inspect.StructType)
    return {field.encode_name: field.type for field in shape.fields}


def _field_values(entry: Struct) -> dict[str, Any]:
    """By their keys in JSON, with the defaults that encoding leaves out."""
    names = zip(entry.__struct_encode_fields__, entry.__struct_fields__, strict=True)
    return {key: getattr(entry, name) for key, name in names}


def _allows_null(marked: Shape) -> bool:
    shape = split_metadata(marked)[0]
    return isinstance(shape, inspect.UnionType) and shape.includes_none
