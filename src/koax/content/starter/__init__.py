"""The files of a new mod. In `content.json`, MOD stands for the mod's id."""

import re
from pathlib import Path
from unicodedata import normalize

from msgspec import json

from koax.content.manifest import MANIFEST_FILE
from koax.content.raw_content import SCHEMA_KEY
from koax.content.schema import content_schema

SCHEMA_FILE, CONTENT_FILE = "content.schema.json", "content.json"
LONGEST_ID = 30
"""So that the ids of its entries, which begin with it, are not too long."""


def id_for(name: str) -> str | None:
    """`Sapo Ninja!` gives `sapo_ninja`. None if no id can be made of it."""
    plain = normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    words = "_".join(re.findall("[a-z0-9]+", plain))
    starts_well = words if words[:1].isalpha() else f"mod_{words}"
    return starts_well[:LONGEST_ID].rstrip("_") if words else None


def starter_files(mod_id: str, name: str, author: str) -> dict[str, bytes]:
    manifest = {
        SCHEMA_KEY: SCHEMA_FILE,
        "id": mod_id,
        "name": name,
        "author": author,
        "version": "0.1.0",
        "description": "The frog builds up Steam, and lets it all out at once.",
        "requires": [],
    }
    content = Path(__file__).with_name(CONTENT_FILE).read_bytes()
    return {
        MANIFEST_FILE: json.format(json.encode(manifest)) + b"\n",
        CONTENT_FILE: content.replace(b"MOD", mod_id.encode()),
        SCHEMA_FILE: content_schema().encode(),
    }
