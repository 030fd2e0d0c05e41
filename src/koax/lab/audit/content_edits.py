"""Reads and changes content without knowing its shape, so that new effects need no code here."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from koax.core.journey.content import Content


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | Struct):
        for each in astuple(value) if isinstance(value, Struct) else value:
            yield from strings_in(each)


def without(content: Content, unwanted: Callable[[object], bool]) -> Content:
    """Content with the unwanted items taken out of every list, however deep."""

    def pruned(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(pruned(each) for each in value if not unwanted(each))
        if isinstance(value, Struct):
            fields = zip(value.__struct_fields__, astuple(value), strict=True)
            return replace(value, **{name: pruned(each) for name, each in fields})
        return value

    return Content(
        {
            kind: {key: pruned(entry) for key, entry in entries.items()}
            for kind, entries in content.entries.items()
        }
    )
