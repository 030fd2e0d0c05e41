import pytest

from koax.client.screens.map.scene import MapScene
from koax.core.journey.rest import Rest
from tests.client.playing import press


@pytest.mark.parametrize(("key", "wounds", "healed"), [("recover", 1, True), ("mend:1", 0, False)])
def test_a_rest_gives_health_or_mends_a_wound(at, device, key, wounds, healed):
    player, journey = at(Rest(), device, lambda journey: journey.party.wound(1))
    mage = journey.party.heroes[1]
    before = mage.health
    press(player, key)
    assert (mage.wounds, mage.health > before) == (wounds, healed)
    assert isinstance(player.scene, MapScene)
