"""Raw events in, presses out; and what is being held."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

import pygame as pg
from pygame._sdl2 import controller

from koax.client.ui.input.actions import DIRECTIONS, LEFT_TRIGGER, RIGHT_TRIGGER, Action
from koax.client.ui.input.bindings import Bindings, Device

REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.085
# An axis presses further out than it releases, so that a trembling thumb presses only once.
AXIS_PRESS, AXIS_RELEASE = 16_000, 11_000

_STICK = {200: Action.LEFT, 201: Action.RIGHT, 202: Action.UP, 203: Action.DOWN}
_AXES = {
    pg.CONTROLLER_AXIS_LEFTX: {200: -1, 201: 1},
    pg.CONTROLLER_AXIS_LEFTY: {202: -1, 203: 1},
    pg.CONTROLLER_AXIS_TRIGGERLEFT: {LEFT_TRIGGER: 1},
    pg.CONTROLLER_AXIS_TRIGGERRIGHT: {RIGHT_TRIGGER: 1},
}
# While text is being typed, letters are letters whatever they are bound to.
_WHILE_TYPING = {
    pg.KSCAN_UP: Action.UP,
    pg.KSCAN_DOWN: Action.DOWN,
    pg.KSCAN_LEFT: Action.LEFT,
    pg.KSCAN_RIGHT: Action.RIGHT,
    pg.KSCAN_RETURN: Action.CONFIRM,
    pg.KSCAN_KP_ENTER: Action.CONFIRM,
    pg.KSCAN_ESCAPE: Action.BACK,
    pg.KSCAN_BACKSPACE: Action.UNDO,
}
_MODIFIER_KEYS = {
    pg.KMOD_LALT: pg.KSCAN_LALT,
    pg.KMOD_RALT: pg.KSCAN_RALT,
    pg.KMOD_LGUI: pg.KSCAN_LGUI,
    pg.KMOD_RGUI: pg.KSCAN_RGUI,
}
_KEYBOARD = -1
"""Stands where a gamepad's id would, which is never negative."""

Shortcut = Literal["paste", "full_screen"]


class Press(NamedTuple):
    device: Device
    code: int
    actions: tuple[Action, ...]
    repeat: bool = False

    @property
    def bindable(self) -> bool:
        """The mouse and the stick keep their meanings."""
        stick = self.device == "gamepad" and self.code in _STICK
        return self.device != "mouse" and not stick and 0 < self.code < 512


class InputReader:
    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.device: Device = "mouse"
        """Whichever was used last."""
        self.composition = ""
        """What an input method is still putting together."""
        self._typing = False
        pg.key.stop_text_input()  # SDL starts with it on.
        self.acting_key: int | None = None
        """The last key, while it is held, if it did something: its letter must not be typed."""
        self._held: dict[tuple[int, int], Press] = {}
        """By gamepad and code, so that one gamepad cannot release what another holds."""
        self._until_repeat = 0.0
        self._gamepads: list[controller.Controller] = []
        controller.init()
        self._open_gamepads()

    @property
    def typing(self) -> bool:
        """Whether keys type text. At other times an input method would swallow WASD."""
        return self._typing

    @typing.setter
    def typing(self, wanted: bool) -> None:
        if wanted and not self._typing:
            pg.key.start_text_input()
        elif self._typing and not wanted:
            pg.key.stop_text_input()
        self._typing, self.composition = wanted, ""

    def clipboard(self) -> str:
        """Its text; or nothing, if it holds something else."""
        try:
            return pg.scrap.get_text()
        except (pg.error, UnicodeDecodeError):
            return ""

    def shortcut(self, event: pg.Event) -> Shortcut | None:
        """What a key asks for that means the same in every program, and cannot be rebound."""
        if event.type != pg.KEYDOWN:
            return None
        held = self._free_modifiers(event)
        if held & pg.KMOD_ALT:  # Windows reports AltGr, which types letters, as Ctrl and Alt.
            return "full_screen" if event.scancode in (pg.KSCAN_RETURN, pg.KSCAN_KP_ENTER) else None
        # A layout with no Latin letters pastes with the key that is V elsewhere.
        is_v = event.key == pg.K_v or (event.scancode == pg.KSCAN_V and event.key > 0x7F)
        if is_v and event.mod & (pg.KMOD_CTRL | pg.KMOD_GUI):
            return "paste"
        return "paste" if event.scancode == pg.KSCAN_INSERT and event.mod & pg.KMOD_SHIFT else None

    def hint(self, action: Action) -> str:
        """The label of an action's key; or of its button, to a player on a gamepad."""
        return self.bindings.label(action, self.device)

    def held(self, action: Action) -> bool:
        return any(action in press.actions for press in self._held.values())

    def direction(self) -> tuple[int, int]:
        """The held direction, each part -1, 0 or 1."""
        return (
            self.held(Action.RIGHT) - self.held(Action.LEFT),
            self.held(Action.DOWN) - self.held(Action.UP),
        )

    def release_all(self) -> None:
        self._held.clear()
        self.acting_key = None

    def read(self, event: pg.Event) -> Iterator[Press]:
        match event.type:
            case pg.KEYDOWN:
                self.acting_key = None if self.typing else event.scancode
                self.bindings.learn(event.scancode, event.key)
                # Alt+Tab, Alt+Space, Cmd+H and the like are meant for the desktop.
                if not self._free_modifiers(event):
                    yield from self._press(_KEYBOARD, event.scancode)
            case pg.KEYUP:
                if event.scancode == self.acting_key:
                    self.acting_key = None
                self._held.pop((_KEYBOARD, event.scancode), None)
            case pg.TEXTEDITING:
                self.composition = event.text
            case pg.CONTROLLERBUTTONDOWN:
                yield from self._press(event.instance_id, event.button)
            case pg.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, event.button), None)
            case pg.CONTROLLERAXISMOTION:
                yield from self._tilt(event.instance_id, event.axis, event.value)
            case pg.CONTROLLERDEVICEADDED | pg.CONTROLLERDEVICEREMOVED:
                self._open_gamepads()
            case pg.KEYMAPCHANGED:
                self.bindings.read_layout()

    def repeats(self, seconds: float) -> Iterator[Press]:
        """The last thing pressed, again, while it is a held direction or erases text."""
        self._until_repeat -= seconds
        if self._held and self._until_repeat <= 0:
            self._until_repeat = REPEAT_INTERVAL
            press = next(reversed(self._held.values()))
            erases = self.typing and Action.UNDO in press.actions
            if erases or any(action in DIRECTIONS for action in press.actions):
                yield press._replace(repeat=True)

    def _free_modifiers(self, event: pg.Event) -> int:
        """The Alt and Command keys held with a key, but for any that is bound to an action."""
        return sum(
            modifier
            for modifier, code in _MODIFIER_KEYS.items()
            if event.mod & modifier
            and code != event.scancode
            and not self.bindings.actions(code, "keyboard")
        )

    def _press(self, source: int, code: int) -> Iterator[Press]:
        device: Device = "keyboard" if source == _KEYBOARD else "gamepad"
        if device == "gamepad" and code in _STICK:
            actions: tuple[Action, ...] = (_STICK[code],)
        elif device == "keyboard" and self.typing:
            actions = (_WHILE_TYPING[code],) if code in _WHILE_TYPING else ()
        else:
            actions = self.bindings.actions(code, device)
        self.device = device
        self._until_repeat = REPEAT_DELAY
        self._held[source, code] = Press(device, code, actions)
        yield self._held[source, code]

    def _tilt(self, gamepad: int, axis: int, value: int) -> Iterator[Press]:
        for code, sign in _AXES.get(axis, {}).items():
            if value * sign < AXIS_RELEASE:
                self._held.pop((gamepad, code), None)
            elif value * sign > AXIS_PRESS and (gamepad, code) not in self._held:
                yield from self._press(gamepad, code)

    def _open_gamepads(self) -> None:
        """SDL sends events only from gamepads that are held open."""
        opened = []
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pg.error):  # It was unplugged again in the meantime.
                opened.append(controller.Controller(index))
        self._gamepads = opened
