"""Loads and checks content. The game's own is in `data/`, and loads as a mod does.

A mod's files are read as bytes (`mods`), parsed (`syntax`), turned into definitions (`values`) and
laid over one another (`raw`). They must then fit together (`soundness`), and `koax check` holds
them to more (`promises`).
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
