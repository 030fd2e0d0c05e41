from random import Random

import pytest

from koax.lab.estimates import Differences, chance_of_split, difference_in_wins, rate


def test_a_rate_has_wilsons_interval():
    estimate = rate(81, 263)
    assert (estimate.low, estimate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_no_wins_in_a_few_runs_is_not_certainty():
    assert rate(0, 10).low == 0
    assert rate(0, 10).high > 0.25


def test_a_few_pairs_that_agree_are_not_certainty():
    assert Differences.of(0, 0, 0).mean().high > 0.3


def test_the_interval_of_a_paired_difference_holds_the_truth_19_times_in_20():
    random = Random(0)
    samples = (random.choices((-1, 0, 1), (10, 70, 20), k=60) for _ in range(2000))
    estimates = [Differences.of(*sample).mean() for sample in samples]
    assert 0.93 < sum(each.low <= 0.1 <= each.high for each in estimates) / 2000 < 0.97


def test_sums_add_up_in_any_order():
    assert Differences.of(3) + Differences.of(-1, 2) == Differences.of(2, 3, -1)


@pytest.mark.parametrize(("split", "chance"), [((0, 0), 1), ((5, 5), 1), ((1, 9), 22 / 1024)])
def test_the_chance_of_a_split_is_the_exact_binomial_one(split, chance):
    assert chance_of_split(*split) == pytest.approx(chance)


@pytest.mark.parametrize("agreed", [0, 30, 5000])
def test_the_interval_of_a_comparison_agrees_with_its_test(agreed):
    for only_a in (0, 1, 2, 7, 16):
        for only_b in range(35):
            found = difference_in_wins(only_a, only_b, only_a + only_b + agreed)
            assert (found.low > 0 or found.high < 0) == (chance_of_split(only_a, only_b) < 0.05)
