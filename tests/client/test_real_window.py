"""The `koax` command in a real window on a virtual X screen, with real key presses."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time

import pytest

from koax.content import load_content
from koax.storage.playthrough import Playthrough
from koax.storage.settings import Settings, save_settings
from koax.storage.store import Store
from koax.story.memory import StoryMemory
from tests.client.driver import ART_CACHE

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

# The command itself, but for telling the test what it has accepted, and for moving the focus to
# a button that confirms. A Down from outside could reach the wrong screen on a busy machine.
KOAX = """
from koax.cli import main
from koax.client.app.main_loop import App
from koax.storage.playthrough import Playthrough

apply = Playthrough.apply

def apply_and_tell(self, command):
    events = apply(self, command)
    print(type(command).__name__, self.game.checksum(), flush=True)
    return events

step = App.step

def focus_and_step(self, *args, **options):
    if self.scene.widgets.get("yes") and self.scene.focus_key != "yes":
        self.scene.focus("yes")
    step(self, *args, **options)

Playthrough.apply, App.step = apply_and_tell, focus_and_step
main()
"""
# Takes a picture of the window, once a Duel and a dialog have been drawn over other scenes.
PICTURE = """
import sys, pathlib, pygame
from koax.client.app.main_loop import App
from koax.client.app.launch import begin
from koax.core.setup import Setup

app = App(size=(640, 360), language="en", cache=pathlib.Path(sys.argv[1]))
begin(app, None, Setup("reeds", fight="duel"), [], lambda home: None)
for frame in range(20):
    if frame == 15:
        app.notice("Koax", "Brekekekex")
    app.step(0.1)
surface = app.window.native.get_surface()
pathlib.Path(sys.argv[2]).write_bytes(pygame.image.tobytes(surface, "RGBA"))
print("alpha" if surface.get_masks()[3] else "opaque")
"""
# A text field, which tells whether SDL is taking text and what was entered.
FIELD = """
import ctypes, sys, pathlib
from koax.client.kit import App, Rect, Scene, TextField

import pygame  # It loads SDL.
maps = pathlib.Path("/proc/self/maps").read_text().splitlines()
sdl = ctypes.CDLL(next(line.split(maxsplit=5)[-1] for line in maps if "/libSDL2-" in line))

def tell(*words):
    print(*words, "taking text:", bool(sdl.SDL_IsTextInputActive()), flush=True)

class Form(Scene):
    def build(self):
        yield TextField("name", Rect(0, 0, 500, 50), "", "", tell)

app = App(size=(1280, 720), cache=pathlib.Path(sys.argv[1]))
app.push(Form(app))
app.step(0)
tell("ready")
app.run()
"""
PATIENCE = 300


@pytest.fixture
def display():
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def environment(display, tmp_path):
    return os.environ | {
        "DISPLAY": display,
        "KOAX_HOME": str(tmp_path / "home"),
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "PYTHONUTF8": "1",
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
    }


def output_of(command, environment):
    return subprocess.check_output(command, env=environment, encoding="utf-8", timeout=PATIENCE)


@pytest.mark.skipif(not shutil.which("xdpyinfo"), reason="needs xdpyinfo")
def test_a_window_with_an_alpha_channel_shows_the_same_picture(environment, tmp_path):
    visuals = output_of(["xdpyinfo"], environment)
    with_alpha = re.search(r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", visuals)[1]
    pictures = []
    for kind, visual in (("opaque", {}), ("alpha", {"SDL_VIDEO_X11_WINDOW_VISUALID": with_alpha})):
        visual |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "KOAX_HOME": str(tmp_path / kind)}
        command = [sys.executable, "-c", PICTURE, ART_CACHE, tmp_path / "picture"]
        assert output_of(command, environment | visual).strip() == kind
        pictures.append((tmp_path / "picture").read_bytes())
    assert sum(abs(a - b) > 24 for a, b in zip(*pictures, strict=True)) < len(pictures[0]) / 100


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_text_is_taken_only_in_a_field_from_the_keys_and_another_programs_clipboard(environment):
    copy = ["xclip", "-selection", "clipboard"]  # It serves the text until the screen closes.
    subprocess.run(copy, input="Жаба\n".encode(), env=environment, check=True)
    command = [sys.executable, "-c", FIELD, ART_CACHE]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as game:
        deadline = threading.Timer(PATIENCE, game.kill)
        deadline.start()
        try:
            assert game.stdout.readline() == "ready taking text: False\n"
            keys = ["w", "ctrl+v", "w", "Return"]
            output_of(["xdotool", "mousemove", "600", "600", "sleep", "1"], environment)
            output_of(["xdotool", "key", "--delay", "1000", *keys], environment)
            assert game.stdout.readline() == "Жабаw taking text: False\n"
        finally:
            deadline.cancel()
            game.kill()


def test_the_keys_set_out_and_duel_and_killing_the_window_loses_nothing(environment, tmp_path):
    home, told = tmp_path / "home", tmp_path / "told.txt"
    save_settings(
        Settings(animation_speed=400, lessons_done=["charon", "duel"]), home / "settings.json"
    )
    # A new player would be led into a practice Duel, which is not saved.
    with Store.open(home) as store:
        story = StoryMemory(told=dict.fromkeys(load_content().chapters, 0))
        store.database.write({("profile", "story"): story})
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

    decisions = [line.split() for line in told.read_text().splitlines()]
    expected = [*["LevelUp", "PullThread"] * 3, "Leave", "Travel", "ChooseChampion", "PlayCard"]
    assert [name for name, _ in decisions][: len(expected)] == expected
    with Store.open(home) as store:
        assert Playthrough.load(store).game.checksum() == decisions[-1][1]
