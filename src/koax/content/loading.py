"""Builds `Content` from mods, and caches the result."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from os import PathLike
from weakref import WeakKeyDictionary

from koax.content.checks.art_coverage import BASE_ART
from koax.content.checks.completeness import check_completeness
from koax.content.checks.consistency import check_consistency
from koax.content.checks.notes import find_notes
from koax.content.edits import ART, Action, Edit
from koax.content.load_order import check_requirements, in_load_order
from koax.content.mod_limits import is_picture
from koax.content.mod_listing import ModPath
from koax.content.mods import Mod, base_mod, read_mod
from koax.content.problems import ContentError, Problem
from koax.content.raw_content import RawContent
from koax.core.journey.content import Content

ModSource = ModPath | Mod
ModSources = ModSource | Iterable[ModSource]
CACHE_SIZE = 8

_sources: WeakKeyDictionary[Content, tuple[Mod, ...]] = WeakKeyDictionary()
_edits: WeakKeyDictionary[Content, list[Edit]] = WeakKeyDictionary()
_notes: WeakKeyDictionary[Content, list[Problem]] = WeakKeyDictionary()


def load_content(mods: ModSources = ()) -> Content:
    """The game's own content with these mods over it. Raises `ContentError`.

    They load in the order given, except that each waits for those that it requires.
    Paths are read on every call, so an edit is never missed; but the same bytes are built once.
    """
    return _build_cached((base_mod(), *read_mods(mods))) if mods else _unmodded()


def build_content(mods: Sequence[Mod]) -> Content:
    """Content from these alone. The first is the base: `base_mod()`, or one that a replay kept."""
    return _build_cached(tuple(mods))


def check_content(mods: Sequence[Mod]) -> Content:
    """As `build_content`, but also runs the completeness checks of `koax check`."""
    return _build(_read_base(mods[0]), mods, complete=True)


def sources_of(content: Content) -> tuple[Mod, ...]:
    """What `build_content` needs to build this content again."""
    return _sources[content]


def edits_of(content: Content) -> list[Edit]:
    """What each of its mods adds, changes and replaces, in the order in which they load."""
    return _edits[content]


def notes_of(content: Content) -> list[Problem]:
    """What `check_content` found in its mods that may not be meant, though it is no problem."""
    return _notes[content]


def lacking_mods(content: Content, names: Iterable[str]) -> list[str]:
    """Those of these names, as a save has them, that none of its mods answers to."""
    known = {name for mod in _sources.get(content, ())[1:] for name in mod.names}
    return [name for name in names if name not in known and name not in content.mods]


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
    return _build(_read_base(mods[0]), mods)


def build_afresh(mods: Sequence[Mod]) -> Content:
    """As `build_content`, bypassing the caches."""
    return _build(RawContent(mods[0]), mods)


@lru_cache(2)  # Today's, and the one that a replay carries.
def _read_base(base: Mod) -> RawContent:
    return RawContent(base)


def _build(base: RawContent, given: Sequence[Mod], *, complete: bool = False) -> Content:
    check_requirements(given[1:])
    mods = in_load_order(given[1:])
    raw = base.with_mods(mods)
    check_consistency(raw)
    if complete:
        check_completeness(raw)
    raw.report.raise_if_any()
    content = Content(raw.entries, [mod.name for mod in mods])
    _sources[content] = (given[0], *mods)
    _edits[content] = [*raw.edits, *_picture_edits(mods)]
    if complete:
        _notes[content] = find_notes(raw) if mods else []
    return content


@cache
def _games_pictures() -> set[str]:
    return {f"{path.parent.name}/{path.name}" for path in BASE_ART.glob("*/*.svg")}


def _picture_edits(mods: Sequence[Mod]) -> Iterator[Edit]:
    seen: set[str] = set()
    for mod in mods:
        for path in filter(is_picture, mod.files):
            inner = path.removeprefix("art/")
            is_taken = inner in seen or inner in _games_pictures()
            action: Action = "replaces" if is_taken else "adds"
            yield Edit(mod.name, action, ART, inner.removesuffix(".svg"))
            seen.add(inner)
