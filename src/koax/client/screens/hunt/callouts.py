"""Floating numbers and words over the fighters, placed so that they do not overlap."""

from dataclasses import dataclass

from koax.client.ui.toolkit import Canvas, Point, Rect, Text, around, theme

ROOM = Rect(160, 166, 960, 370)
"""Where one may appear, so that it rises no further than the gauges along the top."""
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
    box: Rect | None = None
    age: float = 0


class Callouts:
    """All rise at one speed, so those that start apart stay apart."""

    def __init__(self) -> None:
        self._shown: list[_Callout] = []

    def __contains__(self, text: Text) -> bool:
        return any(each.text == text for each in self._shown)

    def add(self, text: Text, at: Point, color: theme.Color, size: float) -> None:
        self._shown.append(_Callout(text, theme.FIGURE.but(size=size, color=color), at))

    def update(self, seconds: float) -> None:
        for each in self._shown:
            each.age += seconds
            if each.box:
                each.box.y -= RISE * seconds / SECONDS
        self._shown = [each for each in self._shown if each.age < SECONDS]

    def draw(self, canvas: Canvas, keep_clear: list[Rect]) -> None:
        for each in self._shown:
            if each.box is None:
                taken = keep_clear + [other.box for other in self._shown if other.box]
                wanted = around(each.at, *canvas.measure(each.text, WIDEST, each.style))
                each.box = _free_place(wanted, taken)
            with canvas.layer():
                canvas.text(each.text, each.box, each.style, alpha=(1 - each.age / SECONDS) * 4)


def _free_place(wanted: Rect, taken: list[Rect]) -> Rect:
    wanted = wanted.clamp(ROOM)
    places = (wanted.move(nudge).clamp(ROOM) for nudge in NUDGES)
    return next((place for place in places if place.collidelist(taken) < 0), wanted)
