"""One SQLite file of compressed records, which survives crashes, full disks and damage."""

import sqlite3
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from koax.storage.database_file import Damaged, DatabaseFile
from koax.storage.errors import StorageError
from koax.text.translation import _

T = TypeVar("T")
Changes = Mapping[tuple[str, str], object]
"""New values by kind and key. None deletes a record."""


class Database:
    """What cannot be written waits in memory, where reads find it, and goes with the next write."""

    def __init__(self, folder: Path, *, recover: bool = False) -> None:
        self._file = DatabaseFile(folder)
        self.path = self._file.path
        self.notices: list[str] = []
        self._unwritten: dict[tuple[str, str], bytes | None] = {}
        self._unwritable: str | None = None
        """Why this is only a copy in memory, if it is."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = self._file.open(recover)
        except (OSError, sqlite3.Error, Damaged) as error:
            self._connection, self._unwritable = self._file.copy_to_memory(), str(error)
            message = _("Nothing can be saved in {folder} ({cause}). You can still play.")
            self.notices.append(message.format(folder=folder, cause=error))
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
        waiting = {key: data for (each, key), data in self._unwritten.items() if each == kind}
        return sorted(key for key in written | waiting.keys() if waiting.get(key, True))

    def read_all(self, kind: str, shape: type[T]) -> list[T]:
        values = (self.read(kind, key, shape) for key in self.keys(kind))
        return [value for value in values if value is not None]

    def _data(self, kind: str, key: str) -> bytes | None:
        if (kind, key) in self._unwritten:
            return self._unwritten[kind, key]
        rows = self._query("SELECT data FROM records WHERE kind = ? AND key = ?", kind, key)
        return rows[0][0] if rows else None

    def _query(self, sql: str, *parameters: str) -> list[Any]:
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise self._unreadable(error) from error

    def _unreadable(self, cause: Exception) -> StorageError:
        message = _("{file} could not be read ({cause}).")
        return StorageError(message.format(file=self.path, cause=cause))

    # Writing

    def write(self, changes: Changes) -> None:
        """Write in one transaction. If that fails, tell the player once, and try again later."""
        was_failing = bool(self._unwritten) or self._unwritable is not None
        self._unwritten |= _packed(changes)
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
        try:
            with self._connection as connection:
                for place, data in (self._unwritten | _packed(changes)).items():
                    if data is None:
                        connection.execute("DELETE FROM records WHERE kind = ? AND key = ?", place)
                    else:
                        connection.execute("REPLACE INTO records VALUES (?, ?, ?)", (*place, data))
        except sqlite3.Error as error:
            raise StorageError(message.format(cause=error)) from error
        self._unwritten.clear()

    def sync(self) -> None:
        """Wait until all is on the disk itself. Writes do not, since that can take many frames."""
        with suppress(sqlite3.Error):  # The write-ahead log still holds it all.
            self._connection.execute("PRAGMA wal_checkpoint")

    def back_up(self) -> None:
        if not self._unwritable:
            self._file.back_up(self._connection)

    def close(self) -> None:
        if self._unwritten:
            self.write({})
        self.back_up()
        self._connection.close()


def _packed(changes: Changes) -> dict[tuple[str, str], bytes | None]:
    return {
        place: None if value is None else zlib.compress(msgspec.json.encode(value), 1)
        for place, value in changes.items()
    }
