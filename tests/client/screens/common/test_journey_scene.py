import pytest

from koax.client.screens.map.scene import MapScene
from koax.client.screens.pause.scene import PauseScene
from koax.client.screens.result.scene import ResultScene
from koax.client.ui.input.actions import Action
from koax.core.journey.commands import Choose, Travel
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Reward
from koax.core.journey.shop import Shop, Ware
from koax.core.journey.travel import ChoosingPath
from koax.core.journey.wipe_and_victory import Ended
from tests.client.playing import arrive, press, set_out

REWARD = Reward(("hailstorm", "hemlock", "storm_cloud"), upgrade=True, coins=25)
SHOP = Shop(
    (Ware("cards", "hemlock"), Ware("equipment", "umbrella"), Ware("mana_dice", "pearl_die"))
)


def rich(journey):
    journey.coins = 500


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_one_key_pauses_and_resumes(at, device):
    player, _ = at(ChoosingPath(), device)
    player.act(Action.PAUSE)
    assert isinstance(player.scene, PauseScene)
    player.act(Action.PAUSE)
    assert isinstance(player.scene, MapScene)


def test_abandoning_asks_first_and_leaves_nothing_to_continue(at, device):
    player, journey = at(ChoosingPath(), device)
    press(player, "bar:pause", "abandon", "no")
    assert not journey.over
    press(player, "abandon", "yes")
    assert isinstance(player.scene, ResultScene)
    press(player, "menu")
    assert player.keys("continue") == []


def test_a_watcher_or_a_guest_decides_nothing(at):
    player, _ = at(ChoosingPath(), prepare=rich)
    session = player.home.session
    for session.watching, session.seat in ((True, 0), (False, 1)):
        for phase in (ChoosingPath(), REWARD, SHOP, Rest(), AtMapEvent("heracles_inn")):
            arrive(player, phase)
            deciding = [
                key
                for prefix in ("node", "card", "upgrade", "coins", "ware", "choice", "leave")
                for key in player.keys(prefix, enabled=True)
            ]
            assert deciding == []


def test_the_screens_follow_decisions_made_elsewhere(at):
    player, journey = at(AtMapEvent("heracles_inn"))
    session = player.home.session

    def elsewhere(command):
        session.watching = False
        session.send(command)
        session.watching = True
        player.wait(5)

    elsewhere(Choose(1))
    assert isinstance(player.scene, MapScene)
    elsewhere(Travel(journey.node.exits[0]))
    assert player.scene.battle is journey.battle


@pytest.mark.parametrize("text_size", [130, pytest.param(100, marks=pytest.mark.long)])
def test_every_event_and_ending_fits(open_koax, text_size):
    player = open_koax(text_size=text_size)
    journey = set_out(player)
    journey.coins, faults = 0, []
    for event in journey.content.events:
        arrive(player, AtMapEvent(event))
        faults += player.faults()
    for ending in journey.content.endings:
        journey.ending = ending
        arrive(player, Ended())
        faults += player.faults()
    assert faults == []
