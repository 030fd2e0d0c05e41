"""Reads a mod from a chosen file, and puts it in the mods folder without overwriting another."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from koax.content import ContentError, list_mods, load_content, mod_name
from koax.content.mods import MAX_FILES, MAX_MOD_BYTES, is_clutter
from koax.storage.errors import StorageError
from koax.storage.paths import DRAFT_PREFIX
from koax.storage.transfer.zip_files import ZipReader, damaged_file, is_inner_path
from koax.text.translation import _

ALONE = ""
"""The path within a mod of its only file, if the mod is a JSON file and not a folder."""


class ModFiles(NamedTuple):
    """Everything in a mod, its notes too, whether or not it can be played."""

    name: str
    files: dict[str, bytes]

    @classmethod
    def on_disk(cls, path: Path) -> Self:
        """Raises `OSError`."""
        if not path.is_dir():
            return cls(mod_name(path), {ALONE: path.read_bytes()})
        found = {each.relative_to(path).as_posix(): each.read_bytes() for each in _files_in(path)}
        return cls(mod_name(path), found)

    @classmethod
    def from_file(cls, file_name: str, data: bytes) -> Self:
        """A JSON file, or a zip of a mod's folder or of what is in it. Raises `StorageError`."""
        name = PurePosixPath(file_name).stem
        if not file_name.lower().endswith(".zip"):
            return cls(name, {ALONE: data})
        archive = ZipReader(data, MAX_MOD_BYTES)
        paths = [each for each in archive.sizes if not any(map(is_clutter, each.split("/")))]
        if len(paths) > MAX_FILES:
            raise damaged_file("it has too many parts")
        top = paths[0].partition("/")[0] if paths else ""
        if top not in ("", "art") and all(each.startswith(f"{top}/") for each in paths):
            return cls(top, {each.partition("/")[2]: archive.read(each) for each in paths})
        return cls(name, {each: archive.read(each) for each in paths})

    def paths(self) -> dict[str, bytes]:
        """Its files, by their paths from the mods folder."""
        return {
            f"{self.name}/{path}" if path else f"{self.name}.json": data
            for path, data in self.files.items()
        }

    def check(self, others: Sequence[Path]) -> None:
        """Raise `StorageError` unless it loads, alone or after these."""
        with tempfile.TemporaryDirectory() as scratch:
            path = self.write(Path(scratch))
            with suppress(ContentError):
                load_content([path])
                return
            try:
                load_content([*(each for each in others if mod_name(each) != self.name), path])
            except ContentError as error:
                raise StorageError(str(error)) from error

    def namesake_in(self, folder: Path) -> Path | None:
        name = self.name.casefold()
        return next((each for each in list_mods(folder) if mod_name(each).casefold() == name), None)

    def copy_in(self, folder: Path) -> Path | None:
        """The same mod in the folder, under its own name or one that `renamed_for` gave it."""
        for path in list_mods(folder):
            name = mod_name(path)
            if self.name in (name, name.rpartition("-")[0]):
                with suppress(OSError):
                    if self.on_disk(path).files == self.files:
                        return path
        return None

    def renamed_for(self, folder: Path) -> Self:
        """With a name that no mod in the folder has."""
        renamed, number = self, 1
        while renamed.namesake_in(folder):
            number += 1
            renamed = self._replace(name=f"{self.name}-{number}")
        return renamed

    def write(self, folder: Path) -> Path:
        """Whole or not at all. No mod there may have its name. Raises `StorageError`."""
        paths = self.paths()
        if not paths or is_clutter(self.name) or not all(map(is_inner_path, paths)):
            raise StorageError(_("There is no mod in it."))
        top = next(iter(paths)).partition("/")[0]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=folder) as scratch:
                for path, data in paths.items():
                    (draft := Path(scratch, path)).parent.mkdir(parents=True, exist_ok=True)
                    draft.write_bytes(data)
                return Path(scratch, top).rename(folder / top)
        except (OSError, ValueError) as error:
            raise _not_written(error) from error

    def write_over(self, namesake: Path) -> Path:
        """The mod that had its name stays in the folder, under another."""
        folder = namesake.parent
        aside = folder / (self.renamed_for(folder).name + ("" if namesake.is_dir() else ".json"))
        try:
            namesake.rename(aside)
        except OSError as error:
            raise _not_written(error) from error
        try:
            return self.write(folder)
        except StorageError:
            aside.rename(namesake)
            raise


def _not_written(cause: Exception) -> StorageError:
    return StorageError(_("The mod could not be written ({cause}).").format(cause=cause))


def _files_in(root: Path) -> Iterator[Path]:
    inside = root.resolve()
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if not is_clutter(name)]
        for path in (Path(folder, name) for name in sorted(names) if not is_clutter(name)):
            if path.is_file() and path.resolve().is_relative_to(inside):
                yield path
