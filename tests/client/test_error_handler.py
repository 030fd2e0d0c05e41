"""Real bugs, planted in the rules and in the scenes."""

import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from koax.cli.app import app as command_line
from koax.client.app.error_handler import ErrorHandler
from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.map.scene import MapScene
from koax.core.duel.duel import Duel
from koax.core.hunt.hunt import Hunt
from koax.storage.paths import home_folder
from koax.storage.profile_tracker import ProfileTracker
from koax.storage.replay import Replay, verify
from tests.client.playing import play_screen, play_until, set_out, skip_to_the_fight
from tests.platforms import full_disk, posix_only


def plant(monkeypatch, kind, method, when=lambda self: True):
    """The method does all its work, and fails before its caller has done the rest."""
    original = getattr(kind, method)

    def buggy(self, *arguments):
        result = original(self, *arguments)
        return 1 // 0 if when(self) else result

    monkeypatch.setattr(kind, method, buggy)


def guarded(player):
    rescue = ErrorHandler(player.app)
    rescue.home = player.home
    return rescue


def in_a_duel(open_koax):
    player = open_koax(text_size=130)
    set_out(player)
    play_until(player, lambda scene: isinstance(scene, DuelScene))
    play_screen(player)
    return player, player.home.session.game.checksum()


def report():
    (folder,) = (home_folder() / "reports").iterdir()
    return folder


def continued(player):
    player.settle()
    player.choose("menu")
    player.choose("continue")
    return player.home.session.game.checksum()


def verified_on_the_command_line():
    return CliRunner().invoke(command_line, ["replay", str(report() / "replay.koax"), "--verify"])


def test_a_bug_in_the_rules_saves_the_state_before_it_and_a_replay_that_meets_it_again(
    open_koax, monkeypatch, capsys
):
    player, sound = in_a_duel(open_koax)
    duel = player.home.session.game.battle
    with monkeypatch.context() as bug:
        plant(bug, Duel, "apply", when=lambda self: self is duel)
        with guarded(player):
            play_screen(player)
    assert player.sees(str(report())) and player.sees("Your journey is saved")
    assert player.faults() == []
    assert str(report()) in capsys.readouterr().err
    text = (report() / "report.txt").read_text("utf-8")
    assert all(word in text for word in ("ZeroDivision", "in buggy", "python: ", "DuelScene"))

    with monkeypatch.context() as bug:
        plant(bug, Duel, "apply", when=lambda self: self.tick == duel.tick)
        again = verified_on_the_command_line()
    assert again.exit_code == 1 and "in buggy" in again.output and "PlayCard" in again.output
    assert "does not fail now" in verified_on_the_command_line().output

    assert continued(player) == sound
    play_screen(player)
    session = player.home.session
    assert verify(session.playthrough.recorder.replay()).checksum() == session.game.checksum()
    assert session.game.checksum() != sound


def test_a_bug_in_a_run_of_ticks_is_met_again_at_that_very_tick(open_koax, monkeypatch):
    player = open_koax("reeds", "salamander")
    assert isinstance(player.scene, HuntScene)
    skip_to_the_fight(player)
    plant(monkeypatch, Hunt, "apply", when=lambda self: self.tick == 27)
    with guarded(player):
        player.wait(5)
    assert player.sees("Something went wrong") and not player.sees("journey is saved")
    assert "(tick 27): Tick(seat=0) fails (ZeroDivision" in verified_on_the_command_line().output


def test_a_bug_in_a_scene_saves_the_journey_and_play_goes_on(open_koax, monkeypatch):
    player, sound = in_a_duel(open_koax)
    with monkeypatch.context() as bug:
        plant(bug, DuelScene, "draw")
        plant(bug, DuelScene, "leave")
        with guarded(player):
            player.app.step(0.1)
    assert player.sees(str(report()))
    assert verify(Replay.read(report() / "replay.koax")).checksum() == sound
    assert continued(player) == sound
    assert isinstance(player.scene, DuelScene)


def test_a_bug_in_the_profile_leaves_it_and_the_journey_as_they_were(open_koax, monkeypatch):
    player = open_koax()
    set_out(player)
    play_until(player, lambda scene: isinstance(scene, MapScene))
    sound = player.home.session.game.checksum()
    with monkeypatch.context() as bug:
        plant(bug, ProfileTracker, "follow")
        with guarded(player):
            play_screen(player)
    assert continued(player) == sound
    assert player.home.store.profile.met.encounters == []


@posix_only
def test_on_a_full_disk_the_player_is_not_told_that_all_is_saved(open_koax, monkeypatch, capsys):
    player, _ = in_a_duel(open_koax)
    plant(monkeypatch, DuelScene, "draw")
    with full_disk(), guarded(player):
        player.app.step(0.1)
    assert player.sees("could not be saved") and player.sees("No report could be written")
    assert not player.sees("Your journey is saved")
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [[], ["--fight", "duel"]])
def test_if_the_window_cannot_be_drawn_the_terminal_tells_where_the_report_is(
    tmp_path, monkeypatch, arguments
):
    program = (
        "import koax.cli, koax.client.kit as k; k.App.draw = lambda _: 1 // 0; koax.cli.main()"
    )
    monkeypatch.setenv("KOAX_HOME", str(tmp_path))
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-c", program, *arguments]
    ended = subprocess.run(command, env=environment, capture_output=True, timeout=120)
    assert ended.returncode == 1 and report().name.encode() in ended.stderr
    assert (report() / "replay.koax").exists() == bool(arguments)
