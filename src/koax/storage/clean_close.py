"""Records that the database and its backup were closed cleanly, to skip the next full check."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from koax.storage.sqlite_checks import logs_of

COARSEST_CLOCK = 2_000_000_000
"""In nanoseconds: FAT keeps the time of a change to two seconds."""


class _Note(Struct):
    files: list[tuple[int, int, int]]
    checked_to: int


class CleanClose:
    """The note holds each file's size, time and inode. A crash, an edit or a copy voids it."""

    def __init__(self, path: Path, files: Sequence[Path]) -> None:
        self._path, self._files = path, files

    def read(self) -> int | None:
        """How far checking had got, or None if the files are not as they were closed."""
        with suppress(OSError, DecodeError, UnicodeDecodeError):
            note = json.decode(self._path.read_bytes(), type=_Note)
            crashed = any(log.exists() for file in self._files for log in logs_of(file))
            if note.files == self._fingerprints() and not crashed and 0 < note.checked_to < 2**63:
                return note.checked_to
        return None

    def write(self, checked_to: int) -> None:
        with suppress(OSError):
            # Dated back, so that even a change within the same tick of the clock shows.
            latest = time.time_ns() - COARSEST_CLOCK
            for file in self._files:
                os.utime(file, ns=(latest, min(latest, file.stat().st_mtime_ns)))
            self._path.write_bytes(json.encode(_Note(self._fingerprints(), checked_to)))

    def void(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _fingerprints(self) -> list[tuple[int, int, int]]:
        stats = [file.stat() for file in self._files]
        return [(each.st_size, each.st_mtime_ns, each.st_ino) for each in stats]
