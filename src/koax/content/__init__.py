"""Loads and checks content. The game's own is in `data/`, and loads as a mod does.

A mod's files are read as bytes (`mods`), parsed (`json_syntax`), turned into definitions
(`decoding`) and merged in order (`raw_content`). The result must pass `checks.consistency` to load.
`koax check` also runs `checks.completeness`.
"""

from koax.content.loading import (
    ModSource,
    ModSources,
    build_content,
    check_content,
    load_content,
    read_mods,
    sources_of,
)
from koax.content.mods import Mod, ModPath, base_mod, list_mods, mod_name, read_mod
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
    "list_mods",
    "load_content",
    "mod_name",
    "read_mod",
    "read_mods",
    "sources_of",
]
