"""Stores the autosave and the named saves: each is a snapshot and the recording that led to it."""

from datetime import datetime
from itertools import chain
from typing import Self
from unicodedata import normalize
from uuid import uuid4

from msgspec import Raw, Struct
from msgspec.structs import replace

from koax.core.game import Game
from koax.core.journey.statistics import Statistics
from koax.snapshot import dumps
from koax.storage.content_store import ContentStore
from koax.storage.database import Changes, Database
from koax.storage.errors import StorageError
from koax.storage.journey_record import Route
from koax.storage.recorder import Recorder, contents_of, is_known
from koax.storage.replay_file import Origin, Step
from koax.text.translation import _

AUTOSAVE = "autosave"
LONGEST_NAME = 40
STEPS_A_PAGE = 64
"""The log is kept in pages, so that an autosave writes only the last however long it grows."""


class SaveInfo(Struct, frozen=True):
    """What a menu shows of a save, without loading it."""

    id: str
    name: str
    """Empty for the autosave."""
    journey: str
    """The key of the journey, which all its saves share."""
    saved_at: datetime
    seconds: float
    seed: str
    map: str
    heroes: tuple[tuple[str, str], ...]
    """The name and class of each."""
    wipes: int
    over: bool
    mods: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, journey_key: str, seconds: float, name: str = "") -> Self:
        return cls(
            id=f"named {name}" if name else AUTOSAVE,
            name=name,
            journey=journey_key,
            saved_at=datetime.now(),
            seconds=seconds,
            seed=game.setup.seed,
            map=game.journey.map if game.journey else "",
            heroes=tuple((hero.name, hero.hero_class) for hero in game.party.heroes),
            wipes=game.wipes,
            over=game.over,
            mods=game.content.mods,
        )


class SavedGame(Struct, frozen=True):
    snapshot: Raw
    fight: Statistics
    origin: Origin
    route: Route | None = None
    """None if the journey began before routes were kept. Its replay then tells it."""


def tidy_save_name(name: str) -> str:
    name = normalize("NFC", name).strip()
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        message = _("The name of a save must have 1 to {limit} printable characters.")
        raise StorageError(message.format(limit=LONGEST_NAME))
    return name


class Saves:
    def __init__(self, database: Database) -> None:
        self._database, self._contents = database, ContentStore(database)

    def autosave(self) -> SaveInfo | None:
        return self.find(AUTOSAVE)

    def find(self, save_id: str) -> SaveInfo | None:
        return self._database.read("save info", save_id, SaveInfo)

    def delete(self, save_id: str) -> None:
        self._database.write(self.changes_to_delete(save_id))

    def read(self, save_id: str) -> tuple[SaveInfo, SavedGame]:
        info, saved = self.find(save_id), self._database.read("save", save_id, SavedGame)
        if info is None or saved is None:
            raise StorageError(_("There is no such saved game."))
        return info, saved

    def resume_recording(self, save_id: str, saved: SavedGame, game: Game) -> Recorder:
        """Continue a save's recording, or start a new one if a newer Koax made it."""
        recorder = Recorder(game)
        if is_known(saved.origin.rules):
            pages = self._database.read_all(f"log {save_id}", list[Step])
            steps = list(chain.from_iterable(pages))
            packs = self._contents.read(contents_of(saved.origin, steps))
            recorder.continue_from(saved.origin, steps, packs)
        return recorder

    # These write nothing: they return changes, for the caller to join into one transaction.

    def changes_to_save(
        self,
        info: SaveInfo,
        recorder: Recorder,
        fight: Statistics,
        route: Route | None,
        steps_written: int | None,
    ) -> Changes:
        """`steps_written` of this recording are in that save already. None replaces it whole."""
        steps = recorder.steps()
        changes: dict[tuple[str, str], object] = {}
        if steps_written is None:
            changes |= self.changes_to_delete(info.id)
            changes |= self._contents.changes_to_add(recorder.contents)
        first = (steps_written or 0) // STEPS_A_PAGE * STEPS_A_PAGE
        for start in range(first, len(steps), STEPS_A_PAGE):
            changes[f"log {info.id}", f"{start:09}"] = steps[start : start + STEPS_A_PAGE]
        changes["save info", info.id] = info
        changes["save", info.id] = SavedGame(
            Raw(dumps(recorder.game)), fight, recorder.origin, route
        )
        return changes

    def changes_to_delete(self, save_id: str) -> Changes:
        log = f"log {save_id}"
        pages = [(log, page) for page in self._database.keys(log)]
        return dict.fromkeys([("save info", save_id), ("save", save_id), *pages])

    def changes_to_set_aside(self, unless_journey: str | None) -> Changes:
        """Turn the autosave of another, unfinished journey into a named save; with None, any."""
        info, database = self.autosave(), self._database
        if info is None or (unless_journey and (info.over or info.journey == unless_journey)):
            return {}
        name = _("Set aside on {date}").format(date=f"{datetime.now():%Y-%m-%d %H:%M}")
        named = replace(info, id=f"shelved {uuid4().hex}", name=name)
        changes: dict[tuple[str, str], object] = {
            (f"log {named.id}", page): database.read(f"log {AUTOSAVE}", page, Raw)
            for page in database.keys(f"log {AUTOSAVE}")
        }
        changes["save info", named.id] = named
        changes["save", named.id] = database.read("save", AUTOSAVE, Raw)
        return changes

    def list(self, limit: int | None = None) -> list[SaveInfo]:
        """Newest first, the autosave among them. With `limit`, only those written last."""
        saves = filter(None, map(self.find, self._database.newest_keys("save info", limit)))
        return sorted(saves, key=lambda save: save.saved_at, reverse=True)
