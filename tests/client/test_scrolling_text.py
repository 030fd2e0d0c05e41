"""Text that cannot be shrunk into its box scrolls, so that all of it can be read."""

from functools import partial

import pygame
import pytest

from koax.client.kit import Rect
from koax.client.ui.graphics.canvas import SECONDS_A_LINE
from koax.client.ui.graphics.text import Span
from koax.client.ui.scene import Scene

BOX = Rect(100, 100, 120, 30)
INKS = ["#ff0000", "#00ff00", "#0000ff", "#ff00ff"]
WORDS = [Span("WWWW\nWWWW\n", ink, bold=True) for ink in INKS]


@pytest.mark.parametrize("kept_as", [None, "sprite", "still"])
def test_every_line_comes_into_the_box_in_order(launch, kept_as):
    canvas, seen = launch(Scene).app.canvas, []
    paint = partial(canvas.text, WORDS, BOX)
    for beat in range(10):
        canvas.time = beat * SECONDS_A_LINE
        canvas.surface.fill("black")
        if kept_as == "sprite":
            canvas.sprite("words", BOX, paint)
        elif kept_as == "still":
            canvas.still("words", lambda _: paint())
        else:
            paint()
        box = canvas.surface.subsurface(canvas.area(BOX))
        shown = [ink for ink in INKS if pygame.mask.from_threshold(box, ink, [90] * 3).count()]
        assert beat or shown == INKS[:1]
        seen += shown
    assert [*dict.fromkeys(seen)] == INKS
