"""Fits words of any length into a box."""

from koax.client.ui.graphics.text import SMALLEST
from koax.client.ui.toolkit import Canvas, Rect, Text, theme
from koax.client.views.short_text import shortened

SMALLEST_NAME = 13


def has_room(canvas: Canvas, text: Text, box: Rect, style: theme.Style) -> bool:
    """Whether text can be shrunk to fit. Mods and players write words of any length."""
    smallest = style.but(size=SMALLEST / canvas.text_scale)
    width, height = canvas.measure(text, box.w, smallest)
    return height <= box.h and width <= box.w + 2 / canvas.scale


def name_to_fit(canvas: Canvas, name: str, width: float, style: theme.Style) -> str:
    """Truncate a name until it fits on one line at the smallest size."""
    small = style.but(size=SMALLEST_NAME / canvas.text_scale)
    forms = (shortened(name, most) for most in range(len(name), 0, -1))
    return next((form for form in forms if canvas.measure(form, 2000, small)[0] <= width), "")
