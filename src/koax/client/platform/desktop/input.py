"""Turns pygame's events into the platform's, and keeps gamepads open and key names current."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame as pg
from pygame._sdl2 import controller

from koax.client.platform import events
from koax.client.platform.events import Event, Key, PadAxis
from koax.client.platform.graphics import Area, Size

_SCANCODE_MASK = 1 << 30
"""SDL's keycode for a key that prints nothing is its scancode with this bit set."""
_FULL_TILT = 32768
_AXES = {
    pg.CONTROLLER_AXIS_LEFTX: PadAxis.STICK_X,
    pg.CONTROLLER_AXIS_LEFTY: PadAxis.STICK_Y,
    pg.CONTROLLER_AXIS_TRIGGERLEFT: PadAxis.LEFT_TRIGGER,
    pg.CONTROLLER_AXIS_TRIGGERRIGHT: PadAxis.RIGHT_TRIGGER,
}
_TOUCHES: dict[int, Callable[[int, tuple[float, float]], Event]] = {
    pg.FINGERDOWN: events.TouchDown,
    pg.FINGERMOTION: events.TouchMoved,
    pg.FINGERUP: events.TouchUp,
}
_MODIFIERS = {
    pg.KMOD_LCTRL: Key.LEFT_CTRL,
    pg.KMOD_RCTRL: Key.RIGHT_CTRL,
    pg.KMOD_LSHIFT: Key.LEFT_SHIFT,
    pg.KMOD_RSHIFT: Key.RIGHT_SHIFT,
    pg.KMOD_LALT: Key.LEFT_ALT,
    pg.KMOD_RALT: Key.RIGHT_ALT,
    pg.KMOD_LGUI: Key.LEFT_COMMAND,
    pg.KMOD_RGUI: Key.RIGHT_COMMAND,
}


class PygameInput:
    """SDL's scancodes and button numbers are the platform's codes, so they pass unchanged."""

    def __init__(self, density: Callable[[], float], surface_size: Callable[[], Size]) -> None:
        self.minimized = False
        self._density, self._surface_size = density, surface_size
        self._keycodes = _read_layout()
        pg.key.stop_text_input()  # SDL starts with it on.
        controller.init()
        self._gamepads = _open_gamepads()

    def poll(self) -> Iterator[Event]:
        for native in pg.event.get():
            self._track(native)
            if (
                event := _keyboard_event(native)
                or self._pointer_event(native)
                or _other_event(native)
            ):
                yield event

    def key_name(self, code: int) -> str:
        return pg.key.name(self._keycodes.get(code, code | _SCANCODE_MASK), use_compat=False)

    def clipboard(self) -> str:
        try:
            return pg.scrap.get_text()
        except (pg.error, UnicodeDecodeError):
            return ""

    def set_clipboard(self, text: str) -> bool:
        try:
            pg.scrap.put_text(text)
        except pg.error:
            return False
        return True

    def set_text_input(self, on: bool) -> None:
        if on:
            pg.key.start_text_input()
        else:
            pg.key.stop_text_input()

    def place_input_method(self, entry: Area) -> None:
        pg.key.set_text_input_rect([side / self._density() for side in entry])

    def _track(self, event: pg.Event) -> None:
        match event.type:
            case pg.KEYDOWN:
                self._keycodes[event.scancode] = event.key
            case pg.KEYMAPCHANGED:
                self._keycodes = _read_layout()
            case pg.CONTROLLERDEVICEADDED | pg.CONTROLLERDEVICEREMOVED:
                self._gamepads = _open_gamepads()
            case pg.WINDOWMINIMIZED | pg.WINDOWHIDDEN:
                self.minimized = True
            case pg.WINDOWRESTORED | pg.WINDOWMAXIMIZED | pg.WINDOWSHOWN:
                self.minimized = False

    def _pointer_event(self, event: pg.Event) -> Event | None:
        if getattr(event, "touch", False):
            return None  # SDL reports a finger as a mouse too.
        match event.type:
            # A trackpad's fingers are on no window.
            case kind if kind in _TOUCHES and getattr(event, "window", None):
                width, height = self._surface_size()
                return _TOUCHES[kind](event.finger_id, (event.x * width, event.y * height))
            # SDL also reports a pointer at rest, when a window opens under it.
            case pg.MOUSEMOTION if getattr(event, "rel", None) != (0, 0):
                return events.MouseMoved(self._pixel(event))
            case pg.MOUSEBUTTONDOWN:
                return events.MouseDown(event.button, self._pixel(event))
            case pg.MOUSEBUTTONUP:
                return events.MouseUp(event.button)
            case pg.MOUSEWHEEL:
                return events.WheelTurned(-event.y)
        return None

    def _pixel(self, event: pg.Event) -> tuple[float, float]:
        density = self._density()
        return event.pos[0] * density, event.pos[1] * density


def _keyboard_event(event: pg.Event) -> Event | None:
    match event.type:
        case pg.KEYDOWN:
            character = chr(event.key) if 0 < event.key <= sys.maxunicode else ""
            held = frozenset(key for flag, key in _MODIFIERS.items() if event.mod & flag)
            return events.KeyDown(event.scancode, character, held)
        case pg.KEYUP:
            return events.KeyUp(event.scancode)
        case pg.TEXTINPUT:
            return events.TextTyped(event.text)
        case pg.TEXTEDITING:
            return events.TextComposed(event.text)
    return None


def _other_event(event: pg.Event) -> Event | None:
    match event.type:
        case pg.CONTROLLERBUTTONDOWN:
            return events.PadDown(event.instance_id, event.button)
        case pg.CONTROLLERBUTTONUP:
            return events.PadUp(event.instance_id, event.button)
        case pg.CONTROLLERAXISMOTION if event.axis in _AXES:
            tilt = event.value / _FULL_TILT
            return events.PadAxisMoved(event.instance_id, _AXES[event.axis], tilt)
        case pg.WINDOWFOCUSLOST | pg.CONTROLLERDEVICEREMOVED:
            return events.InputLost()
        case pg.QUIT | pg.WINDOWCLOSE:
            return events.CloseRequested()
        case pg.DROPFILE:
            return events.FileDropped(Path(event.file))
    return None


def _read_layout() -> dict[int, int]:
    """The keycode of each scancode."""
    # The wrapper looks up by keycode through the present layout. Filled with the scancodes
    # themselves, it tells where each character is before any key has been pressed.
    positions = pg.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {positions[keycode]: keycode for keycode in range(1, 256)}


def _open_gamepads() -> list[controller.Controller]:
    """SDL sends events only from gamepads that are held open."""
    opened = []
    for index in filter(controller.is_controller, range(controller.get_count())):
        with suppress(pg.error):  # It was unplugged again in the meantime.
            opened.append(controller.Controller(index))
    return opened
