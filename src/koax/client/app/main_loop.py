"""The running client: the window, the player's settings, and the loop of frames."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import pygame

from koax.client.platform.audio import Audio
from koax.client.platform.window import Window
from koax.client.ui.companion import Companion
from koax.client.ui.graphics.art import ArtLibrary, Size
from koax.client.ui.input.bindings import Bindings
from koax.client.ui.input.reader import InputReader
from koax.client.ui.scene import Scene
from koax.client.ui.scene_stack import SceneStack
from koax.storage.paths import cache_folder, home_folder
from koax.storage.settings import load_settings, save_settings
from koax.text.translation import _, closest_language, set_language

LONGEST_STEP = 0.1
"""No frame counts for more than this, so lost time is never made up."""
STALL_SECONDS = 0.35
LOWEST_FRAME_RATE = 60
MINIMIZED_FRAME_RATE = 30
"""Nothing is drawn then, but sound and an online Hunt's 20 ticks a second must go on."""
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class App(SceneStack):
    def __init__(
        self, *, size: Size | None = None, language: str | None = None, cache: Path | None = None
    ) -> None:
        """A `language` given here holds until the player picks one, and is not kept."""
        pygame.display.init()
        locales = [locale["language"] for locale in pygame.system.get_pref_locales()]
        self._system_language = closest_language(locales)
        self.language_override = language
        set_language(language or self._system_language)
        self._settings_path = home_folder() / "settings.json"
        settings, complaint = load_settings(self._settings_path)
        self._complaints = [complaint] if complaint else []
        library = ArtLibrary(cache or cache_folder() / "art", self._complaints.append)
        self.window = Window(library, size, settings.full_screen)
        super().__init__(self.window.canvas, settings, InputReader(Bindings(settings)), Audio())
        self.companion: Companion | None = None
        self._obey_settings()

    @property
    def root(self) -> "App":
        return self

    def run(
        self, first: Scene | None = None, guard: AbstractContextManager[object] | None = None
    ) -> None:
        """Play until the last scene has closed. Each frame runs inside the `guard`."""
        if first:
            self.push(first)
        clock = pygame.Clock()
        rate = max(LOWEST_FRAME_RATE, *pygame.display.get_desktop_refresh_rates())
        try:
            while self.running:
                seconds = clock.tick(MINIMIZED_FRAME_RATE if self.window.minimized else rate) / 1000
                with guard or nullcontext():
                    self.step(seconds)
        finally:
            self.close()

    def step(self, seconds: float, *, draw: bool = True) -> None:
        """One frame, `seconds` after the last."""
        stalled = seconds > STALL_SECONDS and not self._just_loaded
        seconds = min(seconds, LONGEST_STEP)
        self._just_loaded = False
        if stalled:
            self.scene.on_interrupt()
        for event in pygame.event.get():
            if self.running:
                self._handle(event)
        if self.window.follow_size(seconds):
            self.compositor.resized()
            self._rewrap()
        if self.running:
            self.controls.update(seconds)
        if self.running and self.companion:
            self.companion.update(seconds)
        if self.running:
            self._advance(seconds)
        if self.running and self._complaints:
            self.notice(_("Something is amiss"), "\n".join(self._complaints))
            self._complaints.clear()
        if self.running and draw and not self.window.minimized:
            self.draw()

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
        self.window.native.destroy()

    def use_mods(self, mods: Sequence[Path]) -> None:
        """Look for art in these mods first."""
        self.canvas.library.use_mods(mods)
        self.canvas.cache.clear()

    def apply_settings(self) -> None:
        """Call this after changing `settings`: they take effect, and are kept."""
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
        self.audio.set_volumes(
            settings.master_volume / 100, settings.music_volume / 100, settings.effects_volume / 100
        )

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
            return
        if self.companion and event.type in PRESSES:
            self.companion.stir()
        self.window.handle(event)
        self.controls.handle(event)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            # The release of whatever is held will never be reported.
            self.input.release_all()
            self.controls.let_go()
            self.scene.on_interrupt()
