"""The shapes that a preview puts on the board: zones, arrows, paths, ghosts and icons."""

from functools import partial
from typing import NamedTuple

from koax.client.screens.skirmish.board import BoardView
from koax.client.ui.animation.puppet import FEET, WIDEST
from koax.client.ui.toolkit import Canvas, Point, Rect, Vector, around, inset, theme
from koax.client.views.hazards import draw_hazard
from koax.core.skirmish.board import Cells
from koax.core.skirmish.definitions import Hazard

THREAT, IDLE, PLAN, HORDE_PATH = "#f5281c", "#d8d2bc", "#fff3d0", "#8fd1a8"
GHOST_ALPHA = 0.55


class Zone(NamedTuple):
    """The outline of some cells, as the rectangles that make it."""

    edges: tuple[Rect, ...]
    colour: theme.Color

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        for edge in self.edges:
            canvas.box(edge, self.colour)


def zone(board: BoardView, cells: Cells, colour: theme.Color, width: float) -> Zone:
    return Zone(tuple(board.edges(cells, width)), colour)


class Tile(NamedTuple):
    name: str
    cell: int

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        canvas.art("tiles", self.name, board.square(self.cell))


class Change(NamedTuple):
    """A small picture of what the ground of a cell will become, or an hourglass if plain floor."""

    cell: int
    hazard: Hazard | None

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        square = board.square(self.cell)
        corner = around(square.move(-square.w * 0.24, -square.w * 0.24).bottomright, square.w * 0.4)
        if self.hazard is None:
            canvas.circle(corner.center, corner.w / 2, theme.BLACK)
            canvas.icon("hourglass", corner.center, corner.w * 0.8)
            return
        canvas.box(inset(corner, -3), theme.BLACK, radius=5)
        canvas.box(inset(corner, -1.5), theme.GOLD, radius=4)
        canvas.box(corner, theme.MUTED)
        draw_hazard(canvas, self.hazard, corner)


class Sign(NamedTuple):
    icon: str
    centre: Point

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        canvas.icon(self.icon, self.centre, board.side * 0.38)


class Arrow(NamedTuple):
    start: Point
    end: Point
    colour: theme.Color
    width: float

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        room = around(self.start, 6 * self.width).unionall([around(self.end, 6 * self.width)])
        key = "arrow", Vector(*self.end) - self.start, self.colour, self.width
        canvas.sprite(key, inset(room, -4), partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        """A knob on its tail tells the one who strikes from those whom the arrow only passes."""
        canvas.circle(self.start, self.width * 0.9 + 1.5, theme.BLACK)
        canvas.arrow([self.start, self.end], self.colour, self.width)
        if self.colour == THREAT:  # Or it would be lost on the red cell that it points at.
            neck = Vector(*self.end).move_towards(self.start, self.width * 1.6)
            canvas.line([self.start, neck], PLAN, self.width * 0.3)
        canvas.circle(self.start, self.width * 0.9, self.colour)


class Push(NamedTuple):
    """A trail of chevrons: only what does damage is drawn as a solid arrow."""

    start: Point
    end: Point
    size: float

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        room = around(self.start, 4 * self.size).unionall([around(self.end, 4 * self.size)])
        key = "push", Vector(*self.end) - self.start, self.size
        canvas.sprite(key, room, partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        way = Vector(*self.end) - self.start
        back = way.normalize() * -self.size
        for step in range(max(1, round(way.length() / self.size / 2))):
            tip = back * 2 * step + self.end
            barbs = [tip + back + back.rotate(90), tip, tip + back - back.rotate(90)]
            canvas.line(barbs, theme.BLACK, self.size * 0.45 + 3)
            canvas.line(barbs, PLAN, self.size * 0.45)


class Path(NamedTuple):
    points: tuple[Point, ...]
    colour: theme.Color
    width: float

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        gap = max(8, board.side / 5)
        canvas.dotted(self.points, theme.BLACK, self.width + 3, gap)
        canvas.dotted(self.points, self.colour, self.width, gap)


class Ghost(NamedTuple):
    """A faint figure, where a fighter will be."""

    figure: str
    height: float
    facing: int
    cell: int

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        x, y = board.feet(self.cell)
        room = around((x, y - self.height * (FEET - 0.5)), self.height * WIDEST, self.height)
        canvas.art("figures", self.figure, room, alpha=GHOST_ALPHA, flip=self.facing < 0)


Mark = Zone | Tile | Change | Sign | Arrow | Push | Path | Ghost
