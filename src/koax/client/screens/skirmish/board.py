"""Where the board's cells are on the stage, and the outline of a group of them."""

from koax.client.ui.toolkit import Canvas, Point, Rect, around, theme
from koax.core.skirmish.board import STEPS, Board, Cells, column_and_row

LARGEST_CELL = 96
RIM = 0.25
"""The width of the board's border, in cells."""
FEET = 0.34
"""How far below the middle of its cell a fighter stands, in cells."""


def cell_side(board: Board, field: Rect) -> float:
    """It is even, so that cells are whole pixels in the usual sizes of window."""
    fitting = min(field.w / (board.width + 2 * RIM), field.h / (board.height + 2 * RIM))
    return min(LARGEST_CELL, fitting // 2 * 2)


class BoardView:
    def __init__(self, board: Board, field: Rect) -> None:
        self.tiles = board.tiles
        self.side = cell_side(board, field)
        self.rect = around(field.center, self.side * board.width, self.side * board.height)

    def square(self, cell: int) -> Rect:
        x, y = column_and_row(cell)
        return Rect(self.rect.x + x * self.side, self.rect.y + y * self.side, self.side, self.side)

    def centre(self, cell: int) -> Point:
        return self.square(cell).center

    def feet(self, cell: int) -> Point:
        x, y = self.centre(cell)
        return x, y + self.side * FEET

    def square_under(self, feet: Point) -> Rect:
        """The cell-sized square of a fighter, who may be between two cells."""
        return around((feet[0], feet[1] - self.side * FEET), self.side)

    def edges(self, cells: Cells, width: float) -> list[Rect]:
        """The border of a region, on its inside."""
        found = []
        for step in STEPS:
            for square in [self.square(each) for each in cells if each + step not in cells]:
                if abs(step) == 1:
                    left = square.right - width if step > 0 else square.x
                    found.append(Rect(left, square.y, width, square.h))
                else:
                    top = square.bottom - width if step > 0 else square.y
                    found.append(Rect(square.x, top, square.w, width))
        return found

    def outline(self, canvas: Canvas, cells: Cells, colour: theme.Color, width: float) -> None:
        for edge in self.edges(cells, width):
            canvas.box(edge, colour)
