import pytest

from koax.client.app import App
from koax.text.translation import set_language
from tests.client.driver import ART_CACHE, Driver


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Start a client with no screen and a folder of its own. Starting again closes the last."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("KOAX_HOME", str(tmp_path / "home"))
    apps = []

    def start(make_scene, *, device="mouse", size=(1280, 720), language="en"):
        while apps:
            apps.pop().close()
        app = App(size=size, language=language, cache=ART_CACHE)
        apps.append(app)
        driver = Driver(app, device)
        app.push(make_scene(app))
        driver.settle()
        return driver

    yield start
    while apps:
        apps.pop().close()
    set_language("en")


@pytest.fixture(params=["mouse", "keyboard", "gamepad"])
def device(request):
    return request.param
