"""A two-dimensional vector. It is a tuple, so it serves wherever a point does."""

import math
from typing import NamedTuple

Point = tuple[float, float]

# Exact, so that an edge which is turned by a right angle stays on its row of pixels.
_RIGHT_ANGLES: dict[float, Point] = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


class Vector(NamedTuple):
    x: float = 0
    y: float = 0

    def __add__(self, other: Point) -> "Vector":  # type: ignore[override]
        return Vector(self.x + other[0], self.y + other[1])

    def __sub__(self, other: Point) -> "Vector":
        return Vector(self.x - other[0], self.y - other[1])

    def __mul__(self, factor: float) -> "Vector":  # type: ignore[override]
        return Vector(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: float) -> "Vector":
        return Vector(self.x / divisor, self.y / divisor)

    def __neg__(self) -> "Vector":
        return Vector(-self.x, -self.y)

    # Without these, a tuple on the left would be joined to it, and a number would repeat it.
    def __radd__(self, other: Point) -> "Vector":
        return self + other

    def __rmul__(self, factor: float) -> "Vector":  # type: ignore[override]
        return self * factor

    def length(self) -> float:
        return math.hypot(self.x, self.y)

    def angle(self) -> float:
        """Its direction, in degrees clockwise from the right."""
        return math.degrees(math.atan2(self.y, self.x))

    def distance_to(self, other: Point) -> float:
        return math.dist(self, other)

    def dot(self, other: Point) -> float:
        return self.x * other[0] + self.y * other[1]

    def normalize(self) -> "Vector":
        """The same direction, with a length of 1."""
        return self / self.length()

    def rotate(self, degrees: float) -> "Vector":
        """Turned clockwise on the screen, where y points down."""
        radians = math.radians(degrees)
        cos, sin = _RIGHT_ANGLES.get(degrees % 360) or (math.cos(radians), math.sin(radians))
        return Vector(cos * self.x - sin * self.y, sin * self.x + cos * self.y)

    def lerp(self, end: Point, share: float) -> "Vector":
        rest = 1 - share
        return Vector(self.x * rest + end[0] * share, self.y * rest + end[1] * share)

    def move_towards(self, end: Point, distance: float) -> "Vector":
        """It stops at the end, if that is nearer."""
        whole = self.distance_to(end)
        return Vector(*end) if whole <= distance else self.lerp(end, distance / whole)
