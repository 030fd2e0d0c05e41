"""Describes the expected type and the value found, for a problem's message."""

import json
import re
from typing import Any

from msgspec import inspect

from koax.content.problems import clip, quote
from koax.content.type_info import Shape, keywords, split_metadata
from koax.core.fields import ID_PATTERN


def describe(marked: Shape) -> str:
    shape, marks = split_metadata(marked)
    if "names" in marks:
        return f"an id from {quote(marks['names'])}"
    match shape:
        case inspect.IntType():
            return f"a whole number from {shape.ge} to {shape.le}"
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType():
            return _describe_text(shape)
        case inspect.VarTupleType():
            return f"a list of {_span(shape.min_length, shape.max_length)} items"
        case inspect.TupleType():
            return f"a list of exactly {len(shape.item_types)} items"
        case inspect.LiteralType():
            *first, last = sorted(map(json.dumps, keywords(shape)), key=_naturally)
            return f"one of {', '.join(first)} or {last}" if first else last
        case inspect.UnionType():
            members = (each for each in shape.types if not isinstance(each, inspect.NoneType))
            return " or ".join(dict.fromkeys(map(describe, members)))
    return "an object"


def show(raw: Any) -> str:
    if isinstance(raw, dict):
        return "an object"
    if isinstance(raw, list):
        return f"a list of {len(raw)}"
    return quote(raw) if isinstance(raw, str) else clip(json.dumps(raw))


def _describe_text(shape: inspect.StrType) -> str:
    if shape.pattern == ID_PATTERN:
        return f"an id (a letter, then a-z, 0-9 or _; at most {shape.max_length} in all)"
    if shape.pattern:
        return "text that matches " + shape.pattern.replace(r"\Z", "$")
    return f"text of {_span(shape.min_length, shape.max_length)} characters"


def _naturally(word: str) -> str:
    """Sorts d4 before d12."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), word)


def _span(least: int | None, most: int | None) -> str:
    return f"{least} to {most}" if least else f"at most {most}"
