"""A mod's manifest: its id, the words that describe it, and the mods that it needs."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, inspect

from koax.content.decoding import INVALID, ValueReader
from koax.content.json_syntax import BadSyntax, parse
from koax.content.problems import ContentError, Place, Report
from koax.content.type_info import shape_of
from koax.core.content_kinds import KINDS
from koax.core.fields import SHORT_LIST, Data, Id

MANIFEST_FILE = "mod.json"

ModNames = Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=255)], ...], SHORT_LIST]
"""Not `Id`s, since a mod that has no id goes by the name of its file or folder."""


class Manifest(Data, frozen=True, kw_only=True):
    """Its fields stand beside the lists of a content file, and no kind of content has their names.

    So a file called mod.json that only holds content is read as it always was.
    """

    id: Id | None = None
    name: Annotated[str, Meta(max_length=60)] = ""
    author: Annotated[str, Meta(max_length=100)] = ""
    version: Annotated[str, Meta(max_length=20)] = ""
    description: Annotated[str, Meta(max_length=600)] = ""
    requires: ModNames = ()
    replaces: ModNames = ()
    """What the mod was called before, so that older saves still find it."""

    @property
    def version_numbers(self) -> list[int]:
        """For comparing: 1.10 comes after 1.9."""
        return [int(number) for number in re.findall("[0-9]+", self.version)]


MANIFEST_FIELDS = Manifest.__struct_fields__
_LABELS = ("name", "author", "version")


def manifest_path(content_files: Collection[str]) -> str | None:
    """Which of a mod's content files may hold its manifest: mod.json, or else the only one."""
    if len(content_files) == 1:
        return next(iter(content_files))
    return next((path for path in sorted(content_files) if path.lower() == MANIFEST_FILE), None)


def read_manifest(given: dict[str, Any], place: Place, values: ValueReader) -> Manifest:
    """A wrong field is reported and left out, so that one typo does not cost the mod its id."""
    shape = shape_of(Manifest)
    assert isinstance(shape, inspect.StructType)
    fields = {
        field.name: values.read(given[field.name], field.type, place.at(field.name))
        for field in shape.fields
        if field.name in given
    }
    valid = {name: value for name, value in fields.items() if value is not INVALID}
    valid |= {name: " ".join(valid[name].split()) for name in _LABELS if name in valid}
    return Manifest(**valid)


@lru_cache(32)
def manifest_in(data: bytes) -> Manifest:
    """As much of it as can be read. Its problems are reported when the mod is loaded."""
    return read_manifest(_keys_of(data), Place(""), ValueReader(Report()))


def is_only_manifest(data: bytes) -> bool:
    """Whether a file has a manifest and no content, so that it can be no mod by itself."""
    keys = _keys_of(data).keys()
    return not keys.isdisjoint(MANIFEST_FIELDS) and keys.isdisjoint(KINDS)


def _keys_of(data: bytes) -> dict[str, Any]:
    try:
        document = parse("", data)
        return ValueReader(Report()).keys(document, Place("")) if isinstance(document, dict) else {}
    except (BadSyntax, ContentError):
        return {}
