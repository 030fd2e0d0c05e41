"""Copies a mod into the mods folder, or moves one out of it. Nothing is ever overwritten."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from koax.content import list_mods
from koax.content.mod_listing import is_clutter
from koax.storage.errors import StorageError
from koax.storage.paths import DRAFT_PREFIX, unused_path
from koax.text.translation import _

ALONE = ""
"""The path within a mod of its only file, if the mod is a JSON file or a zip and not a folder."""
OLD_MODS = "old_mods"
"""Beside the mods folder. It keeps those that were replaced or removed."""


class ModFiles(NamedTuple):
    """Everything in a mod, its notes too, whether or not it can be played. A zip stays packed."""

    name: str
    files: dict[str, bytes]
    suffix: str = ".json"
    """Of a mod that is one file."""

    @classmethod
    def on_disk(cls, path: Path) -> Self:
        """Raises `OSError`."""
        if not path.is_dir():
            return cls.from_file(path.name, path.read_bytes())
        found = {each.relative_to(path).as_posix(): each.read_bytes() for each in _files_in(path)}
        return cls(path.name, found)

    @classmethod
    def from_file(cls, file_name: str, data: bytes) -> Self:
        path = PurePosixPath(file_name)
        return cls(path.stem, {ALONE: data}, path.suffix)

    def paths(self) -> dict[str, bytes]:
        """Its files, by their paths from the mods folder."""
        return {
            f"{self.name}/{path}" if path else self.name + self.suffix: data
            for path, data in self.files.items()
        }

    def copy_in(self, folder: Path) -> Path | None:
        """The same mod in the folder, under its own name or one that `renamed_for` gave it."""
        for path in list_mods(folder):
            if self.name in (_stem(path), _stem(path).rpartition("-")[0]):
                with suppress(OSError):
                    if self.on_disk(path).files == self.files:
                        return path
        return None

    def renamed_for(self, folder: Path) -> Self:
        """With a name that no mod's file in the folder has."""
        taken = {_stem(path).casefold() for path in list_mods(folder)}
        renamed, number = self, 1
        while renamed.name.casefold() in taken:
            number += 1
            renamed = self._replace(name=f"{self.name}-{number}")
        return renamed

    def write(self, folder: Path) -> Path:
        """Whole or not at all. No mod there may have its name. Raises `StorageError`."""
        paths = self.paths()
        if not paths or not all(map(_is_inner_path, paths)):
            raise StorageError(_("There is no mod in it."))
        top = next(iter(paths)).partition("/")[0]
        if is_clutter(top):
            raise StorageError(_("There is no mod in it."))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=folder) as scratch:
                for path, data in paths.items():
                    (draft := Path(scratch, path)).parent.mkdir(parents=True, exist_ok=True)
                    draft.write_bytes(data)
                return Path(scratch, top).rename(folder / top)
        except (OSError, ValueError) as error:
            raise _not_written(error) from error


def set_aside(mod: Path) -> Path:
    """Move a mod out of the mods folder, and return where it is now. Raises `StorageError`."""
    # Each gets a folder of its own, so that it keeps the name by which saves may know it.
    kept = unused_path(mod.parent.with_name(OLD_MODS), _stem(mod), "") / mod.name
    try:
        kept.parent.mkdir(parents=True)
        shutil.move(mod, kept)
    except OSError as error:
        raise _not_written(error) from error
    return kept


def _stem(mod: Path) -> str:
    return mod.name if mod.is_dir() else mod.stem


def _is_inner_path(path: str) -> bool:
    """Whether it stays inside any folder that it is joined to."""
    if os.name == "nt" and ("\\" in path or ":" in path):
        return False
    return all(part.strip(". ") for part in path.split("/"))


def _not_written(cause: Exception) -> StorageError:
    return StorageError(_("The mod could not be written ({cause}).").format(cause=cause))


def _files_in(root: Path) -> Iterator[Path]:
    inside = root.resolve()
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if not is_clutter(name)]
        for path in (Path(folder, name) for name in sorted(names) if not is_clutter(name)):
            if path.is_file() and path.resolve().is_relative_to(inside):
                yield path
