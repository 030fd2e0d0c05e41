"""The replays that are kept without asking: every past journey, and the latest single fights."""

from datetime import datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from koax.core.setup import Setup
from koax.storage.content_store import ContentStore
from koax.storage.database import Changes, Database
from koax.storage.errors import StorageError
from koax.storage.home import unused_path
from koax.storage.replay_file import SUFFIX, Replay, Summary
from koax.text.translation import _

FIGHTS_KEPT = 20


class ReplayInfo(Struct, frozen=True):
    id: str
    played_at: datetime
    seconds: float
    setup: Setup
    summary: Summary
    contents: tuple[str, ...]
    """Content is kept once, by its digest, however many replays and saves were played with it."""


class Archive:
    def __init__(self, database: Database) -> None:
        self._database, self._contents = database, ContentStore(database)

    def journeys(self) -> list[ReplayInfo]:
        return [each for each in self.list() if each.setup.fight is None]

    def read(self, replay_id: str) -> Replay:
        database = self._database
        info = database.read("replay info", replay_id, ReplayInfo)
        replay = database.read("replay", replay_id, Replay)
        if info is None or replay is None:
            raise StorageError(_("There is no such replay."))
        return replace(replay, contents=self._contents.read(info.contents))

    def export(self, replay_id: str, folder: Path | None = None) -> Path:
        """Write a new file, by default in `replays` beside the saves, and return its path."""
        replay = self.read(replay_id)
        folder = folder or self._database.path.with_name("replays")
        stem = f"{'fight' if replay.setup.fight else 'journey'}-{datetime.now():%Y-%m-%d}"
        path = unused_path(folder, stem, SUFFIX)
        replay.write(path)
        return path

    def keeping(self, key: str, replay: Replay, seconds: float) -> Changes:
        """The changes that keep this replay, in place of any earlier one of the same game."""
        earlier = self._database.read("replay info", key, ReplayInfo)
        if earlier and earlier.summary.won and not replay.summary.won:
            return {}  # Looking at an older save does not take a victory off the record.
        info = ReplayInfo(
            key, datetime.now(), seconds, replay.setup, replay.summary, tuple(replay.contents)
        )
        changes: dict[tuple[str, str], object] = {
            ("replay info", key): info,
            ("replay", key): replace(replay, contents={}),
        }
        changes |= self._contents.writing(replay.contents)
        if replay.setup.fight is not None:
            others = [each for each in self.list() if each.setup.fight and each.id != key]
            for old in others[FIGHTS_KEPT - 1 :]:
                changes |= {("replay info", old.id): None, ("replay", old.id): None}
        return changes

    def list(self) -> list[ReplayInfo]:
        """Newest first."""
        replays = self._database.read_all("replay info", ReplayInfo)
        return sorted(replays, key=lambda each: each.played_at, reverse=True)
