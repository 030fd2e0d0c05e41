"""Inspects the core's types with msgspec, and walks JSON values by their type.

A "shape" is msgspec's description of a type. "Marks" are the metadata that `koax.core.fields` puts
on strings: which kind of id one holds, or that it is translated.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from koax.core.content_kinds import KINDS

Shape = inspect.Type
Marks = Mapping[str, Any]
StringMapper = Callable[[Marks, str], str]


@cache
def shape_of(annotation: Any) -> Shape:
    return inspect.type_info(annotation)


@cache
def entry_shapes() -> dict[str, Shape]:
    """By kind. They share most of their parts, so it is quicker to inspect them together."""
    return dict(zip(KINDS, inspect.multi_type_info(KINDS.values()), strict=True))


def split_metadata(shape: Shape) -> tuple[Shape, Marks]:
    """A shape without its marks, and the marks."""
    if isinstance(shape, inspect.Metadata):
        return shape.type, shape.extra or {}
    return shape, {}


def keywords(shape: Shape) -> tuple[Any, ...]:
    """The fixed values that a shape allows, if it has any."""
    return shape.values if isinstance(shape, inspect.LiteralType) else ()


def map_marked(data: Any, annotation: Any, visit: StringMapper) -> Any:
    """Rebuild JSON values of a type, passing each marked string through `visit(marks, text)`.

    Whatever does not fit the type is left as it is, for `msgspec.convert` to refuse.
    """
    return _map(data, shape_of(annotation), visit, {})


def _map(data: Any, shape: Shape, visit: StringMapper, marks: Marks) -> Any:
    if not isinstance(data, (str, list, tuple, dict)):
        return data
    match shape:
        case inspect.Metadata():
            return _map(data, shape.type, visit, shape.extra or marks)
        case inspect.UnionType():
            member = next((each for each in shape.types if _could_be(data, each)), None)
            return _map(data, member, visit, marks) if member else data
        case inspect.StrType() if marks and isinstance(data, str):
            return data if data == marks.get("or") else visit(marks, data)
        case inspect.StructType() if isinstance(data, dict):
            shapes = {field.encode_name: field.type for field in shape.fields}
            return {
                key: _map(value, shapes[key], visit, {}) if key in shapes else value
                for key, value in data.items()
            }
        case inspect.CollectionType() if isinstance(data, list | tuple):
            return [_map(item, shape.item_type, visit, {}) for item in data]
        case inspect.TupleType() if isinstance(data, list | tuple):
            known = zip(data, shape.item_types, strict=False)
            return [*(_map(*pair, visit, {}) for pair in known), *data[len(shape.item_types) :]]
        case inspect.NamedTupleType() if isinstance(data, list | tuple):
            return _map(data, inspect.TupleType(tuple(e.type for e in shape.fields)), visit, {})
        case inspect.DictType() if isinstance(data, dict):
            return {
                _map(key, shape.key_type, visit, {}): _map(value, shape.value_type, visit, {})
                for key, value in data.items()
            }
    return data


def _could_be(data: Any, member: Shape) -> bool:
    shape, _ = split_metadata(member)
    if isinstance(shape, inspect.StructType):
        return isinstance(data, dict) and (
            shape.tag_field is None or data.get(shape.tag_field) == shape.tag
        )
    if isinstance(shape, inspect.CollectionType | inspect.TupleType):
        return isinstance(data, list | tuple)
    if isinstance(shape, inspect.DictType):
        return isinstance(data, dict)
    return isinstance(shape, inspect.StrType) and isinstance(data, str)
