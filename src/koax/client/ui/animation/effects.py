"""Visual effects: sparks, missiles, floating numbers, shake, flash and slow motion."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from koax.client.ui import theme
from koax.client.ui.animation.particles import Particles
from koax.client.ui.animation.tween import ease_out, lerp, overshoot
from koax.client.ui.graphics.art import ASSETS
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Text
from koax.client.ui.layout import STAGE, Point, Rect, around
from koax.storage.settings import Settings

SPRITE = 160
"""Effects are rendered once at this size, and zoomed."""
FLASH_SECONDS = 0.18


@dataclass
class _TimedEffect:
    seconds: float
    draw: Callable[[Canvas, float], None]
    text_at: Point | None = None
    age: float = 0


def render_effects(canvas: Canvas) -> Iterator[None]:
    """One effect a step, unseen."""
    for path in (ASSETS / "effects").glob("*.svg"):
        with canvas.clipped(Rect()):
            canvas.art("effects", path.stem, around((0, 0), SPRITE))
        yield


class Effects:
    """Each scene has its own, which the app advances and draws."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._particles = Particles()
        self._active: list[_TimedEffect] = []
        self._shake = 0.0
        self._flash, self._flash_color = 0.0, theme.CREAM
        self._slow_for, self._slow_pace = 0.0, 1.0

    @property
    def pace(self) -> float:
        """How fast animations run: below 1 in slow motion."""
        return self._slow_pace if self._slow_for > 0 else 1

    def preload(self, canvas: Canvas) -> None:
        """Render every effect. A fight calls this from its own `preload`."""
        for _effect in render_effects(canvas):
            pass

    def sparks(
        self,
        at: Point,
        color: theme.Color,
        count: int = 18,
        speed: float = 420,
        gravity: float = 600,
    ) -> None:
        """With a negative gravity they rise, as for healing."""
        self._particles.emit(at, color, count, speed, gravity)

    def floating(
        self, text: Text, at: Point, color: theme.Color = theme.CREAM, size: float = 38
    ) -> None:
        """A number or a word that jumps up and fades. Several at one place stand in a column."""
        fresh = [each.text_at for each in self._active if each.text_at and each.age < 0.4]
        crowd = sum(math.dist(place, at) < 60 for place in fresh)
        style = theme.FIGURE.but(size=size, color=color)

        def draw(canvas: Canvas, progress: float) -> None:
            center = at[0], at[1] - 30 + crowd * size * 1.15 - 70 * ease_out(progress)
            box = around(center, *canvas.measure(text, 420, style)).clamp(STAGE)
            with canvas.layer():
                canvas.text(text, box, style, alpha=(1 - progress) * 3.5)

        self._active.append(_TimedEffect(1.15, draw, at))

    def missile(
        self,
        name: str,
        start: Point,
        end: Point,
        seconds: float = 0.3,
        size: float = 96,
        arc: float = 40,
    ) -> None:
        """Fly effects/NAME.svg, nose first, on a curve that rises by `arc`."""

        def draw(canvas: Canvas, progress: float) -> None:
            x, y = lerp(start, end, progress)
            rise = end[1] - start[1] - 4 * arc * (1 - 2 * progress)
            angle = math.degrees(math.atan2(rise, end[0] - start[0]))
            place = around((x, y - 4 * arc * progress * (1 - progress)), SPRITE)
            canvas.art("effects", name, place, angle=angle, zoom=size / SPRITE)

        self._active.append(_TimedEffect(seconds, draw))

    def burst(self, name: str, at: Point, size: float = 180, seconds: float = 0.5) -> None:
        """Make effects/NAME.svg swell and fade."""

        def draw(canvas: Canvas, progress: float) -> None:
            swell = round(0.4 + 0.6 * overshoot(min(1, progress * 2.2)), 1)
            zoom, alpha = swell * size / SPRITE, (1 - progress) * 2.5
            canvas.art("effects", name, around(at, SPRITE), zoom=zoom, alpha=alpha)

        self._active.append(_TimedEffect(seconds, draw))

    def shake(self, strength: float = 10) -> None:
        if self._settings.shake:
            self._shake = max(self._shake, strength)

    def flash(self, color: theme.Color = theme.CREAM) -> None:
        if self._settings.flashes:
            self._flash, self._flash_color = 1, color

    def slow_motion(self, seconds: float = 0.6, pace: float = 0.25) -> None:
        self._slow_for, self._slow_pace = seconds, pace

    def settle(self) -> None:
        """After a skip, only the floating numbers stay, to tell what happened."""
        self._active = [each for each in self._active if each.text_at][-6:]
        self._shake = self._flash = self._slow_for = 0

    def update(self, seconds: float) -> float:
        """Advance, and return the seconds that have passed for animations."""
        animated = seconds * self.pace
        self._slow_for -= seconds
        self._shake *= 0.0005**seconds
        self._flash = max(0, self._flash - seconds / FLASH_SECONDS)
        self._particles.update(animated)
        for each in self._active:
            each.age += animated
        self._active = [each for each in self._active if each.age < each.seconds]
        return animated

    def draw(self, canvas: Canvas) -> None:
        self._particles.draw(canvas)
        for each in sorted(self._active, key=lambda each: each.text_at is not None):
            each.draw(canvas, each.age / each.seconds)

    def shake_and_flash(self, canvas: Canvas) -> None:
        """Apply both to the finished frame."""
        if self._shake > 0.5:
            reach, phase = self._shake * canvas.scale, canvas.time * 70
            canvas.graphics.shift(
                canvas.surface,
                round(reach * math.sin(phase)),
                round(reach * math.cos(phase * 1.3) / 2),
            )
        if self._flash:
            light = theme.mix("#000000", self._flash_color, self._flash * 0.4)
            canvas.graphics.blend(canvas.surface, light, "add")
