"""The stack of open scenes, and the services that a scene reaches as `self.app`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

from koax.client.platform.audio import Audio
from koax.client.ui.companion import Companion
from koax.client.ui.compositor import Compositor
from koax.client.ui.dialogs import Choice, Dialog
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Text, plain
from koax.client.ui.input.dispatch import Controls
from koax.client.ui.input.reader import InputReader
from koax.client.ui.scene import Scene
from koax.client.ui.text_entry import LACKING_LETTERS, KeyboardDialog
from koax.storage.settings import Settings
from koax.text.translation import _


class SceneStack(ABC):
    """Scenes on one canvas. Only the top one runs."""

    def __init__(
        self, canvas: Canvas, settings: Settings, reader: InputReader, audio: Audio
    ) -> None:
        self.canvas, self.settings, self.input, self.audio = canvas, settings, reader, audio
        self.controls = Controls(self)
        self.compositor = Compositor(canvas)
        self.stack: list[Scene] = []
        self._just_loaded = True
        self._explained_boxes = False

    @property
    @abstractmethod
    def root(self) -> "RootApp":
        """The app that owns the window and keeps the settings."""

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def running(self) -> bool:
        return bool(self.stack)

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
            self._activate_top()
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
        """Show a brief message, for as long as it takes to read."""
        self.compositor.toast(text, icon, 2 + len(plain(text)) / 25)

    def refuse(self, why: Text, *, icon: str | None = None) -> None:
        """Say, with a sound, why what the player tried was not done."""
        self.audio.play("refuse")
        self.toast(why, icon=icon)

    def _advance(self, seconds: float) -> None:
        scene, speed = self.scene, self.settings.animation_speed / 100
        self.canvas.time += seconds
        if self.canvas.lacked_letters and not self._explained_boxes:
            self._explained_boxes = True
            self.toast(_(LACKING_LETTERS))
        self.audio.update(seconds)
        self.compositor.update(seconds, speed)
        animated = scene.effects.update(seconds if scene.real_time else seconds * speed)
        if not (scene.real_time and scene.lesson and scene.lesson.waiting_to_be_read):
            scene.update(seconds if scene.real_time else animated)
        if scene in self.stack:
            scene.timeline.update(animated)

    def _transition(self, moving: Scene) -> None:
        if self.stack and not moving.overlay:
            self.compositor.start_wipe()

    def _open(self, scene: Scene) -> None:
        self.stack.append(scene)
        self._activate_top()
        scene.enter()
        scene.focus(scene.first_focus or "")

    def _drop(self, scene: Scene) -> None:
        self.stack.remove(scene)
        self.compositor.invalidate()
        self.compositor.release(scene)
        scene.leave()

    def _activate_top(self) -> None:
        self.compositor.invalidate()
        self.input.typing = self.scene.typing
        self._just_loaded = True
        with_music = next((scene for scene in reversed(self.stack) if scene.music), None)
        if with_music:
            self.audio.music(with_music.music)
            self.audio.ambience(with_music.ambience)

    def _rewrap(self) -> None:
        """Build the scene again, since text wraps differently at another size."""
        if self.running and not self.scene.timeline.busy:
            self.scene.refresh()


class RootApp(SceneStack):
    """The stack that fills the window and keeps the settings. `App` implements it."""

    companion: Companion | None = None
    language_override: str | None = None
    """A language that holds until the player picks one, and is not saved."""

    @property
    def root(self) -> "RootApp":
        return self

    @abstractmethod
    def apply_settings(self) -> None:
        """Call this after changing `settings`: they take effect, and are saved."""

    @abstractmethod
    def toggle_full_screen(self) -> None: ...

    def use_mods(self, mods: Sequence[Path]) -> None:
        """Look for art in these mods first."""
        self.canvas.library.use_mods(mods)
        self.canvas.cache.clear()
