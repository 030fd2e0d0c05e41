import pytest

from koax.lab.benchmarks.net import measure


@pytest.mark.long
def test_the_benchmarks_crowd_keeps_its_hunts_running():
    rollback, served, *_ = measure(rooms=3, seconds=2)
    assert rollback.value > 0
    assert served.value > 50
