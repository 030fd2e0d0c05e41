"""Draws the round timers of the Hunt's screen."""

from math import floor

from koax.client.ui.toolkit import Canvas, Rect, inset, theme

STEPS = 30
"""Each step is painted once and kept."""
RIM = 7


def draw_dial(
    canvas: Canvas, rect: Rect, share: float, rim: theme.Color, face: theme.Color
) -> None:
    """Its rim is filled clockwise, by `share`."""
    step = min(STEPS, floor(share * STEPS))

    def paint() -> None:
        canvas.ellipse(rect, theme.BLACK)
        if step == STEPS:
            canvas.ellipse(inset(rect, 2), rim)
        else:
            canvas.pie(rect.center, rect.w / 2 - 2, step / STEPS, rim)
        canvas.ellipse(inset(rect, RIM), face)

    canvas.sprite(("dial", step, rim, face), rect, paint)
