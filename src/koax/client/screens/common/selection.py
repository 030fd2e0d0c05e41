"""Confirms a choice in place: one press selects an offer, and its button takes it."""

from collections.abc import Iterator

from koax.client.ui.toolkit import Button, Canvas, Hotspot, Rect, SceneStack, Widget, inset, theme
from koax.client.ui.widgets.painting import Painting

WIDEST_BUTTON, BUTTON_HEIGHT = 220, 44


class _FloatingButton(Button):
    floats = True

    def draw(self, canvas: Canvas) -> None:
        with canvas.layer():
            super().draw(canvas)


class Selection:
    """For offers that show all their terms, so that a dialog could only repeat them.

    A second click on the offer takes it. A key has to move down to the button first, so that
    Confirm, pressed again and again, takes nothing.
    """

    def __init__(self, app: SceneStack) -> None:
        self._input = app.input
        self.key: str | None = None

    def offer(self, spot: Hotspot, verb: str) -> Iterator[Widget]:
        """The spot; and once it is selected, a frame and a button, "yes", which says `verb`."""
        take = spot.on_press

        def confirm() -> None:
            self.key = None
            if take:
                take()

        def press() -> None:
            if self.key == spot.key and self._input.device == "mouse":
                confirm()
            else:
                self.key = spot.key

        spot.on_press = press
        yield spot
        if self.key == spot.key and not spot.disabled:
            place = Rect(0, 0, min(WIDEST_BUTTON, spot.rect.w - 8), BUTTON_HEIGHT)
            place.midbottom = spot.rect.centerx, spot.rect.bottom - 4
            words = verb if self._input.device == "mouse" else ["↓ ", verb]
            yield Painting(spot.rect, _draw_frame)
            yield _FloatingButton("yes", place, words, confirm, selected=True)


def _draw_frame(canvas: Canvas, rect: Rect) -> None:
    canvas.box(inset(rect, -6), theme.GLOW, radius=12, width=4)
