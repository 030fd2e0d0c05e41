import pytest

from tests.client.playing import arrive, set_out


@pytest.fixture
def at(open_koax):
    """A player, and a journey that stands in a phase. `prepare` may change the journey first."""

    def start(phase, device="mouse", prepare=lambda journey: None):
        player = open_koax(device=device, size=(640, 360))
        journey = set_out(player)
        prepare(journey)
        arrive(player, phase)
        return player, journey

    return start
