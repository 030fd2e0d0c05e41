"""Tutorials: a bubble points at something, and waits until the player has tried it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from koax.client.ui import theme
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Span, Text
from koax.client.ui.input.actions import Action
from koax.client.ui.input.reader import Press
from koax.client.ui.layout import STAGE, Point, Rect, around, inset
from koax.client.ui.vector import Vector
from koax.client.ui.widgets.tooltip import place_beside
from koax.text.translation import _

if TYPE_CHECKING:
    from koax.client.ui.scene import Scene

WIDTH, PADDING, FOOTER = 400, 24, 30
SPEECH = theme.PROSE.but(color=theme.BLACK)


class Step(NamedTuple):
    text: Text
    at: str | Rect | None = None
    """The key of a widget, or a place."""
    until: str | None = None
    """What `Scene.did` must report to end it. With none, the scene waits until it is read."""
    width: float = WIDTH
    """A narrower bubble may find room beside what it points at."""
    top: float | None = None
    """Puts the bubble at this height, with no pointer, where one beside would hide the action."""


class Lesson:
    def __init__(self, scene: "Scene", lesson: str, steps: Sequence[Step]) -> None:
        self._scene = scene
        self._lesson = lesson
        self._steps = steps
        self._index = 0

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    @property
    def showing(self) -> bool:
        return self._scene.real_time or not self._scene.timeline.busy

    @property
    def waiting_to_be_read(self) -> bool:
        return self.showing and self.step.until is None

    def notice(self, deed: str) -> None:
        """Move past the step that waits for this deed, even if that is a later one."""
        ahead = range(self._index, len(self._steps))
        done = next((index for index in ahead if self._steps[index].until == deed), None)
        if done is not None:
            self._go_to(done + 1)

    def skip(self) -> None:
        self._go_to(len(self._steps))

    def take(self, press: Press, point: Point | None) -> bool:
        """Use a press, or a click at a point, if it is meant for the lesson."""
        if not self.showing:
            return False
        if Action.SKIP in press.actions or (point and self.skip_rect.collidepoint(point)):
            self.skip()
            return True
        if self.waiting_to_be_read and (point or Action.CONFIRM in press.actions):
            self._go_to(self._index + 1)
            return True
        return self.waiting_to_be_read and Action.PAUSE not in press.actions

    @property
    def skip_rect(self) -> Rect:
        bubble = self.bubble
        return Rect(bubble.x + PADDING, bubble.bottom - FOOTER - 14, 170, FOOTER)

    def draw(self, canvas: Canvas) -> None:
        bubble, target, hint = self.bubble, self._target(), self._scene.app.input.hint
        if target:
            canvas.box(
                inset(target, -8), theme.GLOW, alpha=0.4 + 0.6 * canvas.pulse(1), radius=12, width=3
            )
            if self.step.top is None:
                _draw_pointer(canvas, bubble, target)
        canvas.panel(bubble, "cream")
        small = theme.SMALL.but(size=14, color=theme.DARK_RED)
        onward = self.skip_rect.move(bubble.w - 2 * PADDING - self.skip_rect.w, 0)
        progress = f"{self._index + 1}/{len(self._steps)}"
        with canvas.layer():
            canvas.text(self.step.text, inset(bubble, PADDING, PADDING - 2), SPEECH)
            canvas.text(
                [Span(hint(Action.SKIP), bold=True), "  ", _("Skip lesson")], self.skip_rect, small
            )
            go_on: Text = [Span(hint(Action.CONFIRM), bold=True), "  ", _("Next"), "  ", progress]
            canvas.text(progress if self.step.until else go_on, onward, small.but(align="right"))

    def _go_to(self, index: int) -> None:
        if index < len(self._steps):
            self._index = index
            return
        self._scene.lesson = None
        app = self._scene.app.root
        app.settings.lessons_done.append(self._lesson)
        app.apply_settings()

    def _target(self) -> Rect | None:
        if not isinstance(self.step.at, str):
            return self.step.at
        widget = self._scene.widgets.get(self.step.at)
        return widget.rect if widget else None

    @property
    def bubble(self) -> Rect:
        width = self.step.width
        height = self._scene.app.canvas.measure(self.step.text, width - 2 * PADDING, SPEECH)[1]
        size = width, height + FOOTER + 2 * PADDING - 6
        if self.step.top is not None:
            return Rect(STAGE.centerx - width / 2, self.step.top, *size)
        target = self._target()
        if target is None:
            return around((STAGE.centerx, 230), *size)
        avoid = [widget.rect for widget in self._scene.widgets.all if widget.focusable]
        return place_beside(target, size, 30, avoid)


def _draw_pointer(canvas: Canvas, bubble: Rect, target: Rect) -> None:
    base = Vector(*around(target.center, 0).clamp(inset(bubble, 26)).topleft)
    tip = Vector(*around((base.x, base.y), 0).clamp(inset(target, -6)).topleft)
    if base != tip:
        across = (tip - base).normalize().rotate(90)
        canvas.polygon([tip, base + across * 26, base - across * 26], theme.BLACK)
        canvas.polygon(
            [tip.move_towards(base, 5), base + across * 22, base - across * 22], theme.CREAM
        )
