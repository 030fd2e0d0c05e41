"""One SQLite file of compressed records, which survives crashes, full disks and damage."""

import sqlite3
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from koax.storage.backup import Backup
from koax.storage.database_file import DatabaseFile
from koax.storage.errors import StorageError
from koax.storage.paths import remove_drafts
from koax.storage.records_table import (
    DELETE_RECORD,
    READ_RECORD,
    WRITE_RECORD,
    RecordKey,
    encode_record,
)
from koax.storage.sqlite_checks import Damaged, is_damage
from koax.text.translation import _

T = TypeVar("T")
Changes = Mapping[RecordKey, object]
"""New values by kind and key. None deletes a record."""


class Database:
    """A failed write stays in memory, where reads see it, and is retried with the next write."""

    def __init__(self, folder: Path, *, recover: bool = False) -> None:
        self._file = DatabaseFile(folder)
        self.path = self._file.path
        self.notices: list[str] = []
        self._unwritten: dict[RecordKey, bytes | None] = {}
        self._unwritable: str | None = None
        """Why this is only a copy in memory, if it is."""
        self._backup: Backup | None = None
        self._is_damaged = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._connection, self._backup = self._file.open(recover)
        except (OSError, sqlite3.Error, Damaged) as error:
            self._connection, self._unwritable = self._file.copy_to_memory(), str(error)
            message = _("Nothing can be saved in {folder} ({cause}). You can still play.")
            self.notices.append(message.format(folder=folder, cause=error))
        else:
            for each in (folder, folder / "replays"):
                remove_drafts(each)
        self.back_up()

    # Reading

    def read(self, kind: str, key: str, shape: type[T]) -> T | None:
        try:
            data = self._data(kind, key)
            return None if data is None else msgspec.json.decode(zlib.decompress(data), type=shape)
        except (zlib.error, msgspec.DecodeError) as error:
            raise self._unreadable(error) from error

    def has(self, kind: str, key: str) -> bool:
        if (kind, key) in self._unwritten:
            return self._unwritten[kind, key] is not None
        return bool(self._query("SELECT 1 FROM records WHERE kind = ? AND key = ?", kind, key))

    def keys(self, kind: str) -> list[str]:
        written = {key for (key,) in self._query("SELECT key FROM records WHERE kind = ?", kind)}
        waiting = self._unwritten_of(kind)
        return sorted(key for key in written | waiting.keys() if waiting.get(key, True))

    def newest_keys(self, kind: str, limit: int | None = None) -> list[str]:
        """Those written last come first. No record is read."""
        waiting = self._unwritten_of(kind)
        query = "SELECT key FROM records WHERE kind = ? ORDER BY rowid DESC LIMIT ?"
        rows = self._query(query, kind, -1 if limit is None else limit + len(waiting))
        keys = dict.fromkeys([*reversed(waiting), *(key for (key,) in rows)])
        return [key for key in keys if waiting.get(key, True)][:limit]

    def read_all(self, kind: str, shape: type[T]) -> list[T]:
        values = (self.read(kind, key, shape) for key in self.keys(kind))
        return [value for value in values if value is not None]

    def _unwritten_of(self, kind: str) -> dict[str, bytes | None]:
        return {key: data for (each, key), data in self._unwritten.items() if each == kind}

    def _data(self, kind: str, key: str) -> bytes | None:
        if (kind, key) in self._unwritten:
            return self._unwritten[kind, key]
        rows = self._query(READ_RECORD, kind, key)
        return rows[0][1] if rows else None

    def _query(self, sql: str, *parameters: str | int) -> list[Any]:
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise self._unreadable(error) from error

    def _unreadable(self, cause: Exception) -> StorageError:
        if isinstance(cause, zlib.error) or (isinstance(cause, sqlite3.Error) and is_damage(cause)):
            self._note_damage()
        message = _("{file} could not be read ({cause}).")
        return StorageError(message.format(file=self.path, cause=cause))

    # Writing

    def write(self, changes: Changes) -> None:
        """Write in one transaction. If that fails, tell the player once, and try again later."""
        was_failing = bool(self._unwritten) or self._unwritable is not None
        self._unwritten |= _encoded(changes)
        try:
            self.write_now({})
        except StorageError as error:
            if not was_failing:
                self.notices.append(str(error))
        else:
            if was_failing:
                self.notices.append(_("Saving works again, and nothing was lost."))

    def write_now(self, changes: Changes) -> None:
        """Write in one transaction, or else raise `StorageError` and forget these changes."""
        message = _("The game could not be saved ({cause}). The last save is unharmed.")
        if self._unwritable:
            raise StorageError(message.format(cause=self._unwritable))
        records = self._unwritten | _encoded(changes)
        try:
            with self._connection as connection:
                for record_key, data in records.items():
                    if data is None:
                        connection.execute(DELETE_RECORD, record_key)
                    else:
                        connection.execute(WRITE_RECORD, (*record_key, data))
        except sqlite3.Error as error:
            if is_damage(error):
                self._note_damage()
            raise StorageError(message.format(cause=error)) from error
        self._unwritten.clear()
        if self._backup:
            self._backup.note(records)

    def sync(self) -> None:
        """Flush to the disk. Writes do not wait for this, since it can take many frames."""
        with suppress(sqlite3.Error):  # The write-ahead log still holds it all.
            self._connection.execute("PRAGMA wal_checkpoint")

    def back_up(self) -> None:
        self._catching_damage(Backup.renew)
        self.check_some()

    def check_some(self) -> None:
        """Check a little more of both files, until all is checked. It fits in a frame."""
        self._catching_damage(Backup.check_some)

    def close(self) -> None:
        if self._unwritten:
            self.write({})
        self.back_up()
        self._connection.close()
        backup, self._backup = self._backup, None
        if backup and backup.is_current and not self._is_damaged:
            self._file.clean_close.write(backup.checked_to)

    def _catching_damage(self, work: Callable[[Backup], None]) -> None:
        try:
            if self._backup:
                work(self._backup)
        except Damaged:
            self._note_damage()

    def _note_damage(self) -> None:
        """Force a full check at the next opening, which will then offer the backup."""
        if not self._is_damaged:
            self._is_damaged = True
            self._file.clean_close.void()
            message = _("{file} is damaged. Start Koax again to go on from its backup.")
            self.notices.append(message.format(file=self.path))


def _encoded(changes: Changes) -> dict[RecordKey, bytes | None]:
    return {
        record_key: None if value is None else encode_record(value)
        for record_key, value in changes.items()
    }
