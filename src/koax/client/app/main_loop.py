"""The `App`: it owns the window and the settings, and runs each frame."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from pathlib import Path

from koax.client.app.backend import install_backend
from koax.client.app.mod_art import ModPictures
from koax.client.platform.backend import Backend
from koax.client.platform.events import (
    CloseRequested,
    Event,
    FileDropped,
    InputLost,
    KeyDown,
    MouseDown,
    PadDown,
    StorageChanged,
    TouchDown,
    TouchMoved,
)
from koax.client.platform.graphics import Size
from koax.client.ui.graphics.art import ArtLibrary
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.input.reader import InputReader
from koax.client.ui.layout import STAGE
from koax.client.ui.scene import Scene
from koax.client.ui.scene_stack import RootApp
from koax.storage.paths import cache_folder, home_folder
from koax.storage.settings import load_settings, save_settings
from koax.text.translation import _, closest_language, set_language

LONGEST_STEP = 0.1
"""No frame counts for more than this, so lost time is never made up."""
STALL_SECONDS = 0.35
RESIZE_SETTLE_SECONDS = 0.15
"""Art is rendered again only when a dragged edge has been still for this long."""
CURSOR_SIZE = 36


class App(RootApp):
    def __init__(
        self,
        *,
        size: Size | None = None,
        language: str | None = None,
        cache: Path | None = None,
        backend: Backend | None = None,
    ) -> None:
        """A `language` given here holds until the player picks one, and is not saved.

        Raises `NoWindow` if the window cannot be opened.
        """
        self.backend = backend = install_backend(backend)
        self.window = window = backend.open_window(size, (int(STAGE.w), int(STAGE.h)))
        self._system_language = closest_language(backend.preferred_languages())
        self.language_override = language
        set_language(language or self._system_language)
        self._settings_path = home_folder() / "settings.json"
        settings, warning = load_settings(self._settings_path)
        self._warnings = [warning] if warning else []
        renderer = backend.open_svg_renderer(cache or cache_folder() / "art")
        library = ArtLibrary(renderer, ModPictures, self._warnings.append)
        window.set_full_screen(settings.full_screen)
        window.set_full_resolution(settings.full_resolution)
        canvas = Canvas(window.surface(), library)
        window.set_icon(canvas.picture("figures", "frog", (64, 64)))
        window.set_cursor(canvas.picture("icons", "cursor", (CURSOR_SIZE, CURSOR_SIZE)))
        super().__init__(
            canvas, settings, InputReader(window.input, settings), backend.open_audio()
        )
        self._window_size, self._unresized_for = canvas.size, 0.0
        self._posted: list[Event] = []
        self.idle_work: Iterator[None] = iter(())
        """It takes one step after each frame that is drawn."""
        self.on_file_dropped: Callable[[Path], object] = lambda _path: None
        self._obey_settings()

    def run(
        self,
        first: Scene | None = None,
        guard: AbstractContextManager[object] | None = None,
        on_close: Callable[[], object] = lambda: None,
    ) -> None:
        """Play until the last scene has closed. Each frame runs inside the `guard`."""
        if first:
            self.push(first)

        def frame(seconds: float) -> bool:
            if self.running:
                with guard or nullcontext():
                    self.step(seconds)
            return self.running

        def finish() -> None:
            try:
                self.close()
            finally:
                on_close()

        self.window.run(frame, finish)

    def post(self, event: Event) -> None:
        """Handle an event in the next frame, as if the player had made it."""
        self._posted.append(event)

    def step(self, seconds: float, *, draw: bool = True) -> None:
        """One frame, `seconds` after the last."""
        stalled = seconds > STALL_SECONDS and not self._just_loaded
        seconds = min(seconds, LONGEST_STEP)
        self._just_loaded = False
        if stalled:
            self.scene.on_interrupt()
        posted, self._posted = self._posted, []
        for event in chain(posted, self.window.input.poll()):
            if self.running:
                self._handle(event)
        if self._follow_window_size(seconds):
            self.compositor.resized()
            self._rewrap()
        if self.running:
            self.controls.update(seconds)
        if self.running and self.companion:
            self.companion.update(seconds)
        if self.running:
            self._advance(seconds)
        if self.running and self._warnings:
            self.notice(_("Something is amiss"), "\n".join(self._warnings))
            self._warnings.clear()
        if self.running and draw and not self.window.minimized:
            self.draw()
            next(self.idle_work, None)

    def draw(self) -> None:
        self._just_loaded = self.compositor.draw(
            self.stack, self.controls.explained, self.companion
        )
        self.window.present()

    def close(self) -> None:
        self.quit()
        self.audio.close()
        self.canvas.library.prune()
        self.canvas.cache.clear()
        self.window.close()

    def apply_settings(self) -> None:
        self._obey_settings()
        try:
            save_settings(self.settings, self._settings_path)
        except OSError as error:
            self.toast(_("The options could not be saved ({cause}).").format(cause=error))

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        self.apply_settings()
        self._rewrap()  # The options may be showing the setting.

    def _obey_settings(self) -> None:
        settings = self.settings
        set_language(self.language_override or settings.language or self._system_language)
        self.canvas.text_scale = settings.text_size / 100
        self.canvas.flashes = settings.flashes
        self.window.set_full_screen(settings.full_screen)
        self.window.set_full_resolution(settings.full_resolution)
        self.audio.set_volumes(
            settings.master_volume / 100, settings.music_volume / 100, settings.effects_volume / 100
        )

    def _follow_window_size(self, seconds: float) -> bool:
        """Keep the canvas on the window. True if what was drawn before no longer fits it."""
        surface, before = self.window.surface(), (self._window_size, self.canvas.size)
        same_size = surface.size == self._window_size
        self._unresized_for = self._unresized_for + seconds if same_size else 0
        self._window_size = surface.size
        self.canvas.attach(surface, rescale=self._unresized_for >= RESIZE_SETTLE_SECONDS)
        return before != (self._window_size, self.canvas.size)

    def _report_storage(self, failure: str | None) -> None:
        if failure is None:
            self.toast(_("Saving works again, and nothing was lost."))
            return
        message = _(
            "The browser's storage is full or blocked ({cause}). You can still play, but what you "
            "do from now on is lost when the page closes, unless you export it."
        )
        self._warnings.append(message.format(cause=failure))

    def _handle(self, event: Event) -> None:
        if isinstance(event, CloseRequested):
            self.quit()
        elif isinstance(event, FileDropped):
            self.on_file_dropped(event.path)
        elif isinstance(event, InputLost):
            self.input.release_all()
            self.controls.touch.release()
            self.scene.on_interrupt()
        elif isinstance(event, StorageChanged):
            self._report_storage(event.failure)
        else:
            if self.companion and isinstance(
                event, KeyDown | MouseDown | PadDown | TouchDown | TouchMoved
            ):
                self.companion.note_activity()
            self.controls.handle(event)
