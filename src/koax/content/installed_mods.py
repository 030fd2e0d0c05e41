"""Finds the mods in the player's mods folder, and which of them are in play."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from koax.content.load_order import in_load_order
from koax.content.mod_listing import is_clutter, is_zip
from koax.content.mods import Mod, peek_at_mod

SUFFIXES = (".json", ".zip")


class InstalledMod(NamedTuple):
    path: Path
    mod: Mod
    """With its manifest alone."""
    used_instead: Path | None = None
    """Another copy of the same mod, which is the one that loads."""

    def is_among(self, names: Collection[str]) -> bool:
        return not self.used_instead and not self.mod.names.isdisjoint(names)


def list_mods(folder: Path) -> list[Path]:
    """The files and folders in it that are mods, by name. It need not exist."""
    paths = (path for path in folder.glob("*") if not is_clutter(path.name))
    mods = [path for path in paths if path.is_dir() or path.suffix.lower() in SUFFIXES]
    return sorted(mods, key=lambda path: (path.name.casefold(), path.name))


def installed_mods(folder: Path) -> list[InstalledMod]:
    """In the order in which they load, which does not change when a mod with an id is renamed."""
    found = [InstalledMod(path, peek_at_mod(path)) for path in list_mods(folder)]
    used: list[InstalledMod] = []
    spare: list[InstalledMod] = []
    for each in sorted(found, key=_preference, reverse=True):
        if better := next((other for other in used if _are_copies(each, other)), None):
            spare.append(each._replace(used_instead=better.path))
        else:
            used.append(each)
    # A folder's name is no longer a name of its mod once it is the id of another.
    ids = {each.mod.name for each in used}
    used = [
        each._replace(mod=replace(each.mod, file_name="")) if each.mod.file_name in ids else each
        for each in used
    ]
    return [*_in_load_order(sorted(used, key=_alphabetically)), *spare]


def paths_in_play(folder: Path, enabled: Collection[str], given: Sequence[Path] = ()) -> list[Path]:
    """The enabled mods of the folder, and then those given, which stand in for their copies."""
    extra = [InstalledMod(path, peek_at_mod(path)) for path in given]
    on = [
        each
        for each in (installed_mods(folder) if enabled else ())
        if each.is_among(enabled) and not any(each.mod.is_version_of(e.mod) for e in extra)
    ]
    return [each.path for each in _in_load_order([*on, *extra])]


def _preference(each: InstalledMod) -> tuple[object, ...]:
    """The highest version; and then a folder, since it is what a modder edits."""
    manifest = each.mod.manifest
    return manifest.version_numbers, bool(manifest.id), not is_zip(each.path), -len(each.path.name)


def _are_copies(one: InstalledMod, other: InstalledMod) -> bool:
    """A folder and a JSON file that only share their name are two mods."""
    can_be = any(each.mod.manifest.id or is_zip(each.path) for each in (one, other))
    return can_be and one.mod.is_version_of(other.mod)


def _alphabetically(each: InstalledMod) -> tuple[str, str]:
    name = each.mod.name if each.mod.manifest.id or is_zip(each.path) else each.path.name
    return name.casefold(), name


def _in_load_order(found: Sequence[InstalledMod]) -> list[InstalledMod]:
    by_identity = {id(each.mod): each for each in found}
    return [by_identity[id(mod)] for mod in in_load_order([each.mod for each in found])]
