"""From the menu to each end, through the real client, by keys and clicks alone."""

import pytest

from koax.client.screens.map.scene import MapScene
from koax.client.screens.title.scene import TitleScene
from koax.client.screens.victory.scene import VictoryScene
from koax.client.screens.wipe.scene import WipeScene
from tests.client.playing import play_until, tilting_mod

ALL_BUT_THE_MOUSE = [pytest.param(each, marks=pytest.mark.long) for each in ("keyboard", "gamepad")]


def begin(open_koax, mod, device):
    player = open_koax("reeds", mods=[mod], device=device, size=(640, 360))
    player.app.settings.animation_speed = 400
    player.choose("new")
    player.choose("start")
    return player


def up(kind):
    return lambda scene: isinstance(scene, kind)


@pytest.mark.parametrize("device", ["mouse", *ALL_BUT_THE_MOUSE])
def test_from_the_menu_to_victory_and_on(open_koax, tmp_path, device):
    player = begin(open_koax, tilting_mod(tmp_path, hero_health=900, enemy_health=1), device)
    seen = play_until(player, up(VictoryScene))
    assert {"DuelScene", "SkirmishScene", "HuntScene", "RewardScene", "MapEventScene"} <= set(seen)
    game = player.home.session.game
    assert game.won
    assert player.sees("Congratulations")

    play_until(player, lambda _: player.keys("endless"))
    assert len(player.home.store.profile.kept) == 1
    player.step()
    assert player.scene.focus_key == "menu"
    player.choose("endless")
    play_until(player, up(MapScene))
    assert player.sees("Endless map 1")


def test_from_the_menu_to_defeat_and_back_to_the_map(open_koax, tmp_path, device):
    player = begin(open_koax, tilting_mod(tmp_path, hero_health=1, enemy_health=900), device)
    play_until(player, up(WipeScene))
    game = player.home.session.game
    assert (game.wipes, game.won) == (1, False)
    assert player.sees("Game over")
    first_party_began = game.party.started_at

    play_until(player, up(MapScene))
    assert game.journey.path == (0,)
    assert game.party.started_at > first_party_began
    player.choose("bar:pause")
    player.choose("menu")
    assert isinstance(player.scene, TitleScene)
