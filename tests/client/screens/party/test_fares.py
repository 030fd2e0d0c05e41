from koax.core.journey.charon import AtCharon
from tests.client.playing import arrive, press
from tests.client.screens.party.situations import kill


def test_a_fare_is_paid_at_the_jetty_once_the_party_has_the_coins(at, device):
    player, journey = at(AtCharon(), device)
    journey.party.save_living()
    kill(player.home.session.game, 1)
    journey.party.revive_fallen()
    fare = journey.content.tuning.revival.fare
    for coins, enabled in ((fare - 1, []), (fare, ["fare:1"])):
        journey.coins = coins
        arrive(player, AtCharon())
        player.scene.refresh()
        player.settle()
        assert (player.keys("fare:"), player.keys("fare:", enabled=True)) == (["fare:1"], enabled)
    press(player, "fare:1")
    assert (journey.coins, journey.party.heroes[1].marks, player.keys("fare:")) == (0, (), [])
