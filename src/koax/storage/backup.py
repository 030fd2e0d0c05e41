"""Keeps a second copy of the database, at a cost that does not grow with what it holds.

Only the records that have changed are copied, and each is checked first, so damage never reaches
the backup. `check_some` goes through the rest a little at a time, in both files.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from koax.storage.paths import write_atomically
from koax.storage.records_table import DELETE_RECORD, READ_RECORD, WRITE_RECORD, RecordKey
from koax.storage.sqlite_checks import (
    Damaged,
    check_all,
    check_record,
    connect,
    connect_to_read,
    detecting_damage,
    logs_of,
)

BYTES_AT_ONCE = 16_000
"""What `check_some` reads, in about half a millisecond."""
LAST_ROW = 2**63 - 1


class Backup:
    def __init__(self, path: Path, source: sqlite3.Connection, resume_at: int | None) -> None:
        """`resume_at` is the last session's `checked_to`, or None if the files may differ."""
        self._path, self._source = path, source
        self._changed: set[RecordKey] | None = None if resume_at is None else set()
        """What the backup lacks. None if it must be made afresh."""
        self.checked_to = resume_at or LAST_ROW
        """The rowid below which checking goes on."""
        self._unchecked = self._keys_to_check()

    @property
    def is_current(self) -> bool:
        return self._changed == set()

    def note(self, record_keys: Iterable[RecordKey]) -> None:
        if self._changed is not None:
            self._changed.update(record_keys)

    def renew(self) -> None:
        """Update the backup. If the source is `Damaged` or the disk full, the old one stays."""
        with suppress(OSError, sqlite3.Error):
            if self._changed is None or not self._path.exists() or not self._update(self._changed):
                self._changed = None
                self._rewrite()
            self._changed = set()

    def check_some(self) -> None:
        """Check a few records. Raises `Damaged` for the source, and rewrites a damaged backup."""
        records, size = [], 0
        with suppress(sqlite3.Error), detecting_damage():
            for record_key in self._unchecked:
                if (row := self._source.execute(READ_RECORD, record_key).fetchone()) is None:
                    raise Damaged("a record is missing from the index")
                records.append((record_key, check_record(row[1])))
                if (size := size + len(row[1])) > BYTES_AT_ONCE:
                    break
        if records and not self._backup_matches(records):
            self._changed = None
            self.renew()

    def _keys_to_check(self) -> Iterator[RecordKey]:
        query = "SELECT rowid, kind, key FROM records WHERE rowid < ? ORDER BY rowid DESC LIMIT 1"
        start = self.checked_to
        for first, last in ((start, 0), (LAST_ROW, start)):
            self.checked_to = first
            while (row := self._source.execute(query, (self.checked_to,)).fetchone()) and (
                row[0] >= last
            ):
                self.checked_to = row[0]
                yield row[1], row[2]

    def _backup_matches(self, records: list[tuple[RecordKey, bytes]]) -> bool:
        if self._changed is None:
            return True  # The next renewal rewrites it anyway.
        try:
            with closing(connect_to_read(self._path)) as backup:
                return all(
                    (backup.execute(READ_RECORD, record_key).fetchone() or (0, None))[1] == data
                    for record_key, data in records
                    if record_key not in self._changed
                )
        except (sqlite3.Error, UnicodeDecodeError):
            return False

    def _update(self, changed: set[RecordKey]) -> bool:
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
                    backup.executemany(DELETE_RECORD, deleted)
                    backup.executemany(WRITE_RECORD, (each[1:] for each in written))
        except Damaged:
            return False
        return True

    def _rewrite(self) -> None:
        check_all(self._source)
        if any(log.exists() for log in logs_of(self._path)):
            # A crash left a log. Apply it to the old file, so it is not applied to the new.
            with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(self._path)) as old:
                old.execute("PRAGMA user_version")
            for log in logs_of(self._path):
                log.unlink(missing_ok=True)
        write_atomically(self._path, self._source.serialize())
        self._unchecked = iter(())
