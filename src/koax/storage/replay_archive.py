"""Stores the replays of every past journey and of the latest single fights."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from koax.core.journey.content import Content
from koax.core.setup import Setup
from koax.storage.content_store import ContentStore
from koax.storage.database import Changes, Database
from koax.storage.errors import StorageError
from koax.storage.journey_record import JourneyRecord
from koax.storage.replay_file import Replay, Summary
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


class ReplayArchive:
    def __init__(self, database: Database) -> None:
        self._database, self._contents = database, ContentStore(database)

    def ids(self, limit: int | None = None, *, journeys_only: bool = False) -> list[str]:
        """Newest first. It reads no record, so it stays quick however many there are."""
        fights = set(self._database.keys("single fight")) if journeys_only else set()
        newest = self._database.newest_keys("replay info", limit and limit + len(fights))
        return [each for each in newest if each not in fights][:limit]

    def info(self, replay_id: str) -> ReplayInfo:
        if (info := self._database.read("replay info", replay_id, ReplayInfo)) is None:
            raise StorageError(_("There is no such replay."))
        return info

    def journeys(self) -> list[ReplayInfo]:
        return [*map(self.info, self.ids(journeys_only=True))]

    def read(self, replay_id: str) -> Replay:
        info, replay = self.info(replay_id), self._database.read("replay", replay_id, Replay)
        if replay is None:
            raise StorageError(_("There is no such replay."))
        # The info holds the same setup and summary, and is what a new format converts.
        contents = self._contents.read(info.contents)
        return replace(replay, setup=info.setup, summary=info.summary, contents=contents)

    def record(self, replay_id: str) -> JourneyRecord | None:
        """None for a journey from before these were kept, until `keep_record` is given one."""
        return self._database.read("journey record", replay_id, JourneyRecord)

    def keep_record(self, replay_id: str, record: JourneyRecord) -> None:
        self._database.write({("journey record", replay_id): record})

    def changes_to_keep(
        self,
        key: str,
        replay: Replay,
        seconds: float,
        content: Content | None = None,
        record: JourneyRecord | None = None,
    ) -> Changes:
        """The changes that keep this replay, unless the same game has a better one on record.

        `content` tells which of two endings is the better.
        """
        earlier = self._database.read("replay info", key, ReplayInfo)
        if earlier and progress_of(replay.summary, content) < progress_of(earlier.summary, content):
            return {}
        info = ReplayInfo(
            key, datetime.now(), seconds, replay.setup, replay.summary, tuple(replay.contents)
        )
        changes: dict[tuple[str, str], object] = {
            ("replay info", key): info,
            ("replay", key): replace(replay, contents={}),
        }
        changes |= self._contents.changes_to_add(replay.contents)
        if replay.setup.fight is None:
            changes["journey record", key] = record
        else:
            changes["single fight", key] = True
            others = [each for each in self._database.newest_keys("single fight") if each != key]
            for old in others[FIGHTS_KEPT - 1 :]:
                changes |= {(kind, old): None for kind in ("replay info", "replay", "single fight")}
        return changes

    def list(self) -> list[ReplayInfo]:
        """Newest first."""
        return [*map(self.info, self.ids())]


def progress_of(summary: Summary, content: Content | None) -> tuple[int, ...]:
    """A sort key that playing on never lowers. Only loading an older save can."""
    ending = content.endings.get(summary.ending or "") if content else None
    fights = summary.statistics.fights if summary.statistics else 0
    # A victory is over until the party goes on, so only an abandoned journey counts as closed.
    is_closed = summary.over and not summary.won
    return summary.won, ending.merit if ending else 0, fights, is_closed, summary.commands
