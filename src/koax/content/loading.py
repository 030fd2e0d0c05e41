"""Builds `Content` from mods, and caches the result."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from os import PathLike
from weakref import WeakKeyDictionary

from koax.content.checks.completeness import check_completeness
from koax.content.checks.consistency import check_consistency
from koax.content.mods import Mod, ModPath, base_mod, read_mod
from koax.content.problems import ContentError, Problem
from koax.content.raw_content import RawContent
from koax.core.journey.content import Content

ModSource = ModPath | Mod
ModSources = ModSource | Iterable[ModSource]
CACHE_SIZE = 8

_sources: WeakKeyDictionary[Content, tuple[Mod, ...]] = WeakKeyDictionary()


def load_content(mods: ModSources = ()) -> Content:
    """The game's own content with these mods over it, in order. Raises `ContentError`.

    Paths are read on every call, so an edit is never missed; but the same bytes are built once.
    """
    return _build_cached((base_mod(), *read_mods(mods))) if mods else _unmodded()


def build_content(mods: Sequence[Mod]) -> Content:
    """Content from these alone. The first is the base: `base_mod()`, or one that a replay kept."""
    return _build_cached(tuple(mods))


def check_content(mods: Sequence[Mod]) -> Content:
    """As `build_content`, but also runs the completeness checks of `koax check`."""
    raw = _read_and_check(_read_base(mods[0]), mods)
    check_completeness(raw)
    return _finish(raw, mods)


def sources_of(content: Content) -> tuple[Mod, ...]:
    """What `build_content` needs to build this content again."""
    return _sources[content]


def read_mods(sources: ModSources) -> tuple[Mod, ...]:
    """Read the sources that are paths. One `ContentError` lists all that cannot be read."""
    mods: list[Mod] = []
    problems: list[Problem] = []
    for source in [sources] if isinstance(sources, str | PathLike | Mod) else sources:
        try:
            mods.append(source if isinstance(source, Mod) else read_mod(source))
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)
    return tuple(mods)


@cache
def _unmodded() -> Content:
    return build_content([base_mod()])


@lru_cache(CACHE_SIZE)
def _build_cached(mods: tuple[Mod, ...]) -> Content:
    return _finish(_read_and_check(_read_base(mods[0]), mods), mods)


def build_afresh(mods: Sequence[Mod]) -> Content:
    """As `build_content`, bypassing the caches."""
    return _finish(_read_and_check(RawContent(mods[0]), mods), mods)


@lru_cache(2)  # Today's, and the one that a replay carries.
def _read_base(base: Mod) -> RawContent:
    return RawContent(base)


def _read_and_check(base: RawContent, mods: Sequence[Mod]) -> RawContent:
    raw = base.with_mods(mods[1:])
    check_consistency(raw)
    return raw


def _finish(raw: RawContent, mods: Sequence[Mod]) -> Content:
    raw.report.raise_if_any()
    content = Content(raw.entries, [mod.name for mod in mods[1:]])
    _sources[content] = tuple(mods)
    return content
