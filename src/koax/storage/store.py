"""Opens the player's database, and gives access to the saves, the replays and the profile."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from koax.core.game import Game
from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.content import Content
from koax.core.party.party import KeptSkill
from koax.storage.achievement_awarding import award_for_kept_skills
from koax.storage.database import Changes, Database
from koax.storage.errors import DamagedSaves, StorageError
from koax.storage.paths import home_folder
from koax.storage.profile import Profile, WaitingChoice
from koax.storage.replay_archive import ReplayArchive
from koax.storage.saves import Saves
from koax.story.memory import StoryMemory
from koax.story.narrator import Narrator
from koax.text.translation import _

__all__ = ["DamagedSaves", "StorageError", "Store"]


class _PastJourneys(Struct):
    """The part of the profile that grows with every journey. It is written only if it changes."""

    paid: dict[str, tuple[int, ...]] = {}
    waiting: list[WaitingChoice] = []
    victories: list[str] = []

    @classmethod
    def of(cls, profile: Profile) -> Self:
        return cls(dict(profile.paid), list(profile.waiting), list(profile.victories))


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.saves = Saves(database)
        self.replays = ReplayArchive(database)
        self.read_profile()
        self.story = database.read("profile", "story", StoryMemory) or StoryMemory()

    @classmethod
    def open(cls, folder: Path | None = None, *, recover: bool = False) -> Self:
        """Raises `StorageError` if another window has it open, or a newer Koax wrote it.

        Damage raises `DamagedSaves`, whose offer is accepted by opening again with `recover`.
        After any other trouble it opens all the same, and `take_notices` tells what happened.
        """
        return cls(Database(folder or home_folder(), recover=recover))

    def read_profile(self) -> None:
        """Take the profile as it was last committed."""
        self.profile = self.database.read("profile", "", Profile) or Profile()
        self._past_written: _PastJourneys | None = None
        if past := self.database.read("profile", "past journeys", _PastJourneys):
            self.profile = replace(self.profile, **asdict(past))
            self._past_written = _PastJourneys.of(self.profile)

    def take_notices(self) -> list[str]:
        """What the player has yet to be told, translated."""
        notices, self.database.notices = self.database.notices, []
        return notices

    def commit(self, changes: Changes) -> None:
        """Write these changes and the profile, in one transaction."""
        changes = {**changes, ("profile", ""): replace(self.profile, **asdict(_PastJourneys()))}
        if (past := _PastJourneys.of(self.profile)) != self._past_written:
            changes["profile", "past journeys"] = self._past_written = past
        self.database.write(changes)

    def commit_now(self, changes: Changes, profile: Profile, story: StoryMemory) -> None:
        """Write these and take them as the store's own; or raise `StorageError`, unchanged."""
        own = {
            ("profile", ""): replace(profile, **asdict(_PastJourneys())),
            ("profile", "past journeys"): _PastJourneys.of(profile),
            ("profile", "story"): story,
        }
        self.database.write_now({**changes, **own})
        self.read_profile()
        self.story = story
        self.database.back_up()
        self.database.sync()

    def narrator_for(self, game: Game) -> Narrator:
        """Call it once the profile has counted the game."""
        return Narrator(game, self.story, self.profile.lifetime.journeys, self._write_story)

    def _write_story(self) -> None:
        self.database.write({("profile", "story"): self.story})

    def wipes_of(self, journey: str) -> int:
        """Every wipe that a journey has had, whichever of its saves were loaded since."""
        counted = self.database.read("wipes", journey, int)
        return self.profile.wipes_rewarded(journey) if counted is None else counted

    def claim(self, choice: WaitingChoice, skill: KeptSkill) -> None:
        """Keep a skill from a waiting choice. A save of that wipe will then offer none."""
        profile = self.profile
        if (
            profile.has_paid(choice.journey, choice.legacy)
            or skill not in choice.offers
            or skill in profile.kept
        ):
            raise StorageError(_("That skill is not on offer."))
        profile.pay(choice.journey, choice.legacy, skill)
        self.commit({})
        self.database.back_up()
        self.database.sync()

    def award_for_kept_skills(
        self, content: Content, *, just_kept: bool = False
    ) -> list[Achievement]:
        """Award what skills kept from the menu have earned, since no game saw them kept."""
        if earned := award_for_kept_skills(self.profile, content, just_kept=just_kept):
            self.commit({})
        return earned

    def enable_mods(self, names: Iterable[str]) -> None:
        self.profile.enabled_mods = tuple(names)
        self.commit({})

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()
