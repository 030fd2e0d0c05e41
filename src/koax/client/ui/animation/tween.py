"""Easing curves, each from 0 to 1, and `Tween`, a number that eases towards a target."""

from collections.abc import Callable

from koax.client.ui.layout import Point

Easing = Callable[[float], float]


def linear(progress: float) -> float:
    return progress


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def lerp(start: Point, end: Point, progress: float) -> Point:
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress


class Tween:
    def __init__(self, value: float, seconds: float = 0.3, easing: Easing = ease_out) -> None:
        self._start = self.target = value
        self._seconds = seconds
        self._easing = easing
        self._progress = 1.0

    @property
    def value(self) -> float:
        return self._start + (self.target - self._start) * self._easing(self._progress)

    def to(self, target: float) -> None:
        """Set off from where it is now. The same target again changes nothing."""
        if target != self.target:
            self._start, self.target, self._progress = self.value, target, 0

    def update(self, seconds: float) -> None:
        self._progress = min(1, self._progress + seconds / self._seconds)
