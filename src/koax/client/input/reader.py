"""Raw events in, presses out; and what is being held."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame as pg
from pygame._sdl2 import controller

from koax.client.input.actions import DIRECTIONS, LEFT_TRIGGER, RIGHT_TRIGGER, Action
from koax.client.input.bindings import Bindings, Device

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
        self.typing = False
        self.key_is_acting = False
        """Whether the key just pressed was an action, so that its letter must not be typed."""
        self._held: dict[tuple[Device, int], Press] = {}
        self._until_repeat = 0.0
        self._gamepads: list[controller.Controller] = []
        controller.init()
        self._open_gamepads()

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

    def read(self, event: pg.Event) -> Iterator[Press]:
        match event.type:
            case pg.KEYDOWN:
                self.key_is_acting = not self.typing
                self.bindings.learn(event.scancode, event.key)
                yield from self._press("keyboard", event.scancode)
            case pg.KEYUP:
                self.key_is_acting = False
                self._held.pop(("keyboard", event.scancode), None)
            case pg.CONTROLLERBUTTONDOWN:
                yield from self._press("gamepad", event.button)
            case pg.CONTROLLERBUTTONUP:
                self._held.pop(("gamepad", event.button), None)
            case pg.CONTROLLERAXISMOTION:
                yield from self._tilt(event.axis, event.value)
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

    def _press(self, device: Device, code: int) -> Iterator[Press]:
        if device == "gamepad" and code in _STICK:
            actions: tuple[Action, ...] = (_STICK[code],)
        elif device == "keyboard" and self.typing:
            actions = (_WHILE_TYPING[code],) if code in _WHILE_TYPING else ()
        else:
            actions = self.bindings.actions(code, device)
        self.device = device
        self._until_repeat = REPEAT_DELAY
        self._held[device, code] = Press(device, code, actions)
        yield self._held[device, code]

    def _tilt(self, axis: int, value: int) -> Iterator[Press]:
        for code, sign in _AXES.get(axis, {}).items():
            if value * sign < AXIS_RELEASE:
                self._held.pop(("gamepad", code), None)
            elif value * sign > AXIS_PRESS and ("gamepad", code) not in self._held:
                yield from self._press("gamepad", code)

    def _open_gamepads(self) -> None:
        """SDL sends events only from gamepads that are held open."""
        opened = []
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pg.error):  # It was unplugged again in the meantime.
                opened.append(controller.Controller(index))
        self._gamepads = opened
