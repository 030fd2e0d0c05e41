from functools import partial
from zlib import crc32

import pytest

from koax.client.app.launch import begin
from koax.client.app.main_loop import App
from koax.client.ui.graphics.cache import SurfaceCache
from koax.client.ui.scene import Scene
from koax.content import load_content
from koax.core.setup import Setup
from koax.text.translation import set_language
from tests.client.driver import ART_CACHE, Driver

DEVICES = ("mouse", "keyboard", "gamepad")
RENDERINGS = SurfaceCache(budget=300_000_000)


def rendered_once(render, svg, size):
    """Every window of the run shares its pictures, which are slow even to read from disk."""
    return RENDERINGS.get((svg, size), partial(render, svg, size)).copy()


def hear_the_story(home):
    """So that no chapter, nor a first wound, comes between a test and its screen."""
    if "wounds" not in home.app.settings.lessons_done:
        home.app.settings.lessons_done.append("wounds")
    home.store.story.told |= dict.fromkeys(load_content().chapters, 0)
    home.show_menu()


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Start a client with no screen and a folder of its own. Starting again closes the last.

    It has no sound device either: each track would cost a second of decoding.
    """
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setenv("KOAX_HOME", str(tmp_path / "home"))
    apps = []

    def start(make_scene, *, device="mouse", size=(1280, 720), language="en"):
        while apps:
            apps.pop().close()
        app = App(size=size, language=language, cache=ART_CACHE)
        apps.append(app)
        library = app.canvas.library
        library.render = partial(rendered_once, library.render)
        library.prune = lambda: None  # It would list the whole run's cache after every test.
        driver = Driver(app, device)
        app.push(make_scene(app))
        driver.settle()
        return driver

    yield start
    while apps:
        apps.pop().close()
    set_language("en")


@pytest.fixture
def open_koax(launch):
    """Start as the `koax` command does, with a `home` on the driver. Starting again closes."""
    homes = []

    def start(seed=None, fight=None, mods=(), *, text_size=100, knows_the_story=True, **options):
        while homes:
            homes.pop().close()
        player = launch(Scene, **options)
        player.app.settings.text_size = text_size
        player.app.apply_settings()

        def opened(home):
            player.home = home
            homes.append(home)
            if knows_the_story:
                hear_the_story(home)

        begin(player.app, seed, None, mods, opened)
        if fight:
            player.home.start(Setup(seed or "reeds", fight=fight))
        player.settle()
        return player

    yield start
    while homes:
        homes.pop().close()


def pytest_generate_tests(metafunc):
    """A test that takes a `device` has one in the quick suite, and the other two under `long`."""
    given = (mark.args[0] for mark in metafunc.definition.iter_markers("parametrize"))
    if "device" in metafunc.fixturenames and not any("device" in names for names in given):
        quick = DEVICES[crc32(metafunc.function.__name__.encode()) % len(DEVICES)]
        cases = [
            pytest.param(each, marks=() if each == quick else pytest.mark.long) for each in DEVICES
        ]
        metafunc.parametrize("device", cases)
