"""Turns the events that the page has collected into the platform's."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from koax.client.platform import events
from koax.client.platform.events import Event, Key
from koax.client.platform.graphics import Area
from koax.client.platform.web.bridge import Bridge
from koax.client.platform.web.files import WebFiles, dropped_file
from koax.client.platform.web.gamepads import Gamepads
from koax.client.platform.web.keys import CODES, NAMES

_DIRECT: dict[str, Callable[..., Event]] = {
    "text": events.TextTyped,
    "composed": events.TextComposed,
    "mouseMoved": lambda x, y: events.MouseMoved((x, y)),
    # The browser counts buttons from 0.
    "mouseDown": lambda button, x, y: events.MouseDown(button + 1, (x, y)),
    "mouseUp": lambda button: events.MouseUp(button + 1),
    "wheel": events.WheelTurned,
    "touchDown": lambda finger, x, y: events.TouchDown(finger, (x, y)),
    "touchMoved": lambda finger, x, y: events.TouchMoved(finger, (x, y)),
    "touchUp": lambda finger, x, y: events.TouchUp(finger, (x, y)),
    "lost": events.InputLost,
    "storage": events.StorageChanged,
}


class WebInput:
    def __init__(self, bridge: Bridge, files: WebFiles) -> None:
        self._bridge, self._files = bridge, files
        self._gamepads = Gamepads()
        self._key_names = dict(NAMES)

    def poll(self) -> Iterator[Event]:
        for name, *values in json.loads(self._bridge.page.takeEvents()):
            yield from self._translate(name, values)

    def key_name(self, code: int) -> str:
        return self._key_names.get(code, "")

    def clipboard(self) -> str:
        return self._bridge.page.clipboard()

    def set_clipboard(self, text: str) -> bool:
        return self._bridge.page.setClipboard(text)

    def set_text_input(self, on: bool) -> None:
        self._bridge.send("setTextInput", on)

    def place_input_method(self, entry: Area) -> None:
        self._bridge.send("placeTextInput", *entry)

    def _translate(self, name: str, values: list[Any]) -> Iterator[Event]:
        match name:
            case "keyDown":
                yield self._key_down(*values)
            case "keyUp":
                yield events.KeyUp(CODES.get(values[0], 0))
            case "gamepads":
                yield from self._gamepads.changes(values[0])
            case "file":
                self._files.receive(*values)
            case "dropped":
                with dropped_file(*values) as path:
                    yield events.FileDropped(path)
            case _:
                yield _DIRECT[name](*values)

    def _key_down(self, position: str, meaning: str, held: list[str]) -> Event:
        code, character = CODES.get(position, 0), meaning.lower() if len(meaning) == 1 else ""
        if character.strip() and not held and not position.startswith("Numpad"):
            self._key_names[code] = character.upper()
        return events.KeyDown(code, character, frozenset(Key(CODES[each]) for each in held))
