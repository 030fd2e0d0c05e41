"""The game in real Chromium. The tests that are not `long` take under a minute together."""

import shutil

import pytest

from koax.content import load_content
from koax.storage.replay import verify
from tests.client.past import recording
from tests.client.playing import tilting_mod
from tests.content.modding import EMBER, folder, write_zip
from tests.gallery.menus import EXAMPLE_MOD
from tests.net.harness import verified

pytestmark = pytest.mark.browser

SCENES = {"duel": "DuelScene", "skirmish": "SkirmishScene", "hunt": "HuntScene"}
DEVICES = ("mouse", "keys", "touch")


def plainest(kind):
    content = load_content()
    fights = content.encounters_at(content.crossing[0].id, "fight", kind)
    return min(fights, key=lambda each: len(each.enemy_ids)).id


def make_fights_short(tab, folder):
    """With a mod from a chosen file, and one fight of each kind waiting in Practice."""
    tab.run(f"home.store.profile.met.encounters = {[*map(plainest, SCENES)]}; hear_the_story()")
    tab.settle()
    tab.choose("mods")
    tab.give_file("add", tilting_mod(folder, hero_health=900, enemy_health=1))
    tab.choose("switch", "back")
    assert tab.ask("[*home.content().mods]") == ["tilted"]


def win_from_the_title(tab, kind):
    assert tab.scene == "TitleScene"
    tab.choose("practice", f"entry:{plainest(kind)}", "fight")
    assert SCENES[kind] in tab.play_until(lambda: tab.scene == "ResultScene")
    assert tab.ask("home.session.game.won")
    tab.choose("menu")


def test_each_kind_of_fight_is_won_and_its_replay_verifies_on_the_desktop(tab, tmp_path):
    make_fights_short(tab, tmp_path)
    for kind, tab.device in zip(SCENES, DEVICES, strict=True):
        win_from_the_title(tab, kind)
    tab.choose("records", "tab:replays")
    assert verified(tab.take_file("export", tmp_path))


@pytest.mark.long
@pytest.mark.parametrize("device", DEVICES)
def test_one_device_plays_every_kind_of_fight(tab, tmp_path, device):
    make_fights_short(tab, tmp_path)
    tab.device = device
    for kind in SCENES:
        win_from_the_title(tab, kind)
        tab.choose("records", "tab:replays")
        assert verified(tab.take_file("export", tmp_path))
        tab.choose("ok", "back")


@pytest.mark.long
def test_the_desktops_replays_verify_and_play_in_the_browser(tab, tmp_path):
    tab.run("from koax.storage.replay import Replay, verify")
    for fight in (*SCENES, None):
        data = recording(fight).to_bytes()
        checksum = tab.ask(f"str(verify(Replay.from_bytes({data!r})).checksum())")
        assert checksum == str(verify(recording(fight)).checksum())
    (path := tmp_path / "duel.koax").write_bytes(recording("duel").to_bytes())
    tab.give_file("import", path)
    assert tab.scene == "ReplayScene"


@pytest.mark.long
def test_mods_that_are_chosen_or_dropped_survive_a_reload_with_their_art(tab, tmp_path):
    tab.choose("mods")
    tab.give_file("add", shutil.make_archive(tmp_path / "snail_post", "zip", EXAMPLE_MOD))
    tab.choose("switch")
    files = {"mod.json": {"id": "bees", "version": "1"}, "cards/a.json": {"cards": [EMBER]}}
    tab.drop(folder(tmp_path / "My Bees", files))
    tab.choose("switch")
    assert tab.ask("'ember_spit' in home.content().cards")
    tab.drop(write_zip(tmp_path / "bees-2.zip", {"mod.json": {"id": "bees", "version": "2"}}))
    tab.choose("yes")
    assert tab.reload().ask("[path.name for path in home.mods]") == ["bees-2.zip", "snail_post.zip"]
    assert tab.ask("[*home.content().mods]") == ["bees", "snail_post"]
    source = "home.app.canvas.library.source('figures', {!r})".format
    assert tab.ask(f"{source('courier')} != {source('unknown')}")


@pytest.mark.long
def test_a_hidden_tab_pauses_a_hunt(tab):
    tab.run("from koax import Setup; home.start(Setup('reeds', fight='hunt'))")
    tab.play_until(lambda: tab.ask("home.session.game.tick") > 10)
    tab.set_hidden(True)
    tick = tab.ask("home.session.game.tick")
    tab.page.wait_for_timeout(500)  # The page paces itself meanwhile.
    tab.set_hidden(False)
    tab.step(10)
    assert tab.scene == "PauseScene" and tab.ask("home.session.game.tick") == tick
