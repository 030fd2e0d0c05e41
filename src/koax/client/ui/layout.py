"""Rectangles in logical units: the stage is 1280 by 720 in a window of any size."""

from collections.abc import Sized

from koax.client.ui.rect import Rect
from koax.client.ui.vector import Point

__all__ = ["SAFE", "STAGE", "Point", "Rect", "around", "column", "grid", "inset", "row", "spread"]


STAGE = Rect(0, 0, 1280, 720)
BORDER = 26
"""The height of the meander along the top and the bottom of the window."""
SAFE = Rect(24, BORDER + 10, 1232, 720 - 2 * (BORDER + 10))
"""The stage, clear of the borders."""


def around(center: Point, width: float, height: float | None = None) -> Rect:
    """A rectangle, or a square, centred on a point."""
    height = width if height is None else height
    return Rect(center[0] - width / 2, center[1] - height / 2, width, height)


def inset(area: Rect, x: float, y: float | None = None) -> Rect:
    return area.inflate(-2 * x, -2 * (x if y is None else y))


def row(area: Rect, count: int, gap: float = 12, width: float | None = None) -> list[Rect]:
    """Cells side by side that fill the area; or, no wider than `width`, are centred in it."""
    return [
        Rect(area.x + start, area.y, length, area.h)
        for start, length in _divide(area.w, count, gap, width)
    ]


def column(area: Rect, count: int, gap: float = 12, height: float | None = None) -> list[Rect]:
    """Cells one above another that fill the area; or, no taller than `height`, are centred."""
    return [
        Rect(area.x, area.y + start, area.w, length)
        for start, length in _divide(area.h, count, gap, height)
    ]


def grid(area: Rect, columns: int, rows: int, gap: float = 12) -> list[Rect]:
    """Cells in reading order."""
    return [cell for line in column(area, rows, gap) for cell in row(line, columns, gap)]


def spread(things: Sized, middle: float, width: float, pitch: float) -> list[float]:
    """An x for each thing, centred on `middle`: `pitch` apart, or closer to fit in `width`."""
    gaps = len(things) - 1
    pitch = min(pitch, width / max(gaps, 1))
    return [middle + (place - gaps / 2) * pitch for place in range(len(things))]


def _divide(total: float, count: int, gap: float, most: float | None) -> list[tuple[float, float]]:
    gaps = gap * (count - 1)
    length = min((total - gaps) / max(count, 1), most or total)
    margin = (total - gaps - length * count) / 2
    return [(margin + index * (length + gap), length) for index in range(count)]
