"""Reports what each installed mod adds, and its problems."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from koax.content import (
    ContentError,
    Mod,
    Problem,
    base_mod,
    check_content,
    load_content,
    mod_name,
    read_mod,
)
from koax.content.mods import is_picture
from koax.core.journey.content import Content


class ModReport(NamedTuple):
    content: Content | None
    """The game with the mod. None if it cannot be played with."""
    entries: Mapping[str, Sequence[str]]
    """By kind, the ids that it adds or replaces. Its pictures are the kind "art"."""
    problems: Sequence[Problem]


def report_on_mods(
    paths: Sequence[Path], enabled: Collection[str]
) -> Iterator[tuple[Path, ModReport]]:
    """Check each mod on top of the valid, enabled mods before it, since it may need them."""
    beneath: tuple[Mod, ...] = ()
    for path in paths:
        try:
            mod = read_mod(path)
        except ContentError as error:
            yield path, ModReport(None, {}, error.problems)
            continue
        report = _report_on_mod(mod, beneath)
        if report.content and mod_name(path) in enabled:
            beneath += (mod,)
        yield path, report


@lru_cache(32)
def _report_on_mod(mod: Mod, beneath: tuple[Mod, ...]) -> ModReport:
    problems: Sequence[Problem] = ()
    try:
        content = check_content([base_mod(), *beneath, mod])
    except ContentError as error:
        problems = error.problems
        try:  # `koax check` asks more of a mod than playing it does.
            content = load_content([*beneath, mod])
        except ContentError:
            return ModReport(None, {}, problems)
    before = load_content(beneath).entries
    entries = {
        kind: [name for name, entry in found.items() if before[kind].get(name) != entry]
        for kind, found in content.entries.items()
    }
    entries["art"] = list(filter(is_picture, mod.files))
    return ModReport(content, {kind: names for kind, names in entries.items() if names}, problems)
