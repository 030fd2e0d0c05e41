"""Starts the client in a browser. The page calls `start` once Python is ready."""

from collections.abc import Callable

from koax.client.app import launch
from koax.client.app.home import Home
from koax.client.platform.web.backend import WebBackend
from koax.client.platform.web.bridge import Page

homes: list[Home] = []
"""Holds the running game's `Home`, for the browser's console, the tests and the benchmark."""


def start(page: Page) -> Callable[[float], bool]:
    """Returns the function that runs a frame, and tells whether another should follow."""
    backend = WebBackend(page)
    launch.play(backend=backend, then=homes.append)
    return backend.window.tick
