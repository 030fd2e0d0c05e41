import shutil
from pathlib import Path

import pytest

from koax.client.screens.mods.scene import KINDS
from koax.core import content_kinds

EXAMPLE = Path(__file__).parents[4] / "examples" / "snail_post"
BROKEN = '{"cards": [{"id": "dud", "name": "Dud", "die": "d7"}]}'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "home" / "mods").mkdir(parents=True)
    return tmp_path / "home" / "mods"


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_mod_is_switched_on_without_a_mouse(open_koax, folder, device):
    (folder / "puddles.json").write_text("{}")
    player = open_koax(device=device)
    player.choose("mods")
    player.choose("switch")
    assert player.home.store.profile.enabled_mods == ("puddles",)


def test_a_mod_is_switched_on_with_its_art_stays_on_and_is_switched_off(open_koax, folder):
    shutil.copytree(EXAMPLE, folder / "snail_post")
    player = open_koax(text_size=130)
    stand_in = player.app.canvas.library.source("figures", "courier")
    player.choose("mods")
    assert player.sees("No problems.") and player.sees("Heroes: 1")
    player.choose("switch")
    assert player.faults() == []
    player = open_koax()
    player.choose("new")
    assert "class:courier" in player.keys("class:")
    assert player.app.canvas.library.source("figures", "courier") != stand_in
    for key in ("back", "mods", "switch", "back", "new"):
        player.choose(key)
    assert "class:courier" not in player.keys("class:")
    assert player.app.canvas.library.source("figures", "courier") == stand_in


@pytest.mark.parametrize("text_size", [100, 130])
def test_it_names_the_folder_and_a_broken_mod_cannot_be_switched_on(open_koax, folder, text_size):
    player = open_koax(text_size=text_size)
    player.choose("mods")
    assert player.sees("No mods yet") and player.faults() == []
    assert str(folder) in player.widget("folder").paragraphs
    (folder / f"{'W' * 60}.json").write_text(BROKEN)
    player.choose("look")
    assert player.sees("d7") and player.faults() == []
    player.choose("switch")
    assert player.home.store.profile.enabled_mods == ()


def test_a_mod_that_breaks_while_it_is_on_does_not_lock_the_player_out(open_koax, folder):
    (folder / "dud.json").write_text("{}")
    player = open_koax()
    player.choose("mods")
    player.choose("switch")
    (folder / "dud.json").write_text(BROKEN)
    player = open_koax()
    player.choose("new")
    assert player.sees("A mod is broken")
    for key in ("mods", "switch", "back", "new", "start"):
        player.choose(key)
    assert player.home.session.game.content.mods == ()


def test_a_mod_may_build_on_one_that_is_switched_on_before_it(open_koax, folder):
    shutil.copytree(EXAMPLE, folder / "snail_post")
    sequel = (
        '{"enemies": [{"id": "spam", "name": "Spam", "health": 9, "cards": ["express_delivery"]}]}'
    )
    (folder / "spam.json").write_text(sequel)
    player = open_koax()
    player.choose("mods")
    player.choose("entry:spam.json")
    assert player.widget("switch").disabled
    for key in ("entry:snail_post", "switch", "entry:spam.json", "switch"):
        player.choose(key)
    assert player.home.content().mods == ("snail_post", "spam")


def test_every_kind_of_content_has_a_name_to_be_counted_under():
    assert set(KINDS) == {*content_kinds.KINDS, "art"}
