import pytest

from koax.client.screens.map.scene import MapScene
from koax.core.journey.rest import Rest
from tests.client.playing import press


def hurt(journey):
    journey.party.wound(1)
    journey.party.heroes[0].health = 1


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("recover", (True, 1, ())),
        ("mend:1", (False, 0, ())),
        ("stay_up", (False, 1, ("brawny",))),
    ],
)
def test_a_rest_gives_health_or_mends_a_wound_or_pays_its_prize(at, device, key, expected):
    player, journey = at(Rest("wrestle"), device, hurt)
    frog, mage = journey.party.heroes[:2]
    press(player, key)
    assert (frog.health > frog.max_health // 3, mage.wounds, mage.marks) == expected
    assert isinstance(player.scene, MapScene)
