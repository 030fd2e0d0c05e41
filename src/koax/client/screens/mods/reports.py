"""Checks each installed mod among the others, and reports what it does and its problems."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from koax.content import (
    ContentError,
    Mod,
    Problem,
    base_mod,
    check_content,
    edits_of,
    load_content,
    read_mod,
)
from koax.content.edits import Collision, Edit, find_collisions
from koax.content.installed_mods import InstalledMod
from koax.content.load_order import find_required, required_by
from koax.core.journey.content import Content


class ModReport(NamedTuple):
    installed: InstalledMod
    is_on: bool
    content: Content | None = None
    """The game with the mod. None if it cannot be played with."""
    edits: Sequence[Edit] = ()
    problems: Sequence[Problem] = ()
    collisions: Sequence[Collision] = ()
    """With the mods that are on, whether or not this one is."""
    missing: Sequence[str] = ()
    """The mods that it requires, and that are not installed."""
    needs_on: Sequence[Mod] = ()
    """The mods that it requires, and that are off."""


def report_on_mods(
    installed: Sequence[InstalledMod], enabled: Collection[str]
) -> Iterator[ModReport]:
    """Check each on top of those that it requires, and of the valid, enabled mods before it."""
    peeked = [each.mod for each in installed if not each.used_instead]
    on = {each.mod.name for each in installed if each.is_among(enabled)}
    reports, mods, playing = list[ModReport](), list[Mod](), list[Mod]()
    for each in installed:
        report = ModReport(each, each.is_among(enabled))
        if each.used_instead:
            reports.append(report)
            continue
        required = required_by(each.mod, peeked)
        wanted = (name for mod in (each.mod, *required) for name in mod.manifest.requires)
        report = report._replace(
            missing=[name for name in dict.fromkeys(wanted) if not find_required(name, peeked)],
            needs_on=[mod for mod in required if mod.name not in on and mod is not each.mod],
        )
        try:
            mod = read_mod(each.path)
        except ContentError as error:
            reports.append(report._replace(problems=error.problems))
            continue
        names = {other.name for other in required}
        beneath = tuple(other for other in mods if other in playing or other.name in names)
        if each.mod in required:  # So that the check names the circle.
            beneath += tuple(
                e for e in required if e is not each.mod and not find_required(e.name, beneath)
            )
        if not report.missing:
            content, problems = _check(mod, beneath)
            edits = [edit for edit in edits_of(content) if edit.mod == mod.name] if content else []
            report = report._replace(content=content, problems=problems, edits=edits)
        mods.append(mod)
        if report.content and report.is_on:
            playing.append(mod)
        reports.append(report)
    for report in reports:
        together = (each for each in reports if each.is_on or each is report)
        edits, name = [e for each in together for e in each.edits], report.installed.mod.name
        found = find_collisions(edits, peeked) if report.content else ()
        yield report._replace(collisions=[e for e in found if name in (e.loser, e.winner)])


def forget_reports() -> None:
    """Free the content that was built for them, and the files of the mods."""
    _check.cache_clear()


@lru_cache(32)
def _check(mod: Mod, beneath: tuple[Mod, ...]) -> tuple[Content | None, Sequence[Problem]]:
    try:
        return check_content([base_mod(), *beneath, mod]), ()
    except ContentError as error:
        with suppress(ContentError):  # `koax check` asks more of a mod than playing it does.
            return load_content([*beneath, mod]), error.problems
        return None, error.problems
