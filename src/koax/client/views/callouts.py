"""Floating numbers and words over the fighters, placed so that they do not overlap."""

from collections.abc import Hashable
from dataclasses import dataclass

from koax.client.ui.toolkit import Canvas, Point, Rect, Text, around, theme

MOST = 14
SECONDS, RISE = 1.1, 32
WIDEST = 420
NUDGES = sorted(
    ((across * 48, down * 18) for across in range(-4, 5) for down in range(-6, 4)),
    key=lambda nudge: abs(nudge[0]) + max(-nudge[1], 3 * nudge[1]),
)
"""The places to try, best first: above is better than aside, and aside than below."""


@dataclass
class _Callout:
    text: Text
    style: theme.Style
    at: Point
    topic: Hashable
    box: Rect | None = None
    age: float = 0


class Callouts:
    """All rise at one speed, so those that start apart stay apart."""

    def __init__(self, room: Rect) -> None:
        """`room` is where one may appear."""
        self._room = room
        self._shown: list[_Callout] = []

    def __contains__(self, text: Text) -> bool:
        return any(each.text == text for each in self._shown)

    def add(
        self, text: Text, at: Point, color: theme.Color, size: float, topic: Hashable = None
    ) -> None:
        """It takes the place of any that has the same `topic`."""
        kept = [each for each in self._shown if topic is None or each.topic != topic]
        style = theme.FIGURE.but(size=size, color=color)
        self._shown = [*kept, _Callout(text, style, at, topic)][-MOST:]

    def update(self, seconds: float) -> None:
        for each in self._shown:
            each.age += seconds
            if each.box:
                each.box.y -= RISE * seconds / SECONDS
        self._shown = [each for each in self._shown if each.age < SECONDS]

    def draw(self, canvas: Canvas, keep_clear: list[Rect]) -> None:
        for each in [each for each in self._shown if each.box is None]:
            wanted = around(each.at, *canvas.measure(each.text, WIDEST, each.style))
            each.box = self._make_room(wanted.clamp(self._room), keep_clear)
        for each in self._shown:
            if each.box:
                with canvas.layer():
                    alpha = (1 - each.age / SECONDS) * 4
                    canvas.text(each.text, each.box, each.style, alpha=alpha)

    def _make_room(self, wanted: Rect, keep_clear: list[Rect]) -> Rect:
        """The nearest free place. With none, those that are in the way go early."""
        taken = keep_clear + [each.box for each in self._shown if each.box]
        for nudge in NUDGES:
            place = wanted.move(nudge).clamp(self._room)
            if place.collidelist(taken) < 0:
                return place
        self._shown = [
            each for each in self._shown if not (each.box and each.box.colliderect(wanted))
        ]
        return wanted
