"""The Skirmish's grid: its tiles, walking distances and lines of sight.

A cell is one integer, and a group of cells is a frozenset. A set has no order, so a rule that picks
or lists cells sorts them first.
"""

from collections.abc import Container, Iterable, Sequence
from copy import copy
from functools import cache, lru_cache
from typing import NamedTuple

from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL, MELEE_REACH

ROW_LENGTH = 32
"""Cell numbers in a row. The last is never used, so that a sideways step cannot wrap round."""
MAX_SIDE = ROW_LENGTH - 1
STEPS = (1, -1, ROW_LENGTH, -ROW_LENGTH)
"""What to add to a cell to go right, left, down and up."""

FLOOR, HERO_START, HORDE_START = ".", "H", "Z"
ROCK, COLUMN, POOL, CRATE = "#", "I", "~", "C"
WALKABLE = FLOOR + HERO_START + HORDE_START
OPAQUE = ROCK + COLUMN
TILES = WALKABLE + OPAQUE + POOL + CRATE
LEAST_FLOOR = 24
"""Room for the largest party, every leader and some of the horde."""

Cells = frozenset[int]
NO_CELLS: Cells = frozenset()


class MoveRange(NamedTuple):
    """The cells that a move can cross, its start included."""

    cells: Cells
    layers: tuple[Cells, ...]
    """The same cells, grouped by the number of steps to them."""


def cell_at(x: int, y: int) -> int:
    return y * ROW_LENGTH + x


def cell_of(fighter: Fighter) -> int:
    return (fighter.y * ROW_LENGTH + fighter.x) // CELL


def column_and_row(cell: int) -> tuple[int, int]:
    return cell % ROW_LENGTH, cell // ROW_LENGTH


def cell_distance_squared(one: int, other: int) -> int:
    """The square of the straight distance between two cells."""
    across, down = one % ROW_LENGTH - other % ROW_LENGTH, one // ROW_LENGTH - other // ROW_LENGTH
    return across * across + down * down


def nearest(cells: Iterable[int], to: int) -> int:
    """The nearest in a straight line. Of those equally near, the first in reading order."""
    return min(sorted(cells), key=lambda cell: cell_distance_squared(cell, to))


def signs_by_cell(rows: Sequence[str]) -> dict[int, str]:
    return {cell_at(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}


def connected(start: int, cells: Container[int]) -> set[int]:
    """`start`, and those of `cells` that orthogonal steps over them lead to."""
    found, frontier = {start}, [start]
    for cell in frontier:
        for near in [cell + step for step in STEPS]:
            if near in cells and near not in found:
                found.add(near)
                frontier.append(near)
    return found


class Board:
    """The terrain. A board never changes, so each answer is cached and shared."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        self.tiles = signs_by_cell(rows)
        self.crates = self.cells_with(CRATE)
        self.solid = self.cells_with(OPAQUE + CRATE)
        self._opaque = self.cells_with(OPAQUE)
        self.around = cache(self._around)
        """The cells within a distance of a cell, given in thousandths of a cell."""
        self.in_reach = cache(self._in_reach)
        """Those of them that an attack reaches. Whoever can be hit from a cell can also hit it."""
        self.closing = lru_cache(maxsize=16)(self._closing)
        """The same terrain, on which these cells, and no others, are closed by hazards."""
        self._lay_floor(NO_CELLS)

    def _closing(self, closed: Cells) -> "Board":
        twin = copy(self)
        twin._lay_floor(closed)
        return twin

    def _lay_floor(self, closed: Cells) -> None:
        self.closed = closed
        self.floor = self.cells_with(WALKABLE) - closed
        self.neighbours = {
            cell: self.floor.intersection([cell + step for step in STEPS]) for cell in self.tiles
        }
        """The floor that is one orthogonal step from each cell."""
        self.walking_distances = cache(self._walking_distances)
        """The steps from a cell to each cell of the floor, if no fighter is in the way."""
        self._open_range = cache(self._flood_fill)
        self._blocked_range = lru_cache(maxsize=1024)(self._flood_fill)

    def cells_with(self, tiles: str) -> Cells:
        return frozenset(cell for cell, tile in self.tiles.items() if tile in tiles)

    def next_to(self, cells: Cells) -> Cells:
        """The floor that is one orthogonal step from any of these."""
        return NO_CELLS.union(*[self.neighbours[cell] for cell in cells])

    def move_range(self, start: int, steps: int, blocked: Cells = NO_CELLS) -> MoveRange:
        """Where a walk of at most so many steps can go, without crossing a `blocked` cell."""
        unblocked = self._open_range(start, steps, NO_CELLS)
        in_the_way = blocked & unblocked.cells
        return self._blocked_range(start, steps, in_the_way) if in_the_way else unblocked

    def closest(self, cells: Cells, to: int) -> Cells:
        """Those of `cells` with the shortest walk to a cell, or all if there is no such walk."""
        distances = self.walking_distances(to)
        if not distances.keys() >= cells:
            return cells
        least = min([distances[cell] for cell in cells], default=0)
        return frozenset([cell for cell in cells if distances[cell] == least])

    def _flood_fill(self, start: int, steps: int, blocked: Cells) -> MoveRange:
        reached = layer = frozenset([start])
        layers = [layer]
        while len(layers) <= steps and (layer := self.next_to(layer) - reached - blocked):
            layers.append(layer)
            reached |= layer
        return MoveRange(reached, tuple(layers))

    def _walking_distances(self, start: int) -> dict[int, int]:
        layers = self._flood_fill(start, len(self.floor), NO_CELLS).layers
        return {cell: steps for steps, layer in enumerate(layers) for cell in layer}

    def _around(self, centre: int, distance: int) -> Cells:
        return _disc(centre, distance, self.width, self.height)

    def _in_reach(self, start: int, distance: int) -> Cells:
        cells = self.around(start, distance)
        if distance <= MELEE_REACH:
            return cells
        return cells.difference(
            [
                end
                for end, crossed in _sight_lines(start, self.width, self.height)
                if not self._opaque.isdisjoint(crossed) and not self._sees(start, end)
            ]
        )

    def _sees(self, start: int, end: int) -> bool:
        """A line that runs just between two cells is stopped only if both are opaque."""
        return not any(self._opaque.issuperset(pair) for pair in _line(start, end))


# Each seed has a ground of its own, so what does not depend on the terrain is cached apart.


@lru_cache(maxsize=4096)
def _disc(centre: int, distance: int, width: int, height: int) -> Cells:
    limit = distance * distance // (CELL * CELL)
    cells = (cell_at(x, y) for y in range(height) for x in range(width))
    return frozenset(cell for cell in cells if cell_distance_squared(cell, centre) <= limit)


@lru_cache(maxsize=256)
def _sight_lines(start: int, width: int, height: int) -> list[tuple[int, tuple[int, ...]]]:
    """For each cell of a board, all the cells that the line to it touches."""
    ends = [cell_at(x, y) for y in range(height) for x in range(width)]
    return [(end, tuple({cell for pair in _line(start, end) for cell in pair})) for end in ends]


@lru_cache(maxsize=4096)
def _line(start: int, end: int) -> list[tuple[int, ...]]:
    """For each step between two cells, the cell that it crosses or the two it runs between."""
    (x, y), (end_x, end_y) = column_and_row(start), column_and_row(end)
    length, pairs = max(abs(end_x - x), abs(end_y - y)), []
    for step in range(1, length):
        across = 2 * (x * length + (end_x - x) * step) + length
        down = 2 * (y * length + (end_y - y) * step) + length
        pair = [
            cell_at((across - tie) // (2 * length), (down - tie) // (2 * length)) for tie in (0, 1)
        ]
        pairs.append(tuple(pair))
    return pairs


board_of = lru_cache(maxsize=16)(Board)
