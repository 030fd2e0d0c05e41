"""Decodes JSON values into the core's definitions, guided only by their types.

msgspec stops at the first error and accepts no variation in spelling. So each value is normalised
and checked here, where every error is reported, and msgspec then builds one struct at a time.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

import msgspec
from msgspec import inspect

from koax.content.hints import FIELD_HINTS, HINTS
from koax.content.json_syntax import RepeatingObject
from koax.content.problem_text import describe, show
from koax.content.problems import Place, Report
from koax.content.type_info import Shape, keywords, split_metadata
from koax.core.fields import ID_PATTERN

INVALID: Any = object()
"""Returned in place of a value whose problem has been reported."""

# Control characters but the line feed, and lone surrogates: fonts and SQLite refuse them.
_NOT_TEXT = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Reference(NamedTuple):
    kind: str
    id: str
    place: Place


class _Fields(NamedTuple):
    shapes: dict[str, Shape]
    required: list[str]
    default_ids: dict[str, str]
    """Fields whose default is an id, which must exist like any other."""


def normalise_name(text: str) -> str:
    """The form in which keys, ids and keywords are compared."""
    return text.strip().lower()


class ValueReader:
    def __init__(self, report: Report) -> None:
        self.references: list[Reference] = []
        """Every id that was named, to be looked up once all the entries are known."""
        self._report = report
        self._fields: dict[type, _Fields] = {}
        self._readers: dict[type, Callable[[Any, Any, Place], Any]] = {
            inspect.Metadata: self._annotated,
            inspect.IntType: self._number,
            inspect.BoolType: self._boolean,
            inspect.StrType: self._text,
            inspect.LiteralType: self._keyword,
            inspect.VarTupleType: self._list,
            inspect.TupleType: self._tuple,
            inspect.StructType: self._struct,
            inspect.UnionType: self._union,
        }

    def read(self, raw: Any, shape: Shape, place: Place) -> Any:
        return self._readers[type(shape)](raw, shape, place)

    def keys(self, raw: dict[str, Any], place: Place) -> dict[str, Any]:
        """Return the object with its keys normalised, and report those that repeat."""
        repeated = list(raw.repeated) if isinstance(raw, RepeatingObject) else []
        normalised: dict[str, Any] = {}
        for written, value in raw.items():
            key = normalise_name(written)
            if key in normalised:
                repeated.append(key)
            normalised[key] = value
        for key in repeated:
            self._report.add(place.at(key), "this key is repeated")
        return normalised

    def report_unknown(
        self, place: Place, message: str, word: str, known: Iterable[str], within: str
    ) -> None:
        """Add the advice for this word if there is any, and otherwise the nearest known word."""
        if hint := HINTS.get((within, word)):
            self._report.add(place, f"{message}. {hint}")
        else:
            self._report.add_unknown(place, message, word, known)

    def _annotated(self, raw: Any, shape: inspect.Metadata, place: Place) -> Any:
        marks = shape.extra or {}
        if "names" not in marks:
            return self.read(raw, shape.type, place)
        if not isinstance(raw, str):
            return self._reject(raw, shape, place)
        name = normalise_name(raw)
        if name != marks.get("or"):
            self.references.append(Reference(marks["names"], name, place))
        return name

    def _number(self, raw: Any, shape: inspect.IntType, place: Place) -> Any:
        number = int(raw) if type(raw) is float and raw.is_integer() else raw
        if type(number) is int and _within(number, shape.ge, shape.le):
            return number
        return self._reject(raw, shape, place)

    def _boolean(self, raw: Any, shape: inspect.BoolType, place: Place) -> Any:
        return raw if isinstance(raw, bool) else self._reject(raw, shape, place)

    def _text(self, raw: Any, shape: inspect.StrType, place: Place) -> Any:
        if not isinstance(raw, str):
            return self._reject(raw, shape, place)
        text = raw.strip().replace("\r\n", "\n").replace("\t", " ")
        if not _within(len(text), None, shape.max_length and shape.max_length * 4):
            # Too long in any Unicode form, and normalising a million accents takes hours.
            return self._reject(raw, shape, place)
        text = normalise_name(text) if shape.pattern == ID_PATTERN else normalize("NFC", text)
        if stray := _NOT_TEXT.search(text):
            self._report.add(place, f"text cannot hold the character U+{ord(stray[0]):04X}")
            return INVALID
        fits = _within(len(text), shape.min_length, shape.max_length)
        if fits and (shape.pattern is None or re.search(shape.pattern, text)):
            return text
        return self._reject(raw, shape, place)

    def _keyword(self, raw: Any, shape: Shape, place: Place) -> Any:
        word = normalise_name(raw) if isinstance(raw, str) else raw
        if type(word) in (str, int) and word in keywords(shape):
            return word
        return self._reject(raw, shape, place)

    def _list(self, raw: Any, shape: inspect.VarTupleType, place: Place) -> Any:
        if not isinstance(raw, list):
            return self._reject(raw, shape, place)
        items = self._items(raw, [shape.item_type] * (shape.max_length or len(raw)), place)
        fits = _within(len(raw), shape.min_length, shape.max_length)
        return items if fits else self._reject(raw, shape, place)

    def _tuple(self, raw: Any, shape: inspect.TupleType, place: Place) -> Any:
        if not isinstance(raw, list):
            return self._reject(raw, shape, place)
        items = self._items(raw, shape.item_types, place)
        return items if len(raw) == len(shape.item_types) else self._reject(raw, shape, place)

    def _items(self, raw: list[Any], shapes: Sequence[Shape], place: Place) -> Any:
        pairs = enumerate(zip(raw, shapes, strict=False))
        items = tuple([self.read(item, shape, place.at(index)) for index, (item, shape) in pairs])
        return INVALID if any(item is INVALID for item in items) else items

    def _struct(self, raw: Any, shape: inspect.StructType, place: Place) -> Any:
        return self._one_of(raw, [shape], place)

    def _union(self, raw: Any, shape: inspect.UnionType, place: Place) -> Any:
        if raw is None and shape.includes_none:
            return None
        members = [each for each in shape.types if isinstance(raw, _json_types_of(each))]
        structs = [each for each in members if isinstance(each, inspect.StructType)]
        if structs:
            return self._one_of(raw, structs, place)
        return self.read(raw, members[0], place) if members else self._reject(raw, shape, place)

    def _one_of(self, raw: Any, shapes: list[inspect.StructType], place: Place) -> Any:
        if not isinstance(raw, dict):
            return self._reject(raw, shapes[0], place)
        given, tag_field = self.keys(raw, place), shapes[0].tag_field
        if tag_field is None:
            return self._build(given, shapes[0], place)
        by_tag: dict[Any, inspect.StructType] = {shape.tag: shape for shape in shapes}
        tags = inspect.LiteralType(tuple(by_tag))
        if tag_field not in given:
            self._report.add(place.at(tag_field), f"is missing: it must be {describe(tags)}")
            return INVALID
        tag = self._keyword(given.pop(tag_field), tags, place.at(tag_field))
        return tag if tag is INVALID else self._build(given, by_tag[tag], place)

    def _build(self, given: dict[str, Any], shape: inspect.StructType, place: Place) -> Any:
        fields, required, named = self._fields_of(shape)
        values, valid = {}, True
        for key, raw in (named | given).items():
            if key in fields:
                values[key] = value = self.read(raw, fields[key], place.at(key))
                valid = valid and value is not INVALID
            else:
                self.report_unknown(place.at(key), "unknown field", key, fields, shape.cls.__name__)
                valid = False
        for key in required:
            if key not in given:
                self._report.add(place.at(key), f"is missing: it must be {describe(fields[key])}")
                valid = False
        try:
            return msgspec.convert(values, shape.cls) if valid else INVALID
        except msgspec.ValidationError as error:  # A rule of the type's own, in __post_init__.
            self._report.add(place, str(error))
            return INVALID

    def _fields_of(self, shape: inspect.StructType) -> _Fields:
        if shape.cls not in self._fields:
            self._fields[shape.cls] = _Fields(
                {field.encode_name: field.type for field in shape.fields},
                [field.encode_name for field in shape.fields if field.required],
                {
                    field.encode_name: field.default
                    for field in shape.fields
                    if isinstance(field.default, str) and "names" in split_metadata(field.type)[1]
                },
            )
        return self._fields[shape.cls]

    def _reject(self, raw: Any, shape: Shape, place: Place) -> Any:
        message = f"must be {describe(shape)}, not {show(raw)}"
        field = next((step for step in reversed(place.steps) if isinstance(step, str)), "")
        if field in FIELD_HINTS:
            self._report.add(place, f"{message}. {FIELD_HINTS[field]}")
        elif isinstance(raw, str):
            words = [word for word in keywords(shape) if isinstance(word, str)]
            self.report_unknown(place, message, normalise_name(raw), words, field)
        else:
            self._report.add(place, message)
        return INVALID


def _within(number: int, least: int | None, most: int | None) -> bool:
    return (least is None or least <= number) and (most is None or number <= most)


def _json_types_of(member: Shape) -> type | tuple[type, ...]:
    """The JSON values that are meant for this member of a union."""
    match split_metadata(member)[0]:
        case inspect.StructType():
            return dict
        case inspect.VarTupleType() | inspect.TupleType():
            return list
        case inspect.IntType():
            return (int, float)
        case inspect.BoolType():
            return bool
        case inspect.StrType():
            return str
    return tuple({type(word) for word in keywords(member)})
