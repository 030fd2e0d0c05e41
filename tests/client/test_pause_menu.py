"""What a paused fight lets the player look at."""

import pytest

from koax.client.screens.history.scene import HistoryScene
from koax.client.screens.party.scene import PartyScene
from koax.client.screens.pause.scene import PauseScene
from koax.client.ui.input.actions import Action
from tests.client.playing import skip_to_the_fight


def paused(open_koax, fight, **options):
    player = open_koax("reeds", fight, **options)
    skip_to_the_fight(player)
    player.wait(0.4)
    player.act(Action.PAUSE)
    return player


@pytest.mark.parametrize(
    ("fight", "device"), [("duel", "mouse"), ("skirmish", "keyboard"), ("hunt", "gamepad")]
)
def test_the_party_and_its_history_open_from_the_pause_menu(open_koax, fight, device):
    player = paused(open_koax, fight, device=device, text_size=130)
    checksum = player.home.session.game.checksum()
    assert player.faults() == []
    for key, screen in (("party", PartyScene), ("history", HistoryScene)):
        player.choose(key)
        assert isinstance(player.scene, screen)
        player.choose("back")
        assert isinstance(player.scene, PauseScene)
    assert player.home.session.game.checksum() == checksum


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_hunts_tooltips_are_read_with_no_mouse_while_time_stands_still(open_koax, device):
    player = paused(open_koax, "salamander", device=device)
    hunt = player.home.session.game.battle
    tick = hunt.tick
    player.choose("survey")
    assert player.faults() == []
    explained = set(player.keys()) - {"back"}
    assert explained >= {"beast", "window", "hero", "strike", "card:0", "card:3", "swap"}
    for key in sorted(explained):
        player.navigate(key)
        player.wait(0.5)
        assert player.app.controls.explained is player.widget(key)
    player.navigate("window")
    player.wait(0.5)
    assert player.sees("any element sticks")
    player.act(Action.BACK)
    assert hunt.tick == tick
    player.choose("resume")
    player.wait(4)  # Longer than what is left of the countdown.
    assert hunt.tick > tick
