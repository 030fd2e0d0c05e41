"""The layout of the Skirmish screen, and the drawing of its board."""

from koax.client.ui.toolkit import Canvas, Point, Rect, around, inset, theme
from koax.core.skirmish.board import (
    COLUMN,
    CRATE,
    POOL,
    ROCK,
    STEPS,
    Board,
    Cells,
    column_and_row,
)

QUEUE = Rect(244, 32, 792, 46)
FIELD = Rect(244, 92, 792, 462)
HERO_PANELS = Rect(10, 86, 222, 472)
INSPECTOR = Rect(1048, 86, 222, 472)
TRAY = Rect(10, 566, 1028, 122)
BUTTONS = Rect(1048, 566, 222, 122)

LARGEST_CELL = 66
TILES = {ROCK: "rock", COLUMN: "column", POOL: "pool"}
STAND_IN_SCENERY = "acheron"
"""Lends its tiles to a map that lacks them."""


def cell_side(board: Board) -> float:
    return min(LARGEST_CELL, FIELD.w // board.width, FIELD.h // board.height)


class BoardView:
    def __init__(self, board: Board, scenery: str) -> None:
        self.board, self._scenery = board, scenery
        self.side = cell_side(board)
        self.rect = around(FIELD.center, self.side * board.width, self.side * board.height)

    def square(self, cell: int) -> Rect:
        x, y = column_and_row(cell)
        return Rect(self.rect.x + x * self.side, self.rect.y + y * self.side, self.side, self.side)

    def centre(self, cell: int) -> Point:
        return self.square(cell).center

    def feet(self, cell: int) -> Point:
        x, y = self.centre(cell)
        return x, y + self.side * 0.32

    def draw(self, canvas: Canvas, searched: frozenset[int]) -> None:
        canvas.box(inset(self.rect, -7), theme.BLACK, radius=4)
        canvas.box(inset(self.rect, -4), theme.CLAY, radius=2, width=1.5)
        for cell in self.board.tiles:
            floor = self._tile(canvas, f"floor_{sum(column_and_row(cell)) % 2 + 1}")
            # Half a unit of overlap leaves no seam at any size of window.
            canvas.art("tiles", floor, inset(self.square(cell), -0.5))
        for cell, tile in self.board.tiles.items():
            if tile == CRATE:
                canvas.art(
                    "tiles", "crate_open" if cell in searched else "crate", self.square(cell)
                )
            elif tile in TILES:
                canvas.art("tiles", self._tile(canvas, TILES[tile]), self.square(cell))

    def _tile(self, canvas: Canvas, kind: str) -> str:
        own, source = f"{self._scenery}_{kind}", canvas.library.source
        is_missing = source("tiles", own) == source("icons", "unknown")
        return f"{STAND_IN_SCENERY}_{kind}" if is_missing else own

    def wash(self, canvas: Canvas, cells: Cells, colour: theme.Color, alpha: float) -> None:
        for cell in cells:
            canvas.box(inset(self.square(cell), 2), colour, alpha=alpha, radius=5)

    def outline(self, canvas: Canvas, cells: Cells, colour: theme.Color, width: float) -> None:
        """Draw the border of a region."""
        for step in STEPS:
            for cell in [each for each in cells if each + step not in cells]:
                square = self.square(cell)
                if abs(step) == 1:
                    edge = Rect(
                        square.right - width if step > 0 else square.x, square.y, width, square.h
                    )
                else:
                    edge = Rect(
                        square.x, square.bottom - width if step > 0 else square.y, square.w, width
                    )
                canvas.box(edge, colour)

    def hatch(self, canvas: Canvas, cells: Cells, colour: theme.Color) -> None:
        """Stripes, so that danger is not told by colour alone."""
        for cell in cells:
            box, half = self.square(cell), self.side / 2
            canvas.line([box.bottomleft, box.topright], colour, 2)
            canvas.line([(box.x, box.y + half), (box.x + half, box.y)], colour, 2)
            canvas.line([(box.x + half, box.bottom), (box.right, box.y + half)], colour, 2)
