"""Gathers what the browser's Python finds in its site-packages: the game and its libraries."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import get_args
from zipfile import ZipFile

from koax.text.translation import LANGUAGES, Domain, catalogue_path, compile_catalogue
from koax.website import fonts
from koax.website.location import PACKAGE, files_in

LIBRARIES = (
    "defusedxml",
    "platformdirs",
    "fontpkg",
    "fontpkg-atkinson-hyperlegible",
    "fontpkg-cinzel",
    "fontpkg-noto-sans",
)
"""These are pure Python, so they are copied from this environment."""
LEFT_OUT = (
    "koax/cli/",
    "koax/lab/",
    "koax/client/platform/desktop/",
    # The page fetches these itself.
    "koax/client/platform/web/page/",
    "koax/client/assets/music/",
    "koax/client/assets/sounds/",
)
UNUSED_SUFFIXES = (".po", ".pyi", ".pyc")

File = tuple[str, bytes]


def python_files(msgspec_wheel: Path) -> dict[str, bytes]:
    """By their paths within site-packages."""
    files = dict(_game())
    for library in LIBRARIES:
        files.update(_library(library))
    with ZipFile(msgspec_wheel) as wheel:
        files.update((name, wheel.read(name)) for name in wheel.namelist() if name[-1] != "/")
    return {name: data for name, data in files.items() if not name.endswith(UNUSED_SUFFIXES)}


def _game() -> Iterator[File]:
    for path in files_in(PACKAGE):
        if not _name(path).startswith(LEFT_OUT):
            yield _name(path), path.read_bytes()
    for language in LANGUAGES.keys() - {"en"}:
        for domain in get_args(Domain):
            source = catalogue_path(language, domain)
            yield _name(source.with_suffix(".mo")), compile_catalogue(source)
    # An error report asks for the version. The rest of that folder names paths of this machine.
    installed = distribution("koax")
    for name in ("METADATA", "licenses/LICENSE"):
        text = installed.read_text(name) or ""
        yield f"koax-{installed.version}.dist-info/{name}", text.encode()


def _library(name: str) -> Iterator[File]:
    for file in distribution(name).files or ():
        is_command = file.parts[0] == ".."
        if is_command or file.suffix in UNUSED_SUFFIXES or "sboms" in file.parts:
            continue
        path = Path(file.locate())
        if file.suffix == ".ttf":
            yield str(file), fonts.slimmed(path)
            yield str(file.with_suffix(".letters")), fonts.letters_of(path).encode()
        else:
            yield str(file), path.read_bytes()


def _name(path: Path) -> str:
    return path.relative_to(PACKAGE.parent).as_posix()
