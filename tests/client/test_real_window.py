"""The `koax` command in a real window on a virtual X screen, with real key presses."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from koax.storage.playthrough import Playthrough
from koax.storage.settings import Settings, save_settings
from koax.storage.store import Store

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

# The command itself, but for telling the test what it has accepted.
KOAX = """
from koax.cli import main
from koax.storage.playthrough import Playthrough

apply = Playthrough.apply

def apply_and_tell(self, command):
    events = apply(self, command)
    print(type(command).__name__, self.game.checksum(), flush=True)
    return events

Playthrough.apply = apply_and_tell
main()
"""
PATIENCE = 300


@pytest.fixture
def display():
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


def test_enter_alone_sets_out_and_duels_and_killing_the_window_loses_nothing(display, tmp_path):
    home, told = tmp_path / "home", tmp_path / "told.txt"
    save_settings(Settings(animation_speed=400, lessons_done=["duel"]), home / "settings.json")
    environment = os.environ | {
        "DISPLAY": display,
        "KOAX_HOME": str(home),
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
    }
    command = [sys.executable, "-c", KOAX, "--seed", "reeds", "--lang", "en"]
    with told.open("w") as out, subprocess.Popen(command, env=environment, stdout=out) as game:
        try:
            for _ in range(PATIENCE):
                if "PlayCard" in told.read_text() or game.poll() is not None:
                    break
                press = ["xdotool", "mousemove", "5", "5", "key", "Return"]
                subprocess.run(press, env=environment, check=True)
                time.sleep(0.35)
        finally:
            game.kill()

    decisions = [line.split() for line in told.read_text().splitlines() if "pygame" not in line]
    assert [name for name, _ in decisions][:4] == ["Leave", "Travel", "ChooseChampion", "PlayCard"]
    with Store.open(home) as store:
        assert Playthrough.load(store).game.checksum() == decisions[-1][1]
