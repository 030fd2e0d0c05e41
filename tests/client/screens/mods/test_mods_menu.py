import gc
import json
import shutil
import weakref
from pathlib import Path

import pytest

from koax.client.screens.mods.report_text import KINDS
from koax.core import content_kinds
from tests.content.modding import write_zip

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


def write(folder, name, /, **manifest):
    (path := folder / f"{name}.json").write_text(json.dumps(manifest))
    return path


def drop(player, path):
    player.app.on_file_dropped(path)
    player.settle()


def test_what_a_mod_requires_is_asked_for_and_goes_on_and_off_with_it(open_koax, folder, tmp_path):
    player = open_koax()
    drop(player, write(tmp_path, "a", name="Sequel", author="Ann", requires=["bees"]))
    assert player.sees("By Ann") and player.sees("Add these mods first: bees")
    assert player.widget("switch").disabled
    drop(player, write(tmp_path, "z", id="bees"))
    player.choose("entry:a.json")
    player.choose("switch")
    assert player.home.content().mods == ("bees", "a")
    player.choose("entry:z.json")
    player.choose("switch")
    assert player.home.store.profile.enabled_mods == ()


def test_mods_in_a_circle_are_told_so(open_koax, folder):
    write(folder, "a", requires=["b"]), write(folder, "b", requires=["a"])
    player = open_koax()
    player.choose("mods")
    assert player.sees("neither can be first") and player.widget("switch").disabled


def test_a_collision_is_shown_before_the_second_mod_is_switched_on(open_koax, folder):
    for name, value in (("a", 1), ("b", 2)):
        write(folder, name, cards=[{"patch": "fireball", "value": value}])
    player = open_koax()
    for key in ("mods", "switch", "entry:b.json"):
        player.choose(key)
    assert player.sees("“b” overrides “a”") and player.sees("It changes:")


def test_a_newer_version_is_asked_about_stays_on_and_the_old_is_kept(open_koax, folder, tmp_path):
    old = write(folder, "bees", id="bees", version="1")
    new = write_zip(tmp_path / "bees-2.zip", {"mod.json": {"id": "bees", "version": "2"}})
    player = open_koax()
    player.choose("mods")
    player.choose("switch")
    drop(player, new)
    assert player.sees("“bees 1”") and player.sees("“bees 2”") and list(folder.iterdir()) == [old]
    player.choose("yes")
    assert [path.read_bytes() for path in player.home.mods] == [new.read_bytes()]
    player.choose("remove")
    player.choose("yes")
    assert player.sees("No mods yet") and player.home.store.profile.enabled_mods == ()
    kept = sorted(path.name for path in folder.parent.glob("old_mods/*/*"))
    assert kept == ["bees-2.zip", "bees.json"]


def test_the_art_of_a_zip_is_drawn(open_koax, tmp_path):
    player = open_koax()
    stand_in = player.app.canvas.library.source("figures", "courier")
    drop(player, Path(shutil.make_archive(tmp_path / "snail_post", "zip", EXAMPLE)))
    player.choose("switch")
    assert player.app.canvas.library.source("figures", "courier") != stand_in


def test_a_browser_names_no_folder_and_says_what_removing_does(open_koax, folder, monkeypatch):
    write(folder, "bees", id="bees")
    player = open_koax(text_size=130)
    monkeypatch.setattr(player.app.backend, "page_address", lambda: "http://localhost/")
    player.choose("mods")
    assert not player.keys("folder") and not player.keys("look") and player.keys("add")
    assert player.faults() == []
    player.choose("remove")
    assert player.sees("add its file again") and not player.sees("old_mods")


def test_the_content_that_was_checked_is_freed_when_the_screen_closes(open_koax, folder):
    write(folder, "bees", id="bees")
    player = open_koax()
    player.choose("mods")
    checked = weakref.ref(player.scene.pages["mods"]._mods["bees.json"].content)
    player.choose("back")
    player.wait(1)
    gc.collect()
    assert checked() is None
