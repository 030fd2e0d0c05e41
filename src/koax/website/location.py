"""Where the built site is kept, and whether it was built from this code."""

from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from koax.storage.paths import cache_folder

WEB_PORT = 5630
"""A browser keeps saves by origin, so `koax web` never moves to another port."""
PACKAGE = Path(__file__).parents[1]
VERSION_PREFIX = "koax-"


def site_folder() -> Path:
    """It may not exist yet."""
    return cache_folder() / "site"


def built_site() -> Path | None:
    """The site's folder, unless it is missing or was built from other code."""
    site = site_folder()
    return site if (site / "index.html").is_file() and (site / version_name()).is_dir() else None


def version_name() -> str:
    """The folder that holds all of a site but its index.html.

    It is named after the code, so a browser may cache it for good, and never mixes two versions.
    """
    digest = blake2b(digest_size=6)
    for path in files_in(PACKAGE):
        digest.update(path.relative_to(PACKAGE).as_posix().encode() + b"\0" + path.read_bytes())
    return VERSION_PREFIX + digest.hexdigest()


def files_in(folder: Path) -> Iterator[Path]:
    """At any depth and in a fixed order, without Python's caches."""
    for path in sorted(folder.iterdir()):
        if path.is_file():
            yield path
        elif path.is_dir() and path.name != "__pycache__":
            yield from files_in(path)
