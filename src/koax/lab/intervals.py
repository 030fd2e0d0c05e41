"""95% intervals for figures that come in groups, such as the fights of one journey."""

from collections.abc import Iterable
from math import sqrt

from msgspec.structs import replace

from koax.lab.estimates import Estimate, Z, rate

Group = tuple[float, float]
"""What one independent group adds to the numerator, and to the denominator."""

SMALL_SAMPLE_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def ratio(groups: Iterable[Group]) -> Estimate | None:
    """One sum over the other, by the delta method. None if under two groups have anything."""
    kept = [group for group in groups if any(group)]
    whole = sum(below for _, below in kept)
    if len(kept) < 2 or whole <= 0:
        return None
    value = sum(above for above, _ in kept) / whole
    squares = sum((above - value * below) ** 2 for above, below in kept)
    reach = _student_t(len(kept) - 1) * sqrt(squares * len(kept) / (len(kept) - 1)) / whole
    return Estimate(value, value - reach, value + reach, len(kept))


def bounded_ratio(groups: Iterable[Group]) -> Estimate | None:
    """For a figure that cannot be under 0 or over 1."""
    found = ratio(groups)
    return found and replace(found, low=max(0.0, found.low), high=min(1.0, found.high))


def mean(values: Iterable[float]) -> Estimate | None:
    return ratio((value, 1) for value in values)


def share(groups: Iterable[tuple[int, int]]) -> Estimate | None:
    """Successes out of trials. Wilson's interval, widened where groups differ from one another."""
    kept = list(groups)
    if not (trials := sum(count for _, count in kept)):
        return None
    pooled = rate(sum(successes for successes, _ in kept), trials)
    grouped = ratio(kept) or pooled
    low, high = min(pooled.low, grouped.low), max(pooled.high, grouped.high)
    return replace(pooled, low=max(0.0, low), high=min(1.0, high))


def _student_t(freedom: int) -> float:
    """The Cornish-Fisher expansion, which is within 1% from five degrees of freedom."""
    expanded = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    return SMALL_SAMPLE_T.get(freedom, expanded)
