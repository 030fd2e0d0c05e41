"""Opens the SQLite file: takes its lock, checks it, and recovers from damage."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from koax.storage.backup import Backup
from koax.storage.clean_close import CleanClose
from koax.storage.database_migration import migrate_database
from koax.storage.errors import DamagedSaves, StorageError
from koax.storage.paths import unused_path, write_atomically
from koax.storage.records_table import SCHEMA
from koax.storage.sqlite_checks import (
    Damaged,
    check_all,
    check_newest,
    checked_copy,
    connect,
    detecting_damage,
    error_code,
    logs_of,
)
from koax.text.translation import _

FILE_NAME = "koax.db"
BACKUP_NAME = "koax.backup.db"
CLEAN_CLOSE_NAME = "koax.closed"
PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA checkpoint_fullfsync = ON;  -- On macOS, a plain fsync does not flush the drive.
    PRAGMA wal_autocheckpoint = 8000;  -- In pages: more than the longest Hunt writes.
"""


class DatabaseFile:
    def __init__(self, folder: Path) -> None:
        self.path, self.backup_path = folder / FILE_NAME, folder / BACKUP_NAME
        self.clean_close = CleanClose(folder / CLEAN_CLOSE_NAME, [self.path, self.backup_path])

    def open(self, recover: bool) -> tuple[sqlite3.Connection, Backup]:
        # SQLite folds the write-ahead log into the file on closing, and drops it on opening an
        # empty file. So what may have to be kept is read before it gets the chance.
        log = Path(f"{self.path}-wal")
        damaged_files = {"-wal": log.read_bytes()} if log.exists() else {}
        checked_to = self.clean_close.read()
        connection = connect(self.path)
        try:
            may_be_new = not self.backup_path.exists()
            _prepare(connection, may_be_new=may_be_new, closed_cleanly=checked_to is not None)
        except Damaged:
            damaged_files[""] = self.path.read_bytes()
        except BaseException:
            connection.close()
            raise
        else:
            return connection, Backup(self.backup_path, connection, checked_to)
        connection.close()
        if recover:
            connection = self._recover(damaged_files)
            return connection, Backup(self.backup_path, connection, None)
        if "-wal" in damaged_files:
            _write_damaged_files(damaged_files, self.path)
        raise self._recovery_offer()

    def copy_to_memory(self) -> sqlite3.Connection:
        for path in (self.path, self.backup_path):
            with suppress(OSError, sqlite3.Error):
                if copy := checked_copy(path):
                    migrate_database(copy)
                    return copy
        empty = sqlite3.connect(":memory:")
        empty.executescript(SCHEMA)
        return empty

    def _recovery_offer(self) -> DamagedSaves:
        names = {"file": self.path, "aside": self._unused_name("koax.damaged").name}
        if self._good_backup() is None:
            message = _(
                "{file} is damaged, and there is no good backup. Koax can keep it untouched as "
                "{aside}, and start afresh."
            )
            return DamagedSaves(message.format(**names), has_backup=False)
        made = f"{datetime.fromtimestamp(self.backup_path.stat().st_mtime):%Y-%m-%d %H:%M}"
        message = _(
            "{file} is damaged. Koax can keep it untouched as {aside}, and go on from the last "
            "good backup, {backup}, made on {date}."
        )
        return DamagedSaves(message.format(**names, backup=BACKUP_NAME, date=made), has_backup=True)

    def _recover(self, damaged_files: Mapping[str, bytes]) -> sqlite3.Connection:
        backup = self._good_backup()
        _write_damaged_files(damaged_files, self._unused_name("koax.damaged"))
        Path(f"{self.path}-wal").unlink(missing_ok=True)
        if backup is not None:
            write_atomically(self.path, backup)
        else:
            self.path.unlink()
            aside = self._unused_name("koax.backup.damaged")
            for file, name in zip(_with_logs(self.backup_path), _with_logs(aside), strict=True):
                if file.exists():
                    file.rename(name)
        connection = connect(self.path)
        _prepare(connection, may_be_new=True, closed_cleanly=False)
        return connection

    def _good_backup(self) -> bytes | None:
        """The backup, or None if it is damaged or missing. A mere read error is raised instead."""
        try:
            if (copy := checked_copy(self.backup_path)) is None:
                return None
            with closing(copy):
                return copy.serialize()
        except (OSError, sqlite3.Error) as error:
            message = _(
                "{file} is damaged, and its backup could not be read ({cause}). "
                "Nothing has been changed."
            )
            raise StorageError(message.format(file=self.path, cause=error)) from error

    def _unused_name(self, stem: str) -> Path:
        return unused_path(self.path.parent, stem, ".db")


def _with_logs(path: Path) -> list[Path]:
    return [path, *logs_of(path)]


def _write_damaged_files(damaged_files: Mapping[str, bytes], path: Path) -> None:
    for ending, data in damaged_files.items():
        write_atomically(Path(f"{path}{ending}"), data)


def _prepare(connection: sqlite3.Connection, *, may_be_new: bool, closed_cleanly: bool) -> None:
    """Take the lock, and create or check the records."""
    try:
        with detecting_damage():
            connection.executescript("BEGIN EXCLUSIVE; ROLLBACK")
            if may_be_new and not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                connection.executescript(SCHEMA)
            (check_newest if closed_cleanly else check_all)(connection)
            connection.executescript(PRAGMAS)
            migrate_database(connection)
    except sqlite3.Error as error:
        if error_code(error) == sqlite3.SQLITE_BUSY:
            message = _("Koax is already open in another window. Close that one first.")
            raise StorageError(message) from error
        if error_code(error) == sqlite3.SQLITE_READONLY and _header_forbids_writing(connection):
            raise Damaged(error) from error
        raise


def _header_forbids_writing(connection: sqlite3.Connection) -> bool:
    """One damaged byte, the "write version", makes SQLite treat a file as read-only for good."""
    file = connection.execute("PRAGMA database_list").fetchone()[2]
    return Path(file).read_bytes()[18:19] > b"\x02"
