"""Starts, loads and closes games, and holds what outlasts them: the player's store and mods."""

import gc
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from koax.client.app.main_loop import App
from koax.client.app.saving_session import SavingSession
from koax.client.app.trial_session import TrialSession
from koax.client.app.warm_up import warm_up
from koax.client.screens.common.chapter_scene import ChapterScene
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.navigation import Navigator
from koax.client.screens.common.player_files import open_dropped
from koax.client.screens.title.scene import TitleScene
from koax.client.ui.dialogs import Choice, Dialog
from koax.client.ui.graphics.text import forget_layouts
from koax.content import ContentError, load_content
from koax.content.installed_mods import paths_in_play
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.messages import Rejected
from koax.core.setup import Setup
from koax.storage.errors import NeedsContent
from koax.storage.paths import mods_folder
from koax.storage.playthrough import Playthrough
from koax.storage.progress import Progress
from koax.storage.store import StorageError, Store
from koax.text.names import local_names
from koax.text.refusals import refusal
from koax.text.translation import _

if TYPE_CHECKING:
    from koax.net.hosting import Hosting

T = TypeVar("T")


def mods_in_play(store: Store, given: Sequence[Path]) -> list[Path]:
    """The mods switched on in the mods folder, and then those given on the command line."""
    return paths_in_play(mods_folder(), store.profile.enabled_mods, given)


@cache
def _freeze_loaded_objects() -> None:
    """Keep the garbage collector off modules and content: scanning them stalls a frame 20 ms."""
    gc.collect()
    gc.freeze()


def _free_closed_game(content: Content) -> None:
    """The next game has other words and other builds, and a browser never gives memory back."""
    content.sheet.cache_clear()
    forget_layouts()
    # Closed scenes are in cycles, and the collector cannot see how large their images are.
    gc.collect()


class Home(HomeLike):
    def __init__(
        self, app: App, store: Store, mods: Iterable[Path] = (), seed: str | None = None
    ) -> None:
        """`mods` and `seed` are from the command line, and hold until the window closes."""
        self._app, self.store, self.seed = app, store, seed
        self._given_mods = tuple(mods)
        self.session: SavingSession | None = None
        self.trial: TrialSession | None = None
        self.hosting: Hosting | None = None
        app.idle_work = warm_up(app)
        app.on_file_dropped = partial(open_dropped, self)

    @property
    def app(self) -> App:
        return self._app

    @cached_property
    def navigator(self) -> Navigator:
        # The router imports every screen, for which the main menu should not wait.
        from koax.client.app.router import Router

        return Router()

    @property
    def playthrough(self) -> Playthrough | None:
        return self.session.playthrough if self.session else None

    @property
    def mods(self) -> list[Path]:
        return mods_in_play(self.store, self._given_mods)

    def attempt(self, action: Callable[[], T]) -> T | None:
        try:
            return action()
        except ContentError as error:
            ways = [Choice("ok", _("Back")), Choice("mods", _("Mods"), self._open_mods)]
            self.app.push(Dialog(self.app, _("A mod is broken"), str(error), ways))
        except StorageError as error:
            self.app.notice(_("That could not be done"), str(error))
        except Rejected as refused:
            self.app.notice(_("That could not be done"), refusal(refused.reason))
        return None

    def content(self) -> Content | None:
        content = self.attempt(lambda: load_content(self.mods))
        if content and content.mods:
            self.app.use_mods(self.mods)
        return content

    def progress(self, content: Content) -> Progress:
        return Progress(self.store.profile, content, self.app.settings.everything_open)

    def show_storage_warnings(self) -> None:
        self.store.database.check_some()
        if notices := self.store.take_notices():
            self.app.notice(_("Something is amiss"), "\n\n".join(notices))

    def show_menu(self) -> None:
        self._close_game()
        played = next((each.game.content for each in (self.session, self.trial) if each), None)
        self.session = self.trial = None
        self.app.reset(TitleScene(self))
        if played:
            _free_closed_game(played)

    def _open_mods(self) -> None:
        self.navigator.open_mods(self)

    def start(self, setup: Setup, *, then: Setup | None = None) -> None:
        self._play(
            lambda: Playthrough.start(self.store, self._here_and_now(setup), self.mods), then
        )

    def start_trial(self, setup: Setup) -> None:
        """The mods are read again, so that starting it once more shows the latest edit."""

        def begin() -> Game:
            return Game.start(load_content(self.mods), self._here_and_now(setup))

        if self.content() and (game := self.attempt(begin)):
            self._close_game()
            self.session, self.trial = None, TrialSession(self, game, self.start_trial)
            _freeze_loaded_objects()
            self.trial.show()

    def _here_and_now(self, setup: Setup) -> Setup:
        names = local_names(load_content(self.mods))
        return replace(setup, started_at=datetime.now(), local_names=names)

    def load(self, save_id: str, *, without_missing: bool = False) -> None:
        def begin() -> Playthrough | None:
            try:
                return Playthrough.load(
                    self.store, save_id, self.mods, without_missing=without_missing
                )
            except NeedsContent as error:
                self._offer_copy(save_id, str(error))
                return None

        self._play(begin)

    def _offer_copy(self, save_id: str, why: str) -> None:
        offer = _(
            "You can go on from a copy without what is missing. Lost skills give their points "
            "back, and the save itself is kept as it is."
        )
        choices = [
            Choice("ok", _("Back")),
            Choice("mods", _("Mods"), self._open_mods),
            Choice("copy", _("Use a copy"), partial(self.load, save_id, without_missing=True)),
        ]
        self.app.push(Dialog(self.app, _("Something is missing"), f"{why}\n\n{offer}", choices))

    def close(self) -> None:
        self._close_game()
        if self.hosting:
            self.hosting.close()
        self.store.close()

    def _close_game(self) -> None:
        if self.app.companion:
            self.app.companion.close()
        if self.session:
            self.session.playthrough.close()
        if self.trial:
            self.trial.keep_replay()

    def _play(self, begin: Callable[[], Playthrough | None], then: Setup | None = None) -> None:
        self._close_game()
        if self.content() and (playthrough := self.attempt(begin)):
            self.session, self.trial = SavingSession(self, playthrough, then), None
            _freeze_loaded_objects()
            self.session.show()
            if chapter := self.session.narrator.take_chapter(setting_out=then is not None):
                self.app.push(ChapterScene(self.app, chapter))
            if playthrough.changes:
                self.app.notice(_("The journey has changed"), "\n\n".join(playthrough.changes))
