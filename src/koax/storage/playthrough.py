"""An offline game that is recorded, autosaved, and counted in the profile as it is played."""

from collections.abc import Iterable
from typing import Self
from uuid import uuid4

from msgspec.structs import replace

from koax.content import ModSource, load_content
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.journey.commands import Inherit, KeepSkill
from koax.core.journey.events import HeroesSaved, SkillKept
from koax.core.journey.statistics import Statistics
from koax.core.journey.wipe_and_victory import Ended, Victory
from koax.core.messages import Command, Event
from koax.core.rules.events import BattleFinished, GameOver
from koax.core.rules.units import TICKS_PER_SECOND
from koax.core.setup import Setup
from koax.snapshot import MissingContent, SaveError, load_snapshot
from koax.storage.database import Changes
from koax.storage.errors import NeedsContent, StorageError
from koax.storage.journey_record import JourneyRecord, Route
from koax.storage.profile_tracker import ProfileTracker
from koax.storage.recorder import Recorder
from koax.storage.saves import AUTOSAVE, SaveInfo, tidy_save_name
from koax.storage.store import Store
from koax.text.progress import announce
from koax.text.translation import _


class Playthrough:
    def __init__(
        self,
        store: Store,
        recorder: Recorder,
        key: str,
        seconds: float,
        fight: Statistics,
        route: Route | None,
    ) -> None:
        self.store, self.recorder, self.game = store, recorder, recorder.game
        self.key = key
        """Tells this journey from any other, even one with the same seed."""
        self.seconds = seconds
        """Playing time."""
        self.tracker = ProfileTracker(store.profile, self.game, key, fight)
        self._route = route
        self.changes: list[str] = []
        """What loading had to change, translated, for the player to be told."""
        self._earned = store.award_for_kept_skills(self.game.content)
        self._pending: dict[tuple[str, str], object] = {}
        """Records that go with the next autosave."""
        self._steps_saved: int | None = None
        self._tick_saved = self.game.tick
        self._profile_in_sync = True
        """False if updating the profile failed. Nothing is saved after that."""

    @classmethod
    def start(cls, store: Store, setup: Setup, mods: Iterable[ModSource] = ()) -> Self:
        """Begin a journey with the profile's kept skills, or a single fight as it is set up."""
        content = load_content(mods)
        if setup.fight is None:
            setup = replace(
                setup, kept=store.profile.kept_in(content) if setup.keeps_skills else ()
            )
        game = Game.start(content, setup)
        playthrough = cls(store, Recorder(game), uuid4().hex, 0, Statistics(), Route.starting(game))
        playthrough._earned += playthrough.tracker.begin()
        playthrough.save()
        return playthrough

    @classmethod
    def load(
        cls,
        store: Store,
        save_id: str = AUTOSAVE,
        mods: Iterable[ModSource] = (),
        *,
        without_missing: bool = False,
    ) -> Self:
        """Raises `StorageError` and changes nothing if the save cannot be played.

        After `NeedsContent`, `without_missing` goes on from a copy, and keeps the save as it is.
        """
        info, saved = store.saves.read(save_id)
        try:
            game, changes = load_snapshot(
                bytes(saved.snapshot), load_content(mods), without_missing=without_missing
            )
        except MissingContent as error:
            raise NeedsContent(str(error)) from error
        except SaveError as error:
            raise StorageError(str(error)) from error
        recorder = store.saves.resume_recording(save_id, saved, game)
        playthrough = cls(store, recorder, info.journey, info.seconds, saved.fight, saved.route)
        playthrough.changes = changes
        # Loading writes over the autosave, and the content that it was made for may come back.
        if save_id == AUTOSAVE and (changes or without_missing):
            playthrough._pending |= store.saves.changes_to_set_aside(None)
        playthrough._inherit()
        playthrough.save()
        return playthrough

    def apply(self, command: Command) -> list[Event]:
        """As `Game.apply`. A failure to save raises nothing, and is among the notices."""
        if isinstance(command, KeepSkill):
            self._inherit()  # The choice may have been made from the menu meanwhile.
        events = self._play(command)
        game, happened = self.game, {type(event) for event in events}
        if GameOver in happened and game.journey:
            self._pending["wipes", self.key] = game.wipes
        if game.over or SkillKept in happened:
            self.close()
        elif BattleFinished in happened or not self._save_can_wait():
            self.save()
        if game.over or happened & {SkillKept, HeroesSaved}:
            self.store.database.back_up()
        if game.over or happened & {SkillKept, HeroesSaved, BattleFinished}:
            self.store.database.sync()
        return events

    def pass_time(self, seconds: float) -> None:
        journey = self.game.journey
        if not (self.game.over or (journey and isinstance(journey.phase, Victory))):
            self.seconds += seconds
            self.store.profile.lifetime.seconds += seconds

    def save(self) -> None:
        if self._profile_in_sync:
            self.store.commit(self._autosave_changes())

    def save_as(self, name: str) -> SaveInfo:
        """Replaces a save of the same name. Raises `StorageError` if it cannot be written."""
        if self.game.journey is None:
            raise StorageError(_("Only a journey can be saved."))
        info = SaveInfo.of(self.game, self.key, self.seconds, tidy_save_name(name))
        database, fight = self.store.database, self.tracker.fight
        database.write_now(
            self.store.saves.changes_to_save(info, self.recorder, fight, self._route, None)
        )
        database.back_up()
        database.sync()
        return info

    def close(self) -> None:
        """Save, and keep the replay so far. Play can go on afterwards."""
        if not self._profile_in_sync:
            return
        replay = self.recorder.replay()
        archive = self.store.replays
        record = JourneyRecord.of(self.game, self._route) if self._route else None
        kept = archive.changes_to_keep(self.key, replay, self.seconds, self.game.content, record)
        self.store.commit({**self._autosave_changes(), **(kept if replay.summary.commands else {})})

    def take_notices(self) -> list[str]:
        """What the player has yet to be told, translated: trouble in saving, and achievements."""
        earned, self._earned = self._earned, []
        return self.store.take_notices() + [announce(self.game.content, each) for each in earned]

    def _play(self, command: Command) -> list[Event]:
        game, battle = self.game, self.game.battle
        events = self.recorder.apply_or_restore(command)
        try:
            self._earned += self.tracker.follow(events, battle, self.seconds)
            if self._route:
                self._route.follow(game, events, battle)
        except BaseException:
            self._profile_in_sync = False
            self.store.read_profile()
            raise
        return events

    def _inherit(self) -> None:
        """Give an older save the skills and wipes gained since, so that each wipe counts once."""
        journey, profile = self.game.journey, self.store.profile
        if journey and journey.keeps_skills:
            kept = [
                each
                for each in profile.kept_in(self.game.content)
                if each not in journey.party.kept
            ]
            paid = [
                legacy
                for legacy in profile.paid.get(self.key, ())
                if legacy >= journey.legacy and legacy not in journey.paid_legacies
            ]
            wipes = self.store.wipes_of(self.key)
            if kept or paid or wipes > journey.wipes:
                self._play(Inherit(tuple(kept), tuple(paid), wipes))

    def _save_can_wait(self) -> bool:
        """A running Hunt is saved once a second, and anything else at once."""
        battle = self.game.battle
        return (
            isinstance(battle, Hunt)
            and not battle.paused
            and 0 < battle.tick < self._tick_saved + TICKS_PER_SECOND
        )

    def _autosave_changes(self) -> Changes:
        self._tick_saved = self.game.tick
        journey, saves = self.game.journey, self.store.saves
        if journey is None:
            return {}
        set_aside = saves.changes_to_set_aside(self.key) if self._steps_saved is None else {}
        pending, self._pending = {**self._pending, **set_aside}, {}
        if journey.phase == Ended(abandoned=True):
            return {**pending, **saves.changes_to_delete(AUTOSAVE)}
        info = SaveInfo.of(self.game, self.key, self.seconds)
        autosave = saves.changes_to_save(
            info, self.recorder, self.tracker.fight, self._route, self._steps_saved
        )
        self._steps_saved = len(self.recorder.steps())
        return {**pending, **autosave}
