"""The geometry of a Hunt's arena, in thousandths of a cell."""

from math import isqrt

from msgspec import Struct

from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL

WIDTH = 14 * CELL
DEPTH = 7 * CELL
DIRECTIONS = tuple((dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1))
"""Standing still, and then the eight ways to run."""


class Area(Struct, frozen=True, gc=False):
    """Everything within `radius` of a line: a lane, or a circle if the line has no length."""

    x: int
    y: int
    end_x: int
    end_y: int
    radius: int
    hole: int = 0
    """What is nearer the line than this is outside it, which makes a circle a ring."""

    @classmethod
    def circle(cls, x: int, y: int, radius: int, hole: int = 0) -> "Area":
        return cls(x, y, x, y, radius, hole)

    @property
    def length(self) -> int:
        return isqrt((self.end_x - self.x) ** 2 + (self.end_y - self.y) ** 2)

    def covers(self, x: int, y: int) -> bool:
        x, y = x - self.x, y - self.y
        run_x, run_y = self.end_x - self.x, self.end_y - self.y
        along = x * run_x + y * run_y
        if along > 0:
            whole = run_x * run_x + run_y * run_y
            along = min(along, whole)
            x, y = x - run_x * along // whole, y - run_y * along // whole
        return self.hole * self.hole <= x * x + y * y <= self.radius * self.radius

    def point_at(self, distance: int) -> tuple[int, int]:
        """The point so far along the line, or its end."""
        dx, dy = scaled(self.end_x - self.x, self.end_y - self.y, min(distance, self.length))
        return self.x + dx, self.y + dy


def scaled(dx: int, dy: int, length: int) -> tuple[int, int]:
    """A vector of `length` in the direction given, or to the right if that is none."""
    present = isqrt(dx * dx + dy * dy)
    return (dx * length // present, dy * length // present) if present else (length, 0)


def clamp_to_arena(x: int, y: int) -> tuple[int, int]:
    """The nearest point of the arena."""
    if 0 <= x <= WIDTH and 0 <= y <= DEPTH:
        return x, y
    return min(max(x, 0), WIDTH), min(max(y, 0), DEPTH)


def run_step(hero: Fighter, dx: int, dy: int) -> tuple[int, int]:
    """How far a hero runs in a tick: about four cells a second, and no faster on a diagonal."""
    pace = 35 * (hero.sheet.move + 3)
    if dx and dy:
        pace = pace * 707 // 1000
    return dx * pace, dy * pace
