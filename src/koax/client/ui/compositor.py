"""Draws a whole frame: scenes, the dimming under overlays, the wipe, tooltips, toasts."""

from dataclasses import dataclass

from koax.client.platform.graphics import Area, Image
from koax.client.ui import theme
from koax.client.ui.animation import ease_in_out, ease_out
from koax.client.ui.animation.particles import draw_motes
from koax.client.ui.companion import Companion
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Icon, Piece, Text, pieces
from koax.client.ui.layout import BORDER, STAGE, Rect, inset
from koax.client.ui.scene import Scene
from koax.client.ui.widgets import Widget
from koax.client.ui.widgets.tooltip import draw_tooltip

WIPE_SECONDS = 0.34
MAX_TOASTS, TOAST_GAP = 6, 10
TOAST = theme.BODY.but(size=17, color=theme.BLACK, align="center")
SHADE = "#5a4c48"


@dataclass
class Toast:
    text: tuple[Piece, ...]
    seconds: float
    age: float = 0


class Compositor:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.toasts: list[Toast] = []
        self._backdrop: Image | None = None
        self._old_frame: Image | None = None
        self._wiped = 0.0
        self._preloaded: set[int] = set()
        self._closed_scenes: list[int] = []

    @property
    def wiping(self) -> bool:
        return self._old_frame is not None

    def toast(self, text: Text, icon: str | None, seconds: float) -> None:
        content = (Icon(icon), " ", *pieces(text)) if icon else pieces(text)
        others = [toast for toast in self.toasts if toast.text != content]
        self.toasts = [*others, Toast(content, seconds)][-MAX_TOASTS:]

    def start_wipe(self) -> None:
        self._old_frame, self._wiped = self._canvas.graphics.copy(self._canvas.surface), 0

    def invalidate(self) -> None:
        """The stack of scenes has changed."""
        self._backdrop = None
        self._canvas.forget_still()

    def resized(self) -> None:
        self._backdrop = self._old_frame = None
        self._preloaded.clear()

    def release(self, scene: Scene) -> None:
        """Free a closed scene's images, but only after the next frame, which may reuse some."""
        self._closed_scenes.append(id(scene))
        self._preloaded.discard(id(scene))

    def update(self, seconds: float, speed: float) -> None:
        self._wiped += seconds * speed / WIPE_SECONDS
        if self._wiped >= 1:
            self._old_frame = None
        shown = self._lay_out_toasts()
        hurry = 2 if len(shown) < len(self.toasts) else 1
        for toast, _frame in shown:
            toast.age += seconds * hurry
        self.toasts = [toast for toast in self.toasts if toast.age < toast.seconds]

    def draw(
        self, stack: list[Scene], explained: Widget | None, companion: Companion | None = None
    ) -> bool:
        """True if a scene had to preload, so that this frame's length is not taken for a stall."""
        canvas, scene = self._canvas, stack[-1]
        loading = id(scene) not in self._preloaded
        if loading:
            self._preloaded.add(id(scene))
            canvas.cache.user = id(scene)
            audit, canvas.audit = canvas.audit, None
            with canvas.clipped(Rect()):
                scene.preload(canvas)
            canvas.audit = audit
        self._draw_stack(stack)
        if companion:
            companion.draw(canvas)
        if scene.lesson and scene.lesson.showing:
            scene.lesson.draw(canvas)
        if explained and not (scene.lesson and scene.lesson.waiting_to_be_read):
            lesson = scene.lesson.bubble if scene.lesson else None
            draw_tooltip(canvas, explained, scene.widgets.all, lesson)
        self._draw_wipe()
        self._draw_toasts()
        while self._closed_scenes:
            canvas.cache.release(self._closed_scenes.pop())
        return loading

    def _draw_stack(self, stack: list[Scene]) -> None:
        canvas, scene = self._canvas, stack[-1]
        covering = scene.overlay and len(stack) > 1
        if covering:
            self._draw_backdrop(stack[:-1], dimmed=scene.dims)
        canvas.cache.user = id(scene)
        if not (covering or scene.paints_background):
            canvas.background(scene.background, aligned=scene.aligned_background)
        scene.draw(canvas)
        if scene.motes:
            draw_motes(canvas, scene.motes)
        if not covering:
            canvas.borders()
        scene.widgets.draw(canvas)
        scene.effects.draw(canvas)
        scene.draw_over(canvas)
        scene.effects.shake_and_flash(canvas)

    def _draw_backdrop(self, beneath: list[Scene], *, dimmed: bool) -> None:
        canvas = self._canvas
        if self._backdrop:
            canvas.graphics.draw(canvas.surface, self._backdrop)
            return
        audit, canvas.audit = canvas.audit, None
        self._draw_stack(beneath)
        canvas.audit = audit
        if dimmed:
            canvas.graphics.blend(canvas.surface, SHADE, "multiply")
        self._backdrop = canvas.graphics.copy(canvas.surface)

    def _draw_wipe(self) -> None:
        """The transition between scenes: a band of meander sweeps the old frame away."""
        if self._old_frame is None:
            return
        canvas = self._canvas
        width, height = canvas.surface.size
        band = canvas.cache.get(
            ("wipe", height),
            lambda: canvas.graphics.rotated_roughly(
                canvas.band(height, canvas.pixels(2 * BORDER)), -90
            ),
        )
        edge = round((width + band.width) * ease_in_out(self._wiped))
        with canvas.clipped_to_area(Area(edge, 0, width, height)):
            canvas.graphics.draw(canvas.surface, self._old_frame)
        canvas.graphics.draw(canvas.surface, band, (edge - band.width, 0))

    def _lay_out_toasts(self) -> list[tuple[Toast, Rect]]:
        """Side by side on the border, where they hide no health bar. The rest wait for room."""
        placed: list[tuple[Toast, Rect]] = []
        taken = 0.0
        for toast in self.toasts:
            width, height = self._canvas.measure(toast.text, 1100, TOAST)
            frame = Rect(taken, 2, width + 40, height + 8)
            if frame.right > STAGE.w - 2 * TOAST_GAP:
                break
            placed.append((toast, frame))
            taken = frame.right + TOAST_GAP
        margin = (STAGE.w - taken + TOAST_GAP) / 2
        return [(toast, frame.move(margin, 0)) for toast, frame in placed]

    def _draw_toasts(self) -> None:
        canvas = self._canvas
        for toast, frame in self._lay_out_toasts():
            shown = ease_out(min(1, toast.age / 0.15 + 0.3, (toast.seconds - toast.age) / 0.3))
            canvas.box(inset(frame, -2), theme.BLACK, alpha=shown, radius=12)
            canvas.box(frame, theme.CREAM, alpha=shown, radius=10)
            with canvas.layer():
                canvas.text(toast.text, inset(frame, 19, 3), TOAST, alpha=shown)
