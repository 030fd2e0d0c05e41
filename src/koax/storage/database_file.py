"""Opening the SQLite file: its lock, its check, its backup, and the way back from damage."""

import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from koax.storage.errors import DamagedSaves, StorageError
from koax.storage.home import unused_path, write_atomically
from koax.text.translation import _

FORMAT = 1
FILE_NAME = "koax.db"
BACKUP_NAME = "koax.backup.db"
SCHEMA = f"""
    BEGIN;
    CREATE TABLE records (
        kind TEXT NOT NULL, key TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (kind, key)
    );
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


class Damaged(Exception):
    """The file can be read, but does not hold what was written."""


class DatabaseFile:
    def __init__(self, folder: Path) -> None:
        self.path, self.backup_path = folder / FILE_NAME, folder / BACKUP_NAME

    def open(self, recover: bool) -> sqlite3.Connection:
        # SQLite folds the write-ahead log into the file on closing, and drops it on opening an
        # empty file. So what may have to be kept is read before it gets the chance.
        log = Path(f"{self.path}-wal")
        remains = {"-wal": log.read_bytes()} if log.exists() else {}
        connection = _connect(self.path)
        try:
            _prepare(connection, may_be_new=not self.backup_path.exists())
        except Damaged:
            remains[""] = self.path.read_bytes()
        except BaseException:
            connection.close()
            raise
        else:
            return connection
        connection.close()
        if recover:
            return self._recover(remains)
        if "-wal" in remains:
            _write_remains(remains, self.path)
        raise self._offer()

    def copy_to_memory(self) -> sqlite3.Connection:
        if copy := _copy_of(self.path) or _copy_of(self.backup_path):
            return copy
        empty = sqlite3.connect(":memory:")
        empty.executescript(SCHEMA)
        return empty

    def back_up(self, connection: sqlite3.Connection) -> None:
        """Replace the backup, unless the new one would be no good or cannot be written."""
        with suppress(OSError, sqlite3.Error, Damaged):
            _check(connection)
            write_atomically(self.backup_path, connection.serialize())

    def _offer(self) -> DamagedSaves:
        names = {"file": self.path, "aside": self._unused_name("koax.damaged").name}
        if not self._has_good_backup():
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

    def _recover(self, remains: Mapping[str, bytes]) -> sqlite3.Connection:
        _write_remains(remains, self._unused_name("koax.damaged"))
        Path(f"{self.path}-wal").unlink(missing_ok=True)
        if self._has_good_backup():
            write_atomically(self.path, self.backup_path.read_bytes())
        else:
            self.path.unlink()
            if self.backup_path.exists():
                self.backup_path.rename(self._unused_name("koax.backup.damaged"))
        connection = _connect(self.path)
        _prepare(connection, may_be_new=True)
        return connection

    def _has_good_backup(self) -> bool:
        copy = _copy_of(self.backup_path)
        if copy:
            copy.close()
        return copy is not None

    def _unused_name(self, stem: str) -> Path:
        return unused_path(self.path.parent, stem, ".db")


def _write_remains(remains: Mapping[str, bytes], path: Path) -> None:
    for ending, data in remains.items():
        write_atomically(Path(f"{path}{ending}"), data)


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=0)
    # The lock is held until the connection closes or its process dies, however it dies.
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _prepare(connection: sqlite3.Connection, *, may_be_new: bool) -> None:
    """Take the lock, and create or check the records."""
    try:
        connection.executescript("BEGIN EXCLUSIVE; ROLLBACK")
        if may_be_new and not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            connection.executescript(SCHEMA)
        _check(connection)
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "PRAGMA wal_autocheckpoint = 8000"  # In pages: more than the longest Hunt writes.
        )
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damage.
        raise Damaged(error) from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            message = _("Koax is already open in another window. Close that one first.")
            raise StorageError(message) from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise Damaged(error) from error
        if code == sqlite3.SQLITE_READONLY and _header_forbids_writing(connection):
            raise Damaged(error) from error
        raise


def _header_forbids_writing(connection: sqlite3.Connection) -> bool:
    """One damaged byte, the "write version", makes SQLite treat a file as read-only for good."""
    file = connection.execute("PRAGMA database_list").fetchone()[2]
    return Path(file).read_bytes()[18:19] > b"\x02"


def _check(connection: sqlite3.Connection) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        message = _(
            "The saved games are in format {theirs}, from a newer Koax. "
            "This one reads format {ours}, and has left them alone."
        )
        raise StorageError(message.format(theirs=version, ours=FORMAT))
    (finding,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise Damaged(finding)
    try:
        # SQLite keeps no checksum of what a record holds, but zlib does.
        for _kind, _key, data in connection.execute("SELECT kind, key, data FROM records"):
            zlib.decompress(data)
    except (zlib.error, TypeError) as error:
        raise Damaged(error) from error


def _copy_of(path: Path) -> sqlite3.Connection | None:
    """A database in memory with the same records, or None if they are missing or damaged."""
    memory = sqlite3.connect(":memory:")
    try:
        # SQLite needs to write beside a file with a write-ahead log, even to read it.
        with tempfile.TemporaryDirectory() as scratch:
            for file in path.parent.glob(f"{path.name}*"):
                shutil.copyfile(file, Path(scratch, file.name))
            with closing(_connect(Path(scratch, path.name))) as copy:
                _prepare(copy, may_be_new=False)
                copy.backup(memory)
    except (OSError, sqlite3.Error, Damaged):
        memory.close()
        return None
    return memory
