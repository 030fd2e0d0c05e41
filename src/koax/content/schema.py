"""Generates the JSON Schema of a content file, for completion and checking in editors."""

from types import GenericAlias
from typing import Annotated, Any

import msgspec

from koax.content.manifest import Manifest
from koax.content.patches import APPEND_KEY, PATCH_KEY, REPLACED_WHOLE
from koax.content.raw_content import MAX_ENTRIES, SCHEMA_KEY
from koax.core.content_kinds import KINDS

Schema = dict[str, Any]
_DEFINITIONS = "#/$defs/"


def content_schema() -> str:
    """It describes the normalised form: the reader also ignores letter case and outer spaces."""
    limit = msgspec.Meta(max_length=MAX_ENTRIES)
    lists, definitions = msgspec.json.schema_components(
        [Annotated[GenericAlias(list, entry), limit] for entry in KINDS.values()]
    )
    for kind, each in zip(KINDS, lists, strict=True):
        whole = each["items"].get("anyOf", [each["items"]])
        # The game has the only whole tuning, and a mod's is a patch even if it has an "id".
        patches = [
            _patch_of(entry, definitions) | {"required": [] if kind == "tuning" else [PATCH_KEY]}
            for entry in whole
        ]
        each["items"] = {"anyOf": [*whole, *patches]}
    manifest = msgspec.json.schema(Manifest)["$defs"][Manifest.__name__]["properties"]
    schema = {
        SCHEMA_KEY: "https://json-schema.org/draft/2020-12/schema",
        "title": "A Koax content file",
        "type": "object",
        "properties": {
            SCHEMA_KEY: {"type": "string"},
            **manifest,
            **dict(zip(KINDS, lists, strict=True)),
        },
        "additionalProperties": False,
        "$defs": definitions,
    }
    text = msgspec.json.format(msgspec.json.encode(schema, order="sorted")).decode()
    # The patterns are Python's, and JavaScript writes the end of the text differently.
    return text.replace(r'\\Z"', '$"')


def _patch_of(reference: Schema, definitions: dict[str, Schema]) -> Schema:
    """Define a patch of the struct that is referred to, and refer to that."""
    name = reference["$ref"].removeprefix(_DEFINITIONS)
    fields: Schema = {}
    lists: Schema = {}
    for key, field in definitions[name]["properties"].items():
        same = {"$ref": f"{_DEFINITIONS}{name}/properties/{key}"}
        structs = [each for each in field.get("anyOf", [field]) if "$ref" in each]
        if key == "id":
            fields[PATCH_KEY] = same
            if name != "Tuning":
                continue
        if field.get("type") == "array" and "prefixItems" not in field:
            lists[key] = {"type": "array", "items": field["items"]}
        if len(structs) == 1 and key not in REPLACED_WHOLE:
            same = _patch_of(structs[0], definitions)
        fields[key] = {"anyOf": [same, {"type": "null"}]}
    definitions[f"{name}Patch"] = _object(fields | ({APPEND_KEY: _object(lists)} if lists else {}))
    return {"$ref": f"{_DEFINITIONS}{name}Patch"}


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}
