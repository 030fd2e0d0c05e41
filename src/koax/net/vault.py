"""A server's rooms in SQLite, and the replays that they leave beside it."""

import logging
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

from msgspec import DecodeError, Raw, Struct, json

from koax.core.catalogue import Content
from koax.net.limits import Limits
from koax.net.protocol import Build, Plan, build_of
from koax.net.room import Room
from koax.net.seats import Seat
from koax.net.table import Table
from koax.snapshot import SaveError, dumps, restore
from koax.storage.errors import StorageError
from koax.storage.recorder import Recorder
from koax.storage.replay_file import SUFFIX, Origin, Replay, Step

log = logging.getLogger(__name__)

# A commit reaches the operating system at once, so it outlives the process. It does not wait for
# the disk, which would hold up every room's tick. The lock keeps a second server out.
SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, build BLOB NOT NULL, saved_at REAL NOT NULL, record BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS steps (
    code TEXT REFERENCES rooms ON DELETE CASCADE, first INTEGER, steps BLOB NOT NULL,
    PRIMARY KEY (code, first)
);
COMMIT;
"""
SAVE_ROOM = """
INSERT INTO rooms VALUES (?, ?, ?, ?)
ON CONFLICT DO UPDATE SET saved_at = excluded.saved_at, record = excluded.record
"""


class Record(Struct):
    plan: Plan
    seats: list[Seat]
    origin: Origin | None = None
    game: Raw = Raw(b"null")


class Vault:
    def __init__(self, folder: Path, content: Content, limits: Limits) -> None:
        """Raises `OSError` or `sqlite3.Error`, as when another server has the folder."""
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        self.replays = folder / "replays"
        self._content, self._limits = content, limits
        self._build: Build = build_of(content)
        self._database = sqlite3.connect(folder / "rooms.sqlite3", timeout=0)
        try:
            self._database.executescript(SCHEMA)
        except sqlite3.Error:
            self._database.close()
            raise
        self._steps_saved: dict[str, int] = {}
        self._steps_archived: dict[str, int] = {}
        self._scribe = ThreadPoolExecutor(1, "replays")

    def codes(self) -> list[str]:
        """Rooms of other rules or content are left for a server that has those, until they age."""
        build, oldest = json.encode(self._build), time.time() - self._limits.empty_room
        with self._database as database:
            database.execute("DELETE FROM rooms WHERE build != ? AND saved_at < ?", (build, oldest))
            rows = database.execute("SELECT code FROM rooms WHERE build = ?", (build,))
            return [code for (code,) in rows]

    def load(self, code: str, now: float) -> Room | None:
        """None if it is not there, or is damaged. A damaged room is left as it is."""
        query = "SELECT saved_at, record FROM rooms WHERE code = ?"
        room = Room(code, self._content, self._limits, self, now)
        try:
            if (row := self._database.execute(query, (code,)).fetchone()) is None:
                return None
            room.left_at = now - (time.time() - row[0])
            record = json.decode(row[1], type=Record)
            room.plan, room.seats = record.plan, record.seats
            if record.origin:
                recorder = Recorder(restore(bytes(record.game), self._content))
                recorder.continue_from(record.origin, self._read_steps(code), {})
                self._steps_saved[code] = recorder.length
                room.table = Table(recorder, room.seats, self._limits, now)
        except (DecodeError, SaveError, sqlite3.Error) as error:
            log.error("Room %s cannot be read: %s", code, error)
            return None
        return room

    def save(self, room: Room) -> None:
        record, steps = Record(room.plan, room.seats), []
        if table := room.table:
            record.origin, record.game = table.recorder.origin, Raw(dumps(table.game))
            steps = table.recorder.steps()
        first = self._steps_saved.get(room.code, 0)
        with self._database as database:
            row = (room.code, json.encode(self._build), time.time(), json.encode(record))
            database.execute(SAVE_ROOM, row)
            if len(steps) > first:
                page = (room.code, first, json.encode(steps[first:]))
                database.execute("INSERT INTO steps VALUES (?, ?, ?)", page)
        self._steps_saved[room.code] = len(steps)

    def archive(self, room: Room) -> None:
        if room.table and self._steps_archived.get(room.code) != len(room.table.recorder.steps()):
            self._steps_archived[room.code] = room.table.recorder.length
            self._scribe.submit(self._write, room.code, room.table.recorder.replay())

    def forget(self, code: str) -> None:
        with self._database as database:
            database.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self._steps_saved.pop(code, None)
        self._steps_archived.pop(code, None)

    def close(self) -> None:
        self._scribe.shutdown()
        self._database.close()

    def _read_steps(self, code: str) -> list[Step]:
        query = "SELECT steps FROM steps WHERE code = ? ORDER BY first"
        pages = self._database.execute(query, (code,))
        return list(chain.from_iterable(json.decode(page, type=list[Step]) for (page,) in pages))

    def _write(self, code: str, replay: Replay) -> None:
        """On a thread of its own, since it compresses, and waits for the disk."""
        try:
            replay.write(self.replays / f"{code}{SUFFIX}")
            files = sorted(self.replays.glob(f"*{SUFFIX}"), key=lambda each: each.stat().st_mtime)
            for old in files[: -self._limits.replays]:
                old.unlink()
        except (StorageError, OSError) as error:
            log.error("Room %s left no replay: %s", code, error)
