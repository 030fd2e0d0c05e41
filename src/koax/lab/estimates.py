"""95% intervals for win rates and for paired differences, where every run is independent."""

from math import comb, exp, lgamma, log, sqrt
from statistics import NormalDist

from msgspec import Struct
from msgspec.structs import replace

SIGNIFICANCE = 0.05
Z = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float
    count: int

    def as_rate(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"

    def as_points(self) -> str:
        return f"{100 * self.value:+.1f} ({100 * self.low:+.1f} to {100 * self.high:+.1f})"


def rate(successes: int, count: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1, and with few runs."""
    if not count:
        return Estimate(0.0, 0.0, 1.0, 0)
    middle = (successes + Z**2 / 2) / (count + Z**2)
    reach = Z * sqrt(successes * (count - successes) / count + Z**2 / 4) / (count + Z**2)
    value = successes / count
    return Estimate(value, max(0.0, min(value, middle - reach)), min(1.0, middle + reach), count)


class Differences(Struct, frozen=True):
    """Sums over pairs. They are whole numbers, so the order of adding cannot change them."""

    count: int = 0
    total: int = 0
    squares: int = 0

    @classmethod
    def of(cls, *differences: int) -> "Differences":
        return cls(len(differences), sum(differences), sum(each**2 for each in differences))

    def __add__(self, other: "Differences") -> "Differences":
        return Differences(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )

    def mean(self, unit: int = 1) -> Estimate:
        """The mean, in `unit`s, of differences that are at most one `unit` either way.

        The interval is Agresti and Min's. It adds half a pair at each extreme and one pair with no
        difference, so that a few pairs which happen to agree do not look like certainty.
        """
        count, total, squares = self.count + 2, self.total / unit, self.squares / unit**2 + 1
        middle, reach = total / count, Z * sqrt(squares - total**2 / count) / count
        value = total / max(1, self.count)
        return Estimate(value, max(-1.0, middle - reach), min(1.0, middle + reach), self.count)


def chance_of_split(one_way: int, other_way: int) -> float:
    """McNemar's exact test: how often luck alone splits the pairs that disagree so unevenly."""
    disagreed = one_way + other_way
    tail = sum(comb(disagreed, fewer) for fewer in range(min(one_way, other_way) + 1))
    return min(1.0, 2 * tail / (1 << disagreed))


def difference_in_wins(only_a: int, only_b: int, pairs: int) -> Estimate:
    """B's win rate less A's. Its interval leaves out 0 just when `chance_of_split` is significant.

    Agresti and Min's interval is a little bolder than that test. So it is widened to hold the
    test's own, which is Clopper and Pearson's for the split of the pairs that disagree.
    """
    disagreed = only_a + only_b
    usual = Differences(pairs, only_b - only_a, disagreed).mean()
    if not disagreed:
        return usual
    low = (2 * _least_share(only_b, disagreed) - 1) * disagreed / pairs
    high = (1 - 2 * _least_share(only_a, disagreed)) * disagreed / pairs
    return replace(usual, low=min(usual.low, low), high=max(usual.high, high))


def _least_share(successes: int, count: int) -> float:
    """The lower end of Clopper and Pearson's interval, found by bisection."""
    log_ways = {
        hits: lgamma(count + 1) - lgamma(hits + 1) - lgamma(count - hits + 1)
        for hits in range(successes, count + 1)
    }
    low, high = 0.0, 1.0
    for _ in range(40):
        share = (low + high) / 2
        chance_of_as_many = sum(
            exp(ways + hits * log(share) + (count - hits) * log(1 - share))
            for hits, ways in log_ways.items()
        )
        low, high = (share, high) if chance_of_as_many < SIGNIFICANCE / 2 else (low, share)
    return low
