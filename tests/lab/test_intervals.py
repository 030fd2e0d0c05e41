from random import Random

import pytest

from koax.lab.estimates import rate
from koax.lab.intervals import mean, ratio, share


def test_a_mean_has_students_interval():
    found = mean(range(1, 11))
    assert (found.low, found.value, found.high) == pytest.approx((3.334, 5.5, 7.666), abs=0.01)


def test_one_group_gives_no_interval():
    assert ratio([(3, 4), (0, 0)]) is None


def test_a_share_covers_the_truth_when_trials_come_in_like_groups():
    random, covered = Random(1), 0
    for _ in range(400):
        found = share((10 * (random.random() < 0.4), 10) for _ in range(40))
        covered += found.low < 0.4 < found.high
    assert covered > 0.92 * 400


def test_a_share_with_no_successes_is_not_certain():
    assert share([(0, 5), (0, 5)]) == rate(0, 10)
