"""A queue of timed steps. Played, sped up or skipped, every step runs, and in the same order."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Self


class _Step(NamedTuple):
    seconds: float
    show: Callable[[float], object]


class Timeline:
    def __init__(self, when_drained: Callable[[], object] = lambda: None) -> None:
        self.skipping = False
        """True inside steps that are being skipped, which may then leave out their sounds."""
        self._when_drained = when_drained
        self._steps: deque[_Step] = deque()
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    def call(self, action: Callable[[], object]) -> Self:
        return self.during(0, lambda _: action())

    def wait(self, seconds: float) -> Self:
        return self.during(seconds, lambda _: None)

    def during(self, seconds: float, show: Callable[[float], object]) -> Self:
        """Call `show` on each frame with the progress, which always ends at exactly 1."""
        self._steps.append(_Step(seconds, show))
        return self

    def update(self, seconds: float) -> None:
        if not self._steps:
            return
        self._elapsed += seconds
        while self._steps and self._elapsed >= self._steps[0].seconds:
            step = self._steps.popleft()
            self._elapsed -= step.seconds
            step.show(1)
        if self._steps:
            self._steps[0].show(self._elapsed / self._steps[0].seconds)
        else:
            self._elapsed = 0
            self._when_drained()

    def skip(self) -> None:
        self.skipping = True
        self.update(math.inf)
        self.skipping = False

    def clear(self) -> None:
        """Drop the steps without running them."""
        self._steps.clear()
        self._elapsed = 0
