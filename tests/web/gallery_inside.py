"""Runs the gallery's tours in the page's Python.

The tours' driver posts pygame's events. Here a stand-in for pygame posts the platform's instead.
"""

import sys
from functools import partial
from types import SimpleNamespace
from unittest.mock import MagicMock

from koax.client.app.main_loop import App
from koax.client.app.web_start import homes
from koax.client.platform import events
from koax.storage.paths import downloads_folder, write_atomically

backend = homes[0].app.backend
backend.window.density, backend.window.native = 1, None
posted = []


def touch(kind, event):
    width, height = backend.window.surface().size
    return kind(event.finger_id, (event.x * width, event.y * height))


def offer(name, data):
    write_atomically(path := downloads_folder() / name, data)
    return path


# The tours go through the game's own list of files, as on a platform with no chooser.
backend.files = SimpleNamespace(choose=lambda *_: False, offer=offer)
EVENTS = {
    "KEYDOWN": lambda event: events.KeyDown(event.scancode),
    "KEYUP": lambda event: events.KeyUp(event.scancode),
    "MOUSEMOTION": lambda event: events.MouseMoved(event.pos),
    "MOUSEBUTTONDOWN": lambda event: events.MouseDown(event.button, event.pos),
    "MOUSEBUTTONUP": lambda event: events.MouseUp(event.button),
    "MOUSEWHEEL": lambda event: events.WheelTurned(-event.y),
    "TEXTINPUT": lambda event: events.TextTyped(event.text),
    "FINGERDOWN": partial(touch, events.TouchDown),
    "FINGERMOTION": partial(touch, events.TouchMoved),
    "FINGERUP": partial(touch, events.TouchUp),
}


def poll():
    while posted:
        yield posted.pop(0)


backend.window.input.poll = poll
pygame = sys.modules["pygame"] = MagicMock(KSCAN_A=4, BUTTON_LEFT=1, BUTTON_RIGHT=3, **EVENTS)
pygame.Event = lambda translate, details: translate(SimpleNamespace(**details))
pygame.event.post = posted.append
for name in ("pytest", "tests.net.harness"):
    sys.modules[name] = MagicMock()

from tests.gallery import studio  # noqa: E402 - it imports the stand-ins
from tests.gallery.tours import TOURS  # noqa: E402

studio.App = partial(App, backend=backend)
studio.rendered_once = lambda render, svg, size: render(svg, size)


def sights(tour, language):
    """Draws each sight of a tour, and yields its name and its faults of layout."""
    take = studio.Take(language)
    with studio.studio(take) as player:
        for sight in TOURS[tour](player, take):
            faults = studio.faults_at_rest(player)
            player.app.draw()
            yield sight, faults
