"""The layers above the platform need none of the desktop's libraries."""

import subprocess
import sys

from koax.client.app.main_loop import App
from koax.client.kit import Scene
from koax.client.platform.desktop.window import PygameWindow
from koax.client.platform.events import CloseRequested

IMPORT_ALL_BUT_THE_DESKTOP = """
import importlib, pkgutil, sys

sys.modules.update(pygame=None, resvg_py=None, uharfbuzz=None)
sys.modules.update(websockets=None, truststore=None, ifaddr=None, typer=None, rich=None)
sys.modules.update(asyncio=None, multiprocessing=None, ssl=None)
sys.modules.update({"babel": None, "koax.cli": None, "koax.lab": None})
import koax.client

for module in pkgutil.walk_packages(koax.client.__path__, "koax.client."):
    if not any(part in module.name for part in (".desktop", ".web", ".benchmark")):
        importlib.import_module(module.name)
        print(module.name)
"""


def test_the_client_is_imported_without_the_desktops_libraries():
    command = [sys.executable, "-c", IMPORT_ALL_BUT_THE_DESKTOP]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    layers = {name.split(".")[2] for name in result.stdout.split()}
    assert layers == {"app", "kit", "screens", "views", "ui", "platform"}


def test_a_platform_may_run_the_frames_after_run_has_returned(launch, monkeypatch, tmp_path):
    loop, closed = [], []
    monkeypatch.setattr(PygameWindow, "run", lambda _window, *callbacks: loop.extend(callbacks))
    app = App(size=(640, 360), cache=tmp_path)
    app.run(Scene(app), on_close=lambda: closed.append(True))
    frame, finish = loop
    assert frame(0.02) and not closed
    app.post(CloseRequested())
    assert not frame(0.02)
    finish()
    assert closed
