"""The grid: where one can walk, and what one can see.

A cell is one integer, and a set of cells is a bitboard: an integer with a bit for each. A step in
every direction from a whole set is then four shifts.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL, MELEE_REACH

STRIDE = 32
"""Bits in a row. The last is never used, so that a sideways step cannot wrap round."""
MAX_SIDE = STRIDE - 1

FLOOR, HERO_START, HORDE_START = ".", "H", "Z"
ROCK, COLUMN, POOL, CRATE = "#", "I", "~", "C"
WALKABLE = FLOOR + HERO_START + HORDE_START
OPAQUE = ROCK + COLUMN
SIGNS = WALKABLE + OPAQUE + POOL + CRATE

Cells = int


def cell_at(x: int, y: int) -> int:
    return y * STRIDE + x


def cell_of(fighter: Fighter) -> int:
    return (fighter.y * STRIDE + fighter.x) // CELL


def column_and_row(cell: int) -> tuple[int, int]:
    return cell % STRIDE, cell // STRIDE


def gap(one: int, other: int) -> int:
    """The square of the straight distance between two cells."""
    return (one % STRIDE - other % STRIDE) ** 2 + (one // STRIDE - other // STRIDE) ** 2


def spread(cells: Cells) -> Cells:
    """Every cell that is one orthogonal step from any of these."""
    return cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE


def each_cell(cells: Cells) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def nearest(cells: Cells, to: int) -> int:
    if cells & (cells - 1) == 0:
        return cells.bit_length() - 1
    return min(each_cell(cells), key=lambda cell: gap(cell, to))


class Board:
    """Nothing here changes during a fight, so each answer is worked out once and shared."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.signs = {
            cell_at(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)
        }
        self.floor = self.marked(WALKABLE)
        self.crates = self.marked(CRATE)
        self._opaque = self.marked(OPAQUE)
        self.rings = cache(self._rings)
        """The floor by walking distance: the given cell, those one step from it, and so on."""
        self.around = cache(self._around)
        """The cells within a distance, in thousandths, of a cell."""
        self.in_reach = cache(self._in_reach)
        """Those of them that an attack reaches. Whoever can be hit from a cell can also hit it."""

    def marked(self, signs: str) -> Cells:
        return sum(1 << cell for cell, sign in self.signs.items() if sign in signs)

    def closest(self, cells: Cells, to: int) -> Cells:
        """Those of `cells` with the shortest walk to a cell."""
        for ring in self.rings(to):
            if ring & cells:
                return ring & cells
        return cells

    def steps(self, start: int, end: int) -> int:
        """The length of the shortest walk between two cells of the floor."""
        return next(steps for steps, ring in enumerate(self.rings(start)) if ring >> end & 1)

    def _rings(self, cell: int) -> tuple[Cells, ...]:
        rings, unseen = [1 << cell], self.floor & ~(1 << cell)
        while ring := spread(rings[-1]) & unseen:
            rings.append(ring)
            unseen ^= ring
        return tuple(rings)

    def _around(self, centre: int, distance: int) -> Cells:
        limit = distance * distance // (CELL * CELL)
        return sum(1 << cell for cell in self.signs if gap(cell, centre) <= limit)

    def _in_reach(self, start: int, distance: int) -> Cells:
        cells = self.around(start, distance)
        if distance <= MELEE_REACH:
            return cells
        return sum(1 << end for end in each_cell(cells) if self._sees(start, end))

    def _sees(self, start: int, end: int) -> bool:
        """A line that runs just between two cells is stopped only if both are opaque."""
        (x, y), (end_x, end_y) = column_and_row(start), column_and_row(end)
        length = max(abs(end_x - x), abs(end_y - y))
        for step in range(1, length):
            across = 2 * (x * length + (end_x - x) * step) + length
            down = 2 * (y * length + (end_y - y) * step) + length
            crossed = (
                cell_at((across - tie) // (2 * length), (down - tie) // (2 * length))
                for tie in (0, 1)
            )
            if all(self._opaque >> cell & 1 for cell in crossed):
                return False
        return True


board_of = lru_cache(maxsize=64)(Board)
