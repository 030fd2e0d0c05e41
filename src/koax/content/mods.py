"""`Mod`: a mod's files in memory, read from a folder, a zip or a JSON file within the limits."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path, PurePosixPath

from msgspec import Struct, msgpack
from msgspec.structs import replace

from koax.content.manifest import (
    MANIFEST_FILE,
    Manifest,
    is_only_manifest,
    manifest_in,
    manifest_path,
)
from koax.content.mod_limits import MAX_CONTENT_FILE_BYTES, is_picture, size_problems
from koax.content.mod_listing import Listing, ModPath, is_loaded, is_zip, list_files, mod_name
from koax.content.problems import ContentError, Place, Problem, Report, printable, quote
from koax.content.zip_reader import FILE_MARK, BadZip

BASE_NAME = "base"
BASE_FOLDER = Path(__file__).parent / "data"


class Mod(Struct, frozen=True, dict=True):
    name: str
    """What saves, replays and rooms call it: its manifest's id, or else its file's name."""
    files: dict[str, bytes]
    """By path within the mod. Those that end in `.svg` are pictures, and the rest are content."""
    file_name: str = ""
    """The name of its file or folder, if that is not `name`."""

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.files.items())))

    @property
    def manifest_path(self) -> str | None:
        return manifest_path([path for path in self.files if not is_picture(path)])

    @cached_property
    def manifest(self) -> Manifest:
        """An empty one, if it has none."""
        path = self.manifest_path
        return manifest_in(self.files[path]) if path else Manifest()

    @property
    def names(self) -> set[str]:
        """All that it answers to. Before it had an id, saves knew it by its file's name."""
        return {self.name, self.file_name or self.name, *self.manifest.replaces}

    @property
    def title(self) -> str:
        """What players read."""
        return self.manifest.name or self.name

    def is_version_of(self, other: "Mod") -> bool:
        """Whether the two are one mod, perhaps from before and after it was given an id."""
        mine, theirs = self.manifest, other.manifest
        if mine.id and theirs.id:
            return mine.id in (theirs.id, *theirs.replaces) or theirs.id in mine.replaces
        return not self.names.isdisjoint(other.names)

    def without_art(self) -> "Mod":
        """The content files alone, as a replay carries them and a worker process is sent them."""
        content = {path: data for path, data in self.files.items() if not is_picture(path)}
        return replace(self, files=content)

    def digest(self) -> str:
        """Equal for two mods only if their content files are, whatever those are called."""
        files = [data for _path, data in sorted(self.without_art().files.items())]
        return blake2b(msgpack.encode(files), digest_size=16).hexdigest()

    def place(self, path: str) -> Place:
        """Where a file is, as the mod's author would write its path."""
        return _place(self.file_name or self.name, self.files, path)


@cache
def base_mod() -> Mod:
    """The game's own content."""
    return Mod(BASE_NAME, read_mod(BASE_FOLDER).files)


def read_mod(path: ModPath) -> Mod:
    """Read a content file, or a folder or zip of content files and art. Raises `ContentError`."""
    report, root = Report(), Path(path)
    with reporting_unreadable(root, report):
        listing = list_files(root, report)
        _check_endings(listing, report)
        sizes = _loaded_sizes(root, listing)
        for inner, message in size_problems(sizes):
            report.add(_place(listing.name, listing.files, inner), message)
        if not sizes and not report.problems:
            report.add(Place(printable(str(path))), _why_empty(listing))
        report.raise_if_any()
        files = {inner: listing.files[inner].read() for inner in sizes}
        for inner, data in files.items():
            if data.startswith(FILE_MARK):
                message = "it is a zip, so its name must end in .zip"
                report.add(_place(listing.name, files, inner), message)
        report.raise_if_any()
        return _named(listing.name, files)


def whole_mod(path: Path) -> Path:
    """The folder, for a JSON file in one whose mod.json is only a manifest. Or else the path."""
    if path.suffix.lower() != ".json" or not os.path.isfile(path):  # noqa: PTH113 - never raises
        return path
    data = peek_at_mod(path.with_name(MANIFEST_FILE)).files.get(MANIFEST_FILE)
    return path.parent if data and is_only_manifest(data) else path


def peek_at_mod(path: Path) -> Mod:
    """The mod with its manifest alone. It is quick, and gives a name even to a broken mod."""
    try:
        listing = list_files(path, Report())
        sizes = _loaded_sizes(path, listing)
        inner = manifest_path([each for each in sizes if not is_picture(each)])
        if inner and sizes[inner] <= MAX_CONTENT_FILE_BYTES:
            return _named(listing.name, {inner: listing.files[inner].read()})
    except (OSError, BadZip, ContentError):
        return Mod(mod_name(path), {})
    return Mod(listing.name, {})


@contextmanager
def reporting_unreadable(path: Path, report: Report) -> Iterator[None]:
    """Turn an error in reading the mod at this path into `ContentError`."""
    try:
        yield
    except (OSError, BadZip) as error:
        file, cause = getattr(error, "filename", None), getattr(error, "strerror", None)
        message = f"cannot be read: {cause or error}"
        problem = Problem(file=printable(str(file or path)), message=message)
        raise ContentError([*report.problems, problem]) from None


def _loaded_sizes(root: Path, listing: Listing) -> dict[str, int]:
    """A file that is given by itself is content, whatever its ending."""
    is_alone = not (root.is_dir() or is_zip(root))
    paths = [path for path in sorted(listing.files) if is_alone or is_loaded(path)]
    return {path: listing.files[path].size for path in paths}


def _why_empty(listing: Listing) -> str:
    if inner := next((path for path in listing.files if path.lower().endswith(".zip")), None):
        return f"it holds the zip {quote(inner)} and no mod of its own: take that out, and use it"
    return "it has no .json file and no picture"


def _check_endings(listing: Listing, report: Report) -> None:
    for path in listing.files:
        place = Place(f"{listing.name}/{path}")
        if path.lower().endswith(".json.txt") and PurePosixPath(path).stem != listing.name:
            report.add(place, "the name of a content file must end in .json, not in .txt")
        elif path.startswith("art/") and path.lower().endswith((".png", ".jpg", ".jpeg")):
            report.add(place, "a picture must be an SVG file")


def _named(file_name: str, files: dict[str, bytes]) -> Mod:
    unnamed = Mod(file_name, files)
    name = unnamed.manifest.id or file_name
    return unnamed if name == file_name else Mod(name, files, file_name)


def _place(file_name: str, files: Mapping[str, object], path: str) -> Place:
    is_whole_mod = len(files) == 1 and PurePosixPath(path).stem == file_name
    return Place(path if is_whole_mod else f"{file_name}/{path}")
