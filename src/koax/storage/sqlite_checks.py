"""Connects to a database of records, and checks that it holds what was written."""

import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from koax.storage.errors import StorageError
from koax.storage.records_table import FORMAT
from koax.text.translation import _

NEWEST_BYTES = 100_000
"""How much of what was written last is checked on every opening."""


class Damaged(Exception):
    """The file can be read, but does not hold what was written."""


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=0)
    # The lock is held until the connection closes or its process dies, however it dies.
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """It writes nothing, so it works on a full disk. It ignores any write-ahead log."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)


def error_code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)) & 0xFF


def is_damage(error: sqlite3.Error) -> bool:
    """Whether the error means corruption, rather than a full disk, a lock or a failing drive."""
    return error_code(error) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
        sqlite3.SQLITE_ERROR,
    )


@contextmanager
def detecting_damage() -> Iterator[None]:
    try:
        yield
    except (UnicodeDecodeError, zlib.error) as error:  # The first: SQLite quotes the damage.
        raise Damaged(error) from error
    except sqlite3.Error as error:
        if is_damage(error):
            raise Damaged(error) from error
        raise


def check_record(data: object) -> bytes:
    """SQLite keeps no checksum of what a record holds, but zlib does."""
    if not isinstance(data, bytes):
        raise Damaged("a record is not a blob")
    with detecting_damage():
        zlib.decompress(data)
    return data


def check_all(connection: sqlite3.Connection) -> None:
    with detecting_damage():
        _check_format(connection)
        (finding,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if finding != "ok":
            raise Damaged(finding)
        for _kind, _key, data in connection.execute("SELECT kind, key, data FROM records"):
            check_record(data)


def check_newest(connection: sqlite3.Connection) -> None:
    """Check the profile and the latest records, which the game is about to read."""
    with detecting_damage():
        _check_format(connection)
        for (data,) in connection.execute("SELECT data FROM records WHERE kind = 'profile'"):
            check_record(data)
        budget = NEWEST_BYTES
        with closing(connection.execute("SELECT data FROM records ORDER BY rowid DESC")) as rows:
            for (data,) in rows:
                if (budget := budget - len(check_record(data))) < 0:
                    break


def checked_copy(path: Path) -> sqlite3.Connection | None:
    """A database in memory with the same records, or None if they are missing or damaged.

    Raises `OSError` or `sqlite3.Error` if that cannot be found out.
    """
    if not path.exists():
        return None
    memory = sqlite3.connect(":memory:")
    try:
        with detecting_damage(), _reading(path) as source:
            check_all(source)
            source.backup(memory)
    except Damaged:
        memory.close()
        return None
    except BaseException:
        memory.close()
        raise
    return memory


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    logs = [each for each in logs_of(path) if each.exists() and each.stat().st_size]
    if not logs:
        with closing(connect_to_read(path)) as connection:
            yield connection
        return
    # SQLite needs to write beside a file with a log, even to read it.
    with tempfile.TemporaryDirectory() as scratch:
        for file in (path, *logs):
            shutil.copyfile(file, Path(scratch, file.name))
        with closing(connect(Path(scratch, path.name))) as connection:
            yield connection


def logs_of(path: Path) -> list[Path]:
    """The write-ahead log and the journal, which a crash may leave and the file then needs."""
    return [Path(f"{path}-wal"), Path(f"{path}-journal")]


def _check_format(connection: sqlite3.Connection) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        message = _(
            "The saved games are in format {theirs}, from a newer Koax. "
            "This one reads format {ours}, and has left them alone."
        )
        raise StorageError(message.format(theirs=version, ours=FORMAT))
