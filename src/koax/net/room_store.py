"""Stores a server's rooms in SQLite, and writes their replays."""

import logging
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from pathlib import Path

from msgspec import Raw, Struct, json

from koax.content import lacking_mods
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.messages import Rejected
from koax.net.limits import Limits
from koax.net.protocol import Build, NetReason, Plan, build_of
from koax.net.room import Room
from koax.net.seats import Seat
from koax.net.shared_game import SharedGame
from koax.snapshot import Loaded, MissingContent, dumps, load_snapshot
from koax.storage.errors import StorageError
from koax.storage.paths import remove_drafts, unused_path
from koax.storage.recorder import Recorder
from koax.storage.replay_file import SUFFIX, Origin, Replay, Step

log = logging.getLogger(__name__)

# The lock keeps a second server out.
SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA fullfsync = ON;
PRAGMA foreign_keys = ON;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, build BLOB NOT NULL, saved_at REAL NOT NULL, record BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS steps (
    code TEXT REFERENCES rooms ON DELETE CASCADE, first INTEGER, steps BLOB NOT NULL,
    PRIMARY KEY (code, first)
);
CREATE TABLE IF NOT EXISTS expiries (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, expires_at REAL NOT NULL
);
CREATE INDEX IF NOT EXISTS soonest ON expiries (expires_at);
CREATE TABLE IF NOT EXISTS closed (code TEXT NOT NULL UNIQUE);
COMMIT;
"""
SAVE_ROOM = """
INSERT INTO rooms VALUES (?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET build = excluded.build, saved_at = excluded.saved_at, record = excluded.record
"""
DATE_OLD_ROOMS = """
INSERT INTO expiries
SELECT code, saved_at + ? FROM rooms WHERE code NOT IN (SELECT code FROM expiries)
"""


class CannotResume(Rejected):
    """A stored room that cannot be played here. It stays as it is."""

    def __init__(self, mods: tuple[str, ...] = ()) -> None:
        super().__init__(NetReason.ROOM_NEEDS_MODS if mods else NetReason.ROOM_UNREADABLE)
        self.mods = mods


class Record(Struct):
    plan: Plan
    seats: list[Seat]
    origin: Origin | None = None
    game: Raw = Raw(b"null")


class ModsOfGame(Struct):
    mods: tuple[str, ...] = ()


class Recording(Struct):
    """How much of a room's recording is in the database, and how much in its replay file."""

    origin: Origin
    saved: int = 0
    archived: int | None = None


class RoomStore:
    def __init__(self, folder: Path, content: Content, limits: Limits) -> None:
        """Raises `OSError` or `sqlite3.Error`, as when another server has the folder."""
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        self.replays = folder / "replays"
        self._content, self._limits = content, limits
        self._build: Build = build_of(content)
        self._database = sqlite3.connect(folder / "rooms.sqlite3", timeout=0)
        try:
            self._database.executescript(SCHEMA)
            with self._database as database:
                database.execute(DATE_OLD_ROOMS, (limits.empty_room,))
        except sqlite3.Error:
            self._database.close()
            raise
        remove_drafts(self.replays)  # Only with the lock is it certain that nobody is writing one.
        self._recordings: dict[str, Recording] = {}
        self._synced_at = 0.0
        self._replay_writer = ThreadPoolExecutor(1, "replays")

    def count(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM expiries").fetchone()[0])

    def expired_codes(self) -> list[str]:
        query = "SELECT code FROM expiries WHERE expires_at <= ?"
        return [code for (code,) in self._database.execute(query, (time.time(),))]

    def has_closed(self, code: str) -> bool:
        rows = self._database.execute("SELECT 1 FROM closed WHERE code = ?", (code,))
        return rows.fetchone() is not None

    def load(self, code: str, now: float) -> Room | None:
        """Load a room under the current rules and content. Raises `CannotResume`."""
        query = "SELECT saved_at, record FROM rooms WHERE code = ?"
        room = Room(code, self._content, self._limits, self, now)
        try:
            if (row := self._database.execute(query, (code,)).fetchone()) is None:
                return None
            room.left_at = now - (time.time() - row[0])
            record = json.decode(row[1], type=Record)
            room.plan, room.seats = record.plan, record.seats
            room.fit_choices_to_content()
            if record.origin:
                game, changes = self._restore(record.game)
                for seat in room.seats:
                    seat.missed_changes |= bool(changes)
                recorder = self._resume_recording(code, record.origin, game)
                room.shared_game = SharedGame(recorder, room.seats, self._limits, now)
        except CannotResume:
            raise
        except Exception as error:  # Whatever is wrong with one room must not stop the others.
            log.error("Room %s cannot be read: %s", code, error)
            raise CannotResume from error
        return room

    def save(self, room: Room) -> None:
        code, shared_game, now = room.code, room.shared_game, time.time()
        record = Record(room.plan, room.seats)
        if shared_game:
            record.origin, record.game = shared_game.recorder.origin, Raw(dumps(shared_game.game))
        self._choose_durability(in_a_hunt=bool(shared_game and shared_game.ticking and room.in_use))
        with self._database as database:
            database.execute(SAVE_ROOM, (code, json.encode(self._build), now, json.encode(record)))
            database.execute("REPLACE INTO expiries VALUES (?, ?)", (code, now + room.kept_for))
            if shared_game:
                self._save_steps(code, shared_game.recorder)

    def archive(self, room: Room) -> None:
        """Write the room's replay. An unsaved recording must not replace the one before."""
        recording = self._recordings.get(room.code)
        if room.shared_game and recording and recording.origin is room.shared_game.recorder.origin:
            recorder = room.shared_game.recorder
            if recording.archived != len(recorder.steps()):
                recording.archived = recorder.length
                self._replay_writer.submit(self._write, room.code, recorder.replay())

    def unload(self, code: str) -> None:
        self._recordings.pop(code, None)

    def delete(self, code: str) -> None:
        with self._database as database:
            database.execute("DELETE FROM rooms WHERE code = ?", (code,))
            newest = database.execute("REPLACE INTO closed VALUES (?)", (code,)).lastrowid
            query = "DELETE FROM closed WHERE rowid <= ? - ?"
            database.execute(query, (newest, self._limits.closed_codes))

    def close(self) -> None:
        self._replay_writer.shutdown()
        self._database.close()

    def _restore(self, snapshot: Raw) -> Loaded:
        try:
            return load_snapshot(bytes(snapshot), self._content)
        except MissingContent as error:
            mods = json.decode(snapshot, type=ModsOfGame).mods
            if off := tuple(lacking_mods(self._content, mods)):
                raise CannotResume(off) from error
            raise

    def _resume_recording(self, code: str, origin: Origin, game: Game) -> Recorder:
        """Under other content a new recording begins, as the earlier steps need the old."""
        recorder, recording = Recorder(game), Recording(origin)
        if origin.content == recorder.origin.content:
            steps = self._read_steps(code)
            recorder.continue_from(origin, steps, {})
            recording = Recording(recorder.origin, len(steps))
        self._recordings[code] = recording
        return recorder

    def _choose_durability(self, *, in_a_hunt: bool) -> None:
        """Choose whether this save waits for fsync. A decision does, to survive a power cut.

        Running Hunts share one fsync every few seconds, since one each would delay every tick.
        """
        now = time.monotonic()
        waits = not in_a_hunt or now - self._synced_at >= self._limits.hunt_saved_every
        self._database.execute(f"PRAGMA synchronous = {'FULL' if waits else 'NORMAL'}")
        if waits:
            self._synced_at = now

    def _save_steps(self, code: str, recorder: Recorder) -> None:
        """If the transaction fails, the room is loaded again, and its `Recording` with it."""
        recording = self._recordings.setdefault(code, Recording(recorder.origin))
        if recording.origin is not recorder.origin:
            self._database.execute("DELETE FROM steps WHERE code = ?", (code,))
            self._replay_writer.submit(self._set_replay_aside, code)
            recording = self._recordings[code] = Recording(recorder.origin)
        if steps := recorder.steps()[recording.saved :]:
            page = (code, recording.saved, json.encode(steps))
            self._database.execute("INSERT INTO steps VALUES (?, ?, ?)", page)
            recording.saved += len(steps)

    def _set_replay_aside(self, code: str) -> None:
        """The replay of the game so far becomes a numbered part."""
        with suppress(FileNotFoundError):
            (self.replays / f"{code}{SUFFIX}").rename(unused_path(self.replays, code, SUFFIX))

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
