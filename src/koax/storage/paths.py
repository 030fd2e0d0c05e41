"""Where the player's files live."""

import os
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

DRAFT_PREFIX = ".koax-draft-"


def home_folder() -> Path:
    """The folder for saves, replays, mods and settings. It may not exist yet."""
    chosen = os.environ.get("KOAX_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("koax", appauthor=False)


def cache_folder() -> Path:
    """The folder for what can be made again, such as rendered art. It may not exist yet."""
    if os.environ.get("KOAX_HOME"):
        return home_folder() / "cache"
    return platformdirs.user_cache_path("koax", appauthor=False)


def mods_folder() -> Path:
    """It may not exist yet."""
    return home_folder() / "mods"


def downloads_folder() -> Path:
    """The folder for the files that the player exports. It may not exist yet."""
    downloads = platformdirs.user_downloads_path()
    is_usable = downloads.is_dir() and not os.environ.get("KOAX_HOME")
    return downloads if is_usable else home_folder() / "exports"


def server_folder() -> Path:
    """The folder for the rooms that this machine hosts. It may not exist yet."""
    return home_folder() / "server"


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """The first of stem-1, stem-2 and so on that would overwrite nothing."""
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file so that a crash or a full disk leaves either the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def remove_drafts(folder: Path) -> None:
    """Delete the leftovers of an interrupted `write_atomically`. The caller must hold the lock."""
    with suppress(OSError):
        # The first release gave its drafts no prefix of their own.
        backups = [each.parent for each in folder.glob("tmp????????/koax.backup.db")]
        unnamed = [each for each in backups if len([*each.iterdir()]) == 1]
        for draft in [*folder.glob(f"{DRAFT_PREFIX}*"), *unnamed]:
            shutil.rmtree(draft)
