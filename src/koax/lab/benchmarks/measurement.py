"""`Measurement`, one result of a benchmark, and a timer for short calls."""

from collections.abc import Callable
from time import process_time
from timeit import Timer

from msgspec import Struct


class CannotMeasure(Exception):
    """Its message says what the benchmark needs, for the terminal."""


class Measurement(Struct, frozen=True):
    name: str
    value: float
    unit: str
    target: float | None = None
    higher_is_better: bool = True

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        return self.value >= self.target if self.higher_is_better else self.value <= self.target


def cost(name: str, value: float, unit: str, target: float | None = None) -> Measurement:
    """One for which lower is better."""
    return Measurement(name, value, unit, target, higher_is_better=False)


def seconds_per_call(work: Callable[[], object], calls: int, rounds: int = 5) -> float:
    """Processor time in the best of some rounds, since other programs only ever add to it."""
    return min(Timer(work, timer=process_time).repeat(rounds, calls)) / calls
