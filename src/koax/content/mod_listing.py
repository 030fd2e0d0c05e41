"""Lists the files of a mod, be it a folder, a zip or one JSON file, without reading them."""

import os
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from koax.content.manifest import MANIFEST_FILE
from koax.content.mod_limits import (
    MAX_FILES,
    MAX_MOD_BYTES,
    MAX_ZIP_MEMBERS,
    MEGABYTE,
    is_picture,
)
from koax.content.problems import Place, Report, printable
from koax.content.zip_reader import BadZip, ZipReader

ModPath = str | os.PathLike[str]


class ListedFile(NamedTuple):
    size: int
    read: Callable[[], bytes]
    """Raises `OSError` or `BadZip`."""


class Listing(NamedTuple):
    name: str
    """Of the mod's file or folder, or of the one folder that its zip holds."""
    files: dict[str, ListedFile]
    """By path within the mod. All but the clutter, so a README too."""


def list_files(path: Path, report: Report) -> Listing:
    """Raises `OSError` or `BadZip`. A file that may not be read is reported and left out."""
    path.stat()  # Raises for a path that is not there.
    name = mod_name(path)
    if path.is_dir():
        listing = Listing(name, _list_folder(path, name, report))
    elif not path.is_file():  # Reading a pipe or a device might never end.
        report.add(Place(_as_text(path.name)), "it is not an ordinary file")
        return Listing(name, {})
    elif is_zip(path):
        listing = _list_zip(path, name)
    else:
        return Listing(name, {_as_text(path.name): _on_disk(path)})
    # Unzipping often puts a mod's folder inside others.
    top = "/".join(_shared_folders(listing.files))
    marks = (f"{top}/{MANIFEST_FILE}", f"{top}/art/")
    if top and any(each.startswith(marks) for each in listing.files):
        return Listing(listing.name, _inside(top, listing.files))
    return listing


def mod_name(path: ModPath) -> str:
    """The name of a mod's folder, or that of its file without the ending."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would rename a linked mod
    if is_zip(whole):
        return _as_text(whole.stem).removesuffix(".json")  # macOS zips a.json as a.json.zip.
    return _as_text(whole.name if whole.is_dir() else whole.stem)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def is_loaded(path: str) -> bool:
    """Whether the game reads this file of a mod. Anything else, such as a README, is left."""
    return path.lower().endswith(".json") or (is_picture(path) and "/" in path)


def is_clutter(name: str) -> bool:
    """Whether version control, an editor or an archiver made this file."""
    return name.startswith((".", "__MACOSX")) or name.endswith(".schema.json")


def _list_zip(path: Path, name: str) -> Listing:
    if path.stat().st_size > MAX_MOD_BYTES:
        raise BadZip(f"it is larger than {MAX_MOD_BYTES // MEGABYTE} MB")
    archive = ZipReader(path.read_bytes(), MAX_ZIP_MEMBERS)
    files = {
        _as_text(inner): ListedFile(size, partial(archive.read, inner))
        for inner, size in archive.sizes.items()
        if not any(map(is_clutter, inner.split("/")))
    }
    if len(files) > MAX_FILES:
        raise BadZip(f"it holds more than {MAX_FILES} files")
    folders = _shared_folders(files)
    return Listing(folders[0], _inside(folders[0], files)) if folders else Listing(name, files)


def _shared_folders(paths: Collection[str]) -> list[str]:
    """The folders, from the outermost in, within which lies everything that the game reads."""
    folders = [path.split("/")[:-1] for path in paths if is_loaded(path)]
    levels = (set(names) for names in zip(*folders, strict=False))
    shared = takewhile(lambda names: len(names) == 1 and "art" not in names, levels)
    return [name for (name,) in shared]


def _inside(top: str, files: dict[str, ListedFile]) -> dict[str, ListedFile]:
    return {path.removeprefix(f"{top}/"): file for path, file in files.items()}


def _list_folder(root: Path, name: str, report: Report) -> dict[str, ListedFile]:
    found: dict[str, ListedFile] = {}
    for count, path in enumerate(_walk(root)):
        if count == MAX_FILES:
            report.add(Place(name), f"the folder holds more than {MAX_FILES} files and folders")
            break
        inner = _as_text(path.relative_to(root).as_posix())
        place = Place(f"{name}/{inner}")
        if path.is_symlink() and not _is_file_within(path, root):
            report.add(place, "a link must lead to a file inside the mod's folder")
        elif path.is_file():
            found[inner] = _on_disk(path)
        elif is_loaded(inner):
            report.add(place, "it is not an ordinary file")
    return found


def _on_disk(path: Path) -> ListedFile:
    return ListedFile(path.stat().st_size, path.read_bytes)


def _walk(root: Path) -> Iterator[Path]:
    waiting = [root]
    while waiting:
        for path in sorted(waiting.pop().iterdir()):
            if not is_clutter(path.name):
                yield path
                if path.is_dir() and not path.is_symlink():
                    waiting.append(path)


def _is_file_within(link: Path, root: Path) -> bool:
    return link.is_file() and link.resolve().is_relative_to(root.resolve())


def _as_text(name: str) -> str:
    """File systems differ in how they spell accents, and some allow names that are not text."""
    return printable(normalize("NFC", name))
