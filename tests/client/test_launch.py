import os
import subprocess
import sys

import pygame
import pytest

from koax.client.app.launch import CannotPlay, play
from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.result.scene import ResultScene
from koax.client.screens.title.scene import TitleScene
from koax.storage.paths import home_folder
from koax.storage.store import Store
from tests.client.playing import play_screen, play_until, set_out

BROKEN = '{"cards": [{"id": "dud", "name": "Dud", "die": "d7"}]}'
DIARY = b"Dear diary, " * 500


def test_a_broken_mod_is_named_before_any_window_opens(tmp_path):
    (tmp_path / "dud.json").write_text(BROKEN)
    with pytest.raises(CannotPlay, match=r"dud\.json.*die"):
        play(mods=[tmp_path / "dud.json"])


def test_a_mod_that_breaks_later_gets_a_message_and_the_menu_stays(open_koax, tmp_path):
    mod = tmp_path / "dud.json"
    mod.write_text("{}")
    player = open_koax(mods=[mod])
    mod.write_text(BROKEN)
    player.choose("new")
    assert player.sees("dud.json")
    player.choose("ok")
    assert isinstance(player.scene, TitleScene)


def test_a_save_whose_mod_is_missing_names_it_and_is_left_alone(open_koax, tmp_path):
    mod = tmp_path / "puddles.json"
    mod.write_text('{"tuning": [{"id": "rules", "starting_coins": 1}]}')
    player = open_koax(mods=[mod])
    set_out(player)
    checksum = player.home.session.game.checksum()
    player = open_koax()
    player.choose("continue")
    assert player.sees("puddles")
    player = open_koax(mods=[mod])
    player.choose("continue")
    assert player.home.session.game.checksum() == checksum


def test_a_second_window_says_why_it_stops(open_koax, tmp_path):
    with Store.open(tmp_path / "home"):
        player = open_koax()
    assert player.sees("Koax cannot start")


def files():
    return {path.name: path.read_bytes() for path in home_folder().glob("koax*")}


def test_after_damage_the_player_takes_the_backup_or_quits_and_changes_nothing(open_koax, device):
    player = open_koax()
    set_out(player)
    checksum = player.home.session.game.checksum()
    player.home.show_menu()
    player.home.close()
    (home_folder() / "koax.db").write_bytes(DIARY)
    before = files()

    player = open_koax(device=device, text_size=130)
    assert player.sees("koax.damaged-1.db") and player.sees("koax.backup.db")
    assert player.faults() == []
    player.choose("quit")
    assert files() == before

    player = open_koax(device=device)
    player.choose("recover")
    player.choose("continue")
    assert player.home.session.game.checksum() == checksum
    assert (home_folder() / "koax.damaged-1.db").read_bytes() == DIARY


def test_with_no_good_backup_the_player_may_start_afresh(open_koax):
    open_koax().home.close()
    for name in files():
        (home_folder() / name).write_bytes(DIARY)
    player = open_koax()
    assert player.sees("no good backup")
    player.choose("recover")
    assert isinstance(player.scene, TitleScene)


def test_closing_the_window_in_a_fight_loses_nothing(open_koax):
    player = open_koax()
    set_out(player)
    play_until(player, lambda scene: isinstance(scene, DuelScene))
    for _ in range(2):
        play_screen(player)
    session = player.home.session
    player.post(pygame.QUIT)
    assert not player.app.running

    player = open_koax()
    player.choose("continue")
    assert isinstance(player.scene, DuelScene)
    assert player.home.session.game.checksum() == session.game.checksum()
    assert player.home.session.seconds >= session.seconds > 0


def test_a_single_fight_ends_in_its_result_and_can_be_played_again(open_koax):
    player = open_koax("reeds", "duel")
    player.app.settings.animation_speed = 400
    play_until(player, lambda scene: isinstance(scene, ResultScene))
    assert player.sees("Victory!" if player.home.session.game.won else "Defeat")
    assert player.faults() == []
    player.choose("same")
    assert isinstance(player.scene, DuelScene)
    assert player.home.session.game.setup.seed == "reeds"
    assert player.home.store.saves.autosave() is None


def test_the_menu_waits_for_no_scene_of_the_game():
    code = "import sys, koax.client.app.launch; print(*sys.modules)"
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    modules = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert "koax.client.screens.title.scene" in modules
    assert "koax.client.screens.common.game_scene" not in modules


def test_with_no_sound_device_a_fight_is_played_to_its_end(open_koax, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    pygame.mixer.quit()
    player = open_koax("reeds", "duel")
    player.app.settings.animation_speed = 400
    play_until(player, lambda scene: isinstance(scene, ResultScene))
    assert pygame.mixer.get_init() is None
