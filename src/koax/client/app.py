"""The running client: a window, the player's settings, and a stack of scenes."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import pygame

from koax.client.audio import Audio
from koax.client.companion import Companion
from koax.client.compositor import Compositor
from koax.client.controls import Controls
from koax.client.graphics.art import ArtLibrary, Size
from koax.client.graphics.text import Text, plain
from koax.client.input.bindings import Bindings
from koax.client.input.reader import InputReader
from koax.client.scene import Scene
from koax.client.scenes.dialogs import Choice, Dialog
from koax.client.scenes.keyboard import KeyboardDialog
from koax.client.window import Window
from koax.storage.home import cache_folder, home_folder
from koax.storage.settings import load_settings, save_settings
from koax.text.translation import _, closest_language, set_language

LONGEST_STEP = 0.1
"""No frame counts for more than this, so lost time is never made up."""
STALL_SECONDS = 0.35
LOWEST_FRAME_RATE = 60
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class App:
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
        self.settings, complaint = load_settings(self._settings_path)
        self._complaints = [complaint] if complaint else []
        library = ArtLibrary(cache or cache_folder() / "art", self._complaints.append)
        self.window = Window(library, size, self.settings.full_screen)
        self.canvas = self.window.canvas
        self.input = InputReader(Bindings(self.settings))
        self.audio = Audio()
        self.controls = Controls(self)
        self.compositor = Compositor(self.canvas)
        self.stack: list[Scene] = []
        self.companion: Companion | None = None
        self._just_loaded = True
        self._obey_settings()

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def running(self) -> bool:
        return bool(self.stack)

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
                with guard or nullcontext():
                    self.step(clock.tick(rate) / 1000)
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
        if self.running and draw:
            self.draw()

    def draw(self) -> None:
        self._just_loaded = self.compositor.draw(
            self.stack, self.controls.explained, self.companion
        )
        self.window.native.flip()

    def close(self) -> None:
        self.quit()
        self.audio.close()
        self.canvas.library.prune()
        self.canvas.cache.clear()
        self.window.native.destroy()

    def push(self, scene: Scene) -> None:
        """Open a scene over the present one, which waits beneath."""
        self._transition(scene)
        self._open(scene)

    def replace(self, scene: Scene) -> None:
        """Put a scene in the place of the present one."""
        self._transition(scene)
        self._drop(self.scene)
        self._open(scene)

    def reset(self, scene: Scene) -> None:
        """Close every scene, and open this one."""
        self._transition(scene)
        self.quit()
        self._open(scene)

    def pop(self) -> None:
        self.remove(self.scene)

    def remove(self, scene: Scene) -> None:
        if scene not in self.stack:
            return
        on_top = scene is self.scene
        self._drop(scene)
        if on_top and self.running:
            self._transition(scene)
            uncovered = self.scene
            self._take_stage()
            uncovered.resume()
            if not uncovered.timeline.busy:
                uncovered.refresh()

    def quit(self) -> None:
        while self.stack:
            self._drop(self.scene)

    def confirm(
        self, title: Text, body: Text, on_yes: Callable[[], object], *, yes: str = "", no: str = ""
    ) -> None:
        """Ask before what cannot be undone. Focus starts on "no"; the other key is "yes"."""
        choices = [Choice("no", no or _("Cancel")), Choice("yes", yes or _("Confirm"), on_yes)]
        self.push(Dialog(self, title, body, choices))

    def notice(self, title: Text, body: Text, then: Callable[[], object] | None = None) -> None:
        """Say something that must be read. The button's key is "ok"."""
        self.push(Dialog(self, title, body, [Choice("ok", _("Continue"), then)]))

    def ask_text(
        self, title: Text, value: str, on_done: Callable[[str], object], max_length: int = 24
    ) -> None:
        self.push(KeyboardDialog(self, title, value, on_done, max_length))

    def toast(self, text: Text, *, icon: str | None = None) -> None:
        """Say something in passing, for as long as it takes to read."""
        self.compositor.toast(text, icon, 2 + len(plain(text)) / 25)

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
        self.controls.handle(event)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            # The release of whatever is held will never be reported.
            self.input.release_all()
            self.controls.let_go()
            self.scene.on_interrupt()

    def _advance(self, seconds: float) -> None:
        scene, speed = self.scene, self.settings.animation_speed / 100
        self.canvas.time += seconds
        self.audio.update(seconds)
        self.compositor.update(seconds, speed)
        animated = scene.effects.update(seconds if scene.real_time else seconds * speed)
        if not (scene.real_time and scene.coach and scene.coach.waiting_to_be_read):
            scene.update(seconds if scene.real_time else animated)
        if scene in self.stack:
            scene.timeline.update(animated)
        if self._complaints and self.running:
            self.notice(_("Something is amiss"), "\n".join(self._complaints))
            self._complaints.clear()

    def _transition(self, moving: Scene) -> None:
        if self.stack and not moving.overlay:
            self.compositor.start_wipe()

    def _open(self, scene: Scene) -> None:
        self.stack.append(scene)
        self._take_stage()
        scene.enter()
        scene.focus(scene.first_focus or "")

    def _drop(self, scene: Scene) -> None:
        self.stack.remove(scene)
        self.compositor.invalidate()
        self.compositor.release(scene)
        scene.leave()

    def _take_stage(self) -> None:
        self.compositor.invalidate()
        self.input.typing = self.scene.typing
        self._just_loaded = True
        conductor = next((scene for scene in reversed(self.stack) if scene.music), None)
        if conductor:
            self.audio.music(conductor.music)
            self.audio.ambience(conductor.ambience)

    def _rewrap(self) -> None:
        """Text wraps differently at another size."""
        if self.running and not self.scene.timeline.busy:
            self.scene.refresh()
