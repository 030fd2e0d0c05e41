"""Keeps a second copy of the database, at a cost that does not grow with what it holds.

Only the records that have changed are copied, and each is checked first, so damage never reaches
the backup. `check_some` goes through the rest a little at a time, in both files.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from koax.storage.database_migration import WRITE_RECORD
from koax.storage.paths import write_atomically
from koax.storage.sqlite_checks import (
    READ_RECORD,
    Damaged,
    check_all,
    check_record,
    connect,
    connect_to_read,
    detecting_damage,
    logs_of,
)

Place = tuple[str, str]
"""A record's kind and key."""

BYTES_AT_ONCE = 16_000
"""What `check_some` reads, in about half a millisecond."""
LAST_ROW = 2**63 - 1


class Backup:
    def __init__(self, path: Path, source: sqlite3.Connection, resume_at: int | None) -> None:
        """`resume_at` is `checked_to` as it last stood, or None if the two files may differ."""
        self._path, self._source = path, source
        self._changed: set[Place] | None = None if resume_at is None else set()
        """What the backup lacks. None if it must be made afresh."""
        self.checked_to = resume_at or LAST_ROW
        """The rowid below which checking goes on."""
        self._unchecked = self._one_lap()

    @property
    def is_current(self) -> bool:
        return self._changed == set()

    def note(self, places: Iterable[Place]) -> None:
        if self._changed is not None:
            self._changed.update(places)

    def renew(self) -> None:
        """Raises `Damaged` if the source is. Then, or with no room, the old backup stands."""
        with suppress(OSError, sqlite3.Error):
            if self._changed is None or not self._path.exists() or not self._update(self._changed):
                self._changed = None
                self._rewrite()
            self._changed = set()

    def check_some(self) -> None:
        """Raises `Damaged` if the source is. Damage to the backup is mended from the source."""
        records, size = [], 0
        with suppress(sqlite3.Error), detecting_damage():
            for place in self._unchecked:
                if (row := self._source.execute(READ_RECORD, place).fetchone()) is None:
                    raise Damaged("a record is missing from the index")
                records.append((place, check_record(row[1])))
                if (size := size + len(row[1])) > BYTES_AT_ONCE:
                    break
        if records and not self._holds(records):
            self._changed = None
            self.renew()

    def _one_lap(self) -> Iterator[Place]:
        query = "SELECT rowid, kind, key FROM records WHERE rowid < ? ORDER BY rowid DESC LIMIT 1"
        start = self.checked_to
        for first, last in ((start, 0), (LAST_ROW, start)):
            self.checked_to = first
            while (row := self._source.execute(query, (self.checked_to,)).fetchone()) and (
                row[0] >= last
            ):
                self.checked_to = row[0]
                yield row[1], row[2]

    def _holds(self, records: list[tuple[Place, bytes]]) -> bool:
        if self._changed is None:
            return True  # The next renewal rewrites it anyway.
        try:
            with closing(connect_to_read(self._path)) as backup:
                return all(
                    (backup.execute(READ_RECORD, place).fetchone() or (0, None))[1] == data
                    for place, data in records
                    if place not in self._changed
                )
        except (sqlite3.Error, UnicodeDecodeError):
            return False

    def _update(self, changed: set[Place]) -> bool:
        """In one transaction. False if the backup turns out to be damaged."""
        if not changed:
            return True
        with detecting_damage():
            rows = {each: self._source.execute(READ_RECORD, each).fetchone() for each in changed}
        written = sorted((row[0], *each, check_record(row[1])) for each, row in rows.items() if row)
        deleted = [each for each, row in rows.items() if row is None]
        try:
            with detecting_damage(), closing(connect(self._path)) as backup:
                backup.executescript("PRAGMA fullfsync = ON; PRAGMA synchronous = FULL")
                with backup:
                    backup.executemany("DELETE FROM records WHERE kind = ? AND key = ?", deleted)
                    backup.executemany(WRITE_RECORD, (each[1:] for each in written))
        except Damaged:
            return False
        return True

    def _rewrite(self) -> None:
        check_all(self._source)
        if any(log.exists() for log in logs_of(self._path)):
            # A crash left it. It must not be played over the new file, nor be lost to the old.
            with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(self._path)) as old:
                old.execute("PRAGMA user_version")
            for log in logs_of(self._path):
                log.unlink(missing_ok=True)
        write_atomically(self._path, self._source.serialize())
        self._unchecked = iter(())
