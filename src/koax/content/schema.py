"""Generates the JSON Schema of a content file, for completion and checking in editors."""

from types import GenericAlias
from typing import Annotated

import msgspec

from koax.content.raw_content import MAX_ENTRIES, SCHEMA_KEY
from koax.core.content_kinds import KINDS
from koax.core.rules.tuning import ShopServices, Tuning, VictoryReward


def content_schema() -> str:
    """It describes the normalised form: the reader also ignores letter case and outer spaces."""
    limit = msgspec.Meta(max_length=MAX_ENTRIES)
    lists, definitions = msgspec.json.schema_components(
        [Annotated[GenericAlias(list, entry), limit] for entry in KINDS.values()]
    )
    # What these omit is taken from the game's own.
    for partial in (Tuning, VictoryReward, ShopServices):
        definitions[partial.__name__]["required"] = []
        for field in definitions[partial.__name__]["properties"].values():
            field.pop("default", None)
    schema = {
        SCHEMA_KEY: "https://json-schema.org/draft/2020-12/schema",
        "title": "A Koax content file",
        "type": "object",
        "properties": {SCHEMA_KEY: {"type": "string"}, **dict(zip(KINDS, lists, strict=True))},
        "additionalProperties": False,
        "$defs": definitions,
    }
    text = msgspec.json.format(msgspec.json.encode(schema, order="sorted")).decode()
    # The patterns are Python's, and JavaScript writes the end of the text differently.
    return text.replace(r'\\Z"', '$"')
