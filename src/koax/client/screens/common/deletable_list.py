"""The layout of an overlay whose list has a delete button on each row: saves, and seats."""

from koax.client.ui.toolkit import Rect

FRAME = Rect(150, 44, 980, 632)
LIST = Rect(186, 122, 908, 464)
FOOT = Rect(186, 600, 908, 50)
ROW_HEIGHT = 86


def split_row(area: Rect) -> tuple[Rect, Rect]:
    """The entry's place, and its delete button's."""
    entry = Rect(area.x + 4, area.y + 2, area.w - 80, area.h - 4)
    return entry, Rect(entry.right + 12, area.centery - 28, 56, 56)
