"""Loads and checks content. The game's own is in `data/`, and loads as a mod does.

A mod's files are listed (`mod_listing`), read as bytes (`mods`), parsed (`json_syntax`), turned
into definitions (`decoding`) and merged (`raw_content`, `patches`) in `load_order`. The result must
pass `checks.consistency` to load. `koax check` also runs `checks.completeness`.
"""

from koax.content.installed_mods import list_mods
from koax.content.loading import (
    ModSource,
    ModSources,
    build_content,
    check_content,
    edits_of,
    lacking_mods,
    load_content,
    read_mods,
    sources_of,
)
from koax.content.mod_listing import ModPath, mod_name
from koax.content.mods import Mod, base_mod, read_mod
from koax.content.problems import ContentError, Problem

__all__ = [
    "ContentError",
    "Mod",
    "ModPath",
    "ModSource",
    "ModSources",
    "Problem",
    "base_mod",
    "build_content",
    "check_content",
    "edits_of",
    "lacking_mods",
    "list_mods",
    "load_content",
    "mod_name",
    "read_mod",
    "read_mods",
    "sources_of",
]
