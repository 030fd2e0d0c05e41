"""Finds mods on the disk and reads their files into memory, within the size limits."""

import os
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from msgspec import Struct, msgpack

from koax.content.checks.svg_safety import MAX_PICTURE_BYTES
from koax.content.problems import ContentError, Place, Problem, Report, printable

ModPath = str | os.PathLike[str]

BASE_NAME = "base"
BASE_FOLDER = Path(__file__).parent / "data"

MEGABYTE = 1_000_000
MAX_CONTENT_FILE_BYTES = 5 * MEGABYTE
MAX_CONTENT_BYTES = 10 * MEGABYTE
MAX_MOD_BYTES = 100 * MEGABYTE
MAX_FILES = 2_000


class Mod(Struct, frozen=True):
    name: str
    files: dict[str, bytes]
    """By path within the mod. Those that end in `.svg` are pictures, and the rest are content."""

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.files.items())))

    def without_art(self) -> "Mod":
        """The content files alone, as a replay carries them and a worker process is sent them."""
        content = {path: data for path, data in self.files.items() if not is_picture(path)}
        return Mod(self.name, content)

    def digest(self) -> str:
        """Equal for two mods only if their content files are."""
        files = sorted(self.without_art().files.items())
        return blake2b(msgpack.encode(files), digest_size=16).hexdigest()

    def place(self, path: str) -> Place:
        """Where a file is, as the mod's author would write its path."""
        is_whole_mod = len(self.files) == 1 and PurePosixPath(path).stem == self.name
        return Place(path if is_whole_mod else f"{self.name}/{path}")


@cache
def base_mod() -> Mod:
    """The game's own content."""
    return Mod(BASE_NAME, read_mod(BASE_FOLDER).files)


def read_mod(path: ModPath) -> Mod:
    """Read a content file, or a folder of content files and art. Raises `ContentError`."""
    report = Report()
    try:
        mod = _read(Path(path), report)
    except OSError as error:
        file, cause = str(error.filename or path), error.strerror or error
        problem = Problem(file=printable(file), message=f"cannot be read: {cause}")
        raise ContentError([*report.problems, problem]) from None
    if not mod.files and not report.problems:
        report.add(Place(printable(str(path))), "the folder has no .json file and no picture")
    report.raise_if_any()
    return mod


def mod_name(path: ModPath) -> str:
    """What saves call the mod at this path."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would rename a linked mod
    return _as_text(whole.name if whole.is_dir() else whole.stem)


def list_mods(folder: Path) -> list[Path]:
    """The mods that a folder holds, in the order in which they load. It need not exist."""
    paths = (path for path in folder.glob("*") if not is_clutter(path.name))
    mods = [path for path in paths if path.is_dir() or path.suffix.lower() == ".json"]
    return sorted(mods, key=lambda path: (path.name.casefold(), path.name))


def is_picture(path: str) -> bool:
    return path.lower().endswith(".svg")


def size_problems(files: dict[str, int]) -> Iterator[tuple[str, str]]:
    """Given the size of each file, yield those that exceed a limit, with the reason."""
    total = content = 0
    for path, size in files.items():
        limit = MAX_PICTURE_BYTES if is_picture(path) else MAX_CONTENT_FILE_BYTES
        if size > limit:
            yield path, f"the file is larger than {limit // MEGABYTE} MB"
            continue
        total += size
        content += 0 if is_picture(path) else size
        if content > MAX_CONTENT_BYTES or total > MAX_MOD_BYTES:
            limits = f"{MAX_CONTENT_BYTES // MEGABYTE} MB, or {MAX_MOD_BYTES // MEGABYTE} MB"
            yield path, f"with this file the mod is larger than {limits} with its art"
            return


def _read(root: Path, report: Report) -> Mod:
    name = mod_name(root)
    root.stat()  # Raises for a path that is not there.
    if root.is_dir():
        prefix, paths = f"{name}/", _find_files(root, name, report)
    else:
        prefix, paths = "", {_as_text(root.name): root}
    for inner, path in paths.items():
        if not path.is_file():  # Reading a pipe or a device might never end.
            report.add(Place(prefix + inner), "it is not an ordinary file")
    report.raise_if_any()
    for inner, message in size_problems(
        {inner: path.stat().st_size for inner, path in paths.items()}
    ):
        report.add(Place(prefix + inner), message)
    report.raise_if_any()
    return Mod(name, {inner: paths[inner].read_bytes() for inner in sorted(paths)})


def _find_files(root: Path, name: str, report: Report) -> dict[str, Path]:
    """The content files and pictures under a folder. Anything else, such as a README, is left."""
    found: dict[str, Path] = {}
    for count, path in enumerate(_walk(root)):
        if count == MAX_FILES:
            report.add(Place(name), f"the folder holds more than {MAX_FILES} files and folders")
            break
        inner = _as_text(path.relative_to(root).as_posix())
        place, ending = Place(f"{name}/{inner}"), path.suffix.lower()
        if path.is_symlink() and not _is_file_within(path, root):
            report.add(place, "a link must lead to a file inside the mod's folder")
        elif inner.lower().endswith(".json.txt"):
            report.add(place, "the name of a content file must end in .json, not in .txt")
        elif inner.startswith("art/") and ending in (".png", ".jpg", ".jpeg"):
            report.add(place, "a picture must be an SVG file")
        elif ending == ".json" or (ending == ".svg" and "/" in inner):
            found[inner] = path
    return found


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


def is_clutter(name: str) -> bool:
    """Whether version control, an editor or an archiver made this file."""
    return name.startswith((".", "__MACOSX")) or name.endswith(".schema.json")


def _as_text(name: str) -> str:
    """File systems differ in how they spell accents, and some allow names that are not text."""
    return printable(normalize("NFC", name))
