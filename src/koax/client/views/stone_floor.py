"""Draws a stone floor across the stage, for scenes whose background has only water."""

from koax.client.ui.toolkit import Canvas, Rect, theme

BEHIND, BEFORE, FRIEZE = 30, 14, 20
LEFT, WIDTH, DEPTH = -640, 2560, 400
"""It runs on beyond the stage, for a window of another shape."""
SLAB, SLANT = 160, 0.08


def draw_stone_floor(canvas: Canvas, ground: float) -> None:
    """Feet go at the height of `ground`."""
    top = Rect(LEFT, ground - BEHIND, WIDTH, BEHIND + BEFORE)
    canvas.box(Rect(LEFT, top.bottom, WIDTH, DEPTH), theme.BLACK)
    canvas.box(top, theme.DARK_RED)
    for x in range(LEFT, LEFT + WIDTH, SLAB):
        far = x + (top.centerx - x) * SLANT
        canvas.line([(far, top.y), (x, top.bottom)], theme.UMBER, 1.5)
    for y in (top.y, top.bottom):
        canvas.box(Rect(LEFT, y - 1, WIDTH, 2), theme.TERRACOTTA)
    canvas.meander(Rect(LEFT, top.bottom + 2, WIDTH, FRIEZE))
