"""Exporting, and opening chosen or dropped files."""

import shutil

import pygame

from koax.client.platform.files import ChosenFile
from koax.client.screens.replay.scene import ReplayScene
from koax.storage.paths import downloads_folder, mods_folder
from tests.client.past import recording
from tests.client.playing import set_out
from tests.gallery.menus import EXAMPLE_MOD


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.settle()


def test_a_journey_is_exported_and_continued_elsewhere(open_koax, tmp_path, monkeypatch, device):
    player = open_koax(device=device)
    set_out(player, "reeds")
    checksum, player.app.settings.music_volume = player.home.session.game.checksum(), 15
    player.home.show_menu()
    for key in ("export", "ok", "export"):
        player.settle()
        player.choose(key)
    exports = downloads_folder()
    assert len([*exports.iterdir()]) == 2 and player.sees(str(exports))

    monkeypatch.setenv("KOAX_HOME", str(tmp_path / "elsewhere"))
    shutil.copytree(exports, downloads_folder())
    player = open_koax(device=device)
    for outcome in ("Saves: 1", "here already"):
        player.choose("import")
        assert player.faults() == []
        player.choose("file:0")
        player.choose("yes")
        assert player.sees(outcome)
        player.choose("ok")
    player.choose("continue")
    assert player.home.session.game.checksum() == checksum
    assert player.app.settings.music_volume == 15


def test_a_mod_is_added_from_a_zip_or_a_folder_and_never_over_another(open_koax, tmp_path):
    player = open_koax()
    drop(player, shutil.make_archive(tmp_path / "v1", "zip", EXAMPLE_MOD.parent, "snail_post"))
    player.choose("switch")
    assert "snail_post" in player.home.content().mods
    newer = shutil.copytree(EXAMPLE_MOD, tmp_path / "snail_post")
    (newer / "NEWS.txt").write_text("Faster snails.")
    drop(player, newer)
    player.choose("yes")
    drop(player, newer)
    assert sorted(each.name for each in mods_folder().iterdir()) == ["snail_post"]
    assert (mods_folder().parent / "old_mods" / "v1-1" / "v1.zip").exists()
    assert (mods_folder() / "snail_post" / "NEWS.txt").exists()


def test_a_platforms_own_chooser_opens_a_replay(open_koax):
    player, asked = open_koax(), []
    player.app.backend.files.choose = lambda _suffixes, then: asked.append(then) or True
    player.choose("import")
    asked[0](ChosenFile("fight.koax", recording("duel").to_bytes()))
    assert isinstance(player.scene, ReplayScene)


def test_a_file_that_cannot_be_used_is_explained(open_koax, tmp_path):
    player = open_koax()
    for name in ("a.koaxdata", "a.koax", "a.json", "a.zip", "a.png"):
        (tmp_path / name).write_bytes(b"\xff nonsense")
        drop(player, tmp_path / name)
        assert player.sees("Nothing has been changed") and player.faults() == []
        player.choose("ok")
    assert not [*mods_folder().glob("*")]
    set_out(player, "reeds")
    drop(player, EXAMPLE_MOD)
    assert player.sees("Go back to the main menu") and not [*mods_folder().glob("*")]


def test_a_path_can_be_typed_as_in_a_shell(open_koax, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "my mods" / "old").mkdir(parents=True)
    player = open_koax()
    player.choose("import")
    for typed, folder in (("'~/my mods/old'", "my mods/old"), ("..", "my mods")):
        player.widget("path").edit(typed)
        player.choose("done")
        assert player.widget("path").value == str(tmp_path / folder)


def test_a_wrong_path_leaves_the_chooser_open_to_be_corrected(open_koax, tmp_path):
    (tmp_path / "bees.json").write_text("{}")
    player = open_koax(device="keyboard")
    for key in ("import", "path"):
        player.choose(key)
    player.scene.on_select_all()
    player.type(str(tmp_path / "bees"))
    player.choose("done")
    assert player.sees("There is no such file") and player.faults() == []
    for key in ("ok", "path"):
        player.choose(key)
    player.type(".json")
    player.choose("done")
    assert (mods_folder() / "bees.json").exists()
