"""Turns key and gamepad events into presses of actions, and tracks what is held."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from koax.client.platform.events import (
    Event,
    Key,
    KeyDown,
    KeyUp,
    MouseButton,
    PadAxis,
    PadAxisMoved,
    PadDown,
    PadUp,
    TextComposed,
)
from koax.client.platform.window import Input
from koax.client.ui.input.actions import DIRECTIONS, LEFT_TRIGGER, RIGHT_TRIGGER, Action
from koax.client.ui.input.bindings import Bindings, Device
from koax.storage.settings import Settings

REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.085
# An axis presses further out than it releases, so that a trembling thumb presses only once.
AXIS_PRESS, AXIS_RELEASE = 0.49, 0.335

# A tilt of the stick is held as a button is, under a code that no button has.
_LEFT, _RIGHT, _UP, _DOWN = range(200, 204)
_STICK = {_LEFT: Action.LEFT, _RIGHT: Action.RIGHT, _UP: Action.UP, _DOWN: Action.DOWN}
_AXES = {
    PadAxis.STICK_X: {_LEFT: -1, _RIGHT: 1},
    PadAxis.STICK_Y: {_UP: -1, _DOWN: 1},
    PadAxis.LEFT_TRIGGER: {LEFT_TRIGGER: 1},
    PadAxis.RIGHT_TRIGGER: {RIGHT_TRIGGER: 1},
}
# While text is being typed, letters are letters whatever they are bound to.
_WHILE_TYPING: dict[int, Action] = {
    Key.UP: Action.UP,
    Key.DOWN: Action.DOWN,
    Key.LEFT: Action.LEFT,
    Key.RIGHT: Action.RIGHT,
    Key.RETURN: Action.CONFIRM,
    Key.KEYPAD_ENTER: Action.CONFIRM,
    Key.ESCAPE: Action.BACK,
    Key.BACKSPACE: Action.UNDO,
}
_ALT = {Key.LEFT_ALT, Key.RIGHT_ALT}
_COMMAND = {Key.LEFT_COMMAND, Key.RIGHT_COMMAND}
_CTRL = {Key.LEFT_CTRL, Key.RIGHT_CTRL}
_SHIFT = {Key.LEFT_SHIFT, Key.RIGHT_SHIFT}
_KEYBOARD = -1
"""Stands where a gamepad's id would, which is never negative."""

Shortcut = Literal["paste", "select_all", "full_screen"]
_WITH_CTRL: tuple[tuple[str, Key, Shortcut], ...] = (
    ("v", Key.V, "paste"),
    ("a", Key.A, "select_all"),
)


class Press(NamedTuple):
    device: Device
    code: int
    actions: tuple[Action, ...]
    repeat: bool = False

    @property
    def is_right_click(self) -> bool:
        return self.device == "mouse" and self.code == MouseButton.RIGHT

    @property
    def bindable(self) -> bool:
        """Whether an action can be bound to it: not to the mouse or the stick."""
        stick = self.device == "gamepad" and self.code in _STICK
        return self.device != "mouse" and not stick and 0 < self.code < 512


class InputReader:
    def __init__(self, source: Input, settings: Settings) -> None:
        self.source = source
        self.bindings = Bindings(settings, source.key_name)
        self.device: Device = "mouse"
        """Whichever was used last."""
        self.by_touch = False
        """Whether that "mouse" is a finger."""
        self.stick = (0, 0)
        """The way that a finger is dragged in a real-time scene."""
        self.composition = ""
        """What an input method is still putting together."""
        self._typing = False
        self.acting_key: int | None = None
        """The held key that last acted as a command. Its letter must not also be typed."""
        self._held: dict[tuple[int, int], Press] = {}
        """By gamepad and code, so that one gamepad cannot release what another holds."""
        self._until_repeat = 0.0

    @property
    def typing(self) -> bool:
        """Whether keys type text. At other times an input method would swallow WASD."""
        return self._typing

    @typing.setter
    def typing(self, wanted: bool) -> None:
        if wanted != self._typing:
            self.source.set_text_input(wanted)
        self._typing, self.composition = wanted, ""

    def clipboard(self) -> str:
        """Its text; or nothing, if it holds something else."""
        return self.source.clipboard()

    def shortcut(self, key: KeyDown) -> Shortcut | None:
        """The standard shortcut that a key press is, if any. These cannot be rebound."""
        # Windows reports AltGr, which types letters, as Ctrl and Alt.
        if self._unbound_modifiers(key) & _ALT:
            return "full_screen" if key.code in (Key.RETURN, Key.KEYPAD_ENTER) else None
        if key.modifiers & (_CTRL | _COMMAND):
            # A layout with no Latin letters pastes with the key that is V elsewhere.
            is_latin = bool(key.character) and key.character.isascii()
            for letter, code, shortcut in _WITH_CTRL:
                if key.character == letter if is_latin else key.code == code:
                    return shortcut
        return "paste" if key.code == Key.INSERT and key.modifiers & _SHIFT else None

    def hint(self, action: Action) -> str:
        """The label of an action's key; of its button on a gamepad; or nothing by touch."""
        return "" if self.by_touch else self.bindings.label(action, self.device)

    def held(self, action: Action) -> bool:
        return any(action in press.actions for press in self._held.values())

    def direction(self) -> tuple[int, int]:
        """The held direction, each part -1, 0 or 1."""
        if any(self.stick):
            return self.stick
        return (
            self.held(Action.RIGHT) - self.held(Action.LEFT),
            self.held(Action.DOWN) - self.held(Action.UP),
        )

    def release_all(self) -> None:
        self._held.clear()
        self.acting_key = None

    def read(self, event: Event) -> Iterator[Press]:
        match event:
            case KeyDown(code):
                self.acting_key = None if self.typing else code
                # Alt+Tab, Alt+Space, Cmd+H and the like are meant for the desktop.
                if not self._unbound_modifiers(event):
                    yield from self._press(_KEYBOARD, code)
            case KeyUp(code):
                if code == self.acting_key:
                    self.acting_key = None
                self._held.pop((_KEYBOARD, code), None)
            case TextComposed(text):
                self.composition = text
            case PadDown(gamepad, button):
                yield from self._press(gamepad, button)
            case PadUp(gamepad, button):
                self._held.pop((gamepad, button), None)
            case PadAxisMoved(gamepad, axis, value):
                yield from self._tilt(gamepad, axis, value)

    def repeats(self, seconds: float) -> Iterator[Press]:
        """The last thing pressed, again, while it is a held direction or erases text."""
        self._until_repeat -= seconds
        if self._held and self._until_repeat <= 0:
            self._until_repeat = REPEAT_INTERVAL
            press = next(reversed(self._held.values()))
            erases = self.typing and Action.UNDO in press.actions
            if erases or any(action in DIRECTIONS for action in press.actions):
                yield press._replace(repeat=True)

    def _unbound_modifiers(self, key: KeyDown) -> set[Key]:
        """The Alt and Command keys held with a key, but for any that is bound to an action."""
        held = key.modifiers & (_ALT | _COMMAND)
        return {
            each
            for each in held
            if each != key.code and not self.bindings.actions(each, "keyboard")
        }

    def _press(self, source: int, code: int) -> Iterator[Press]:
        device: Device = "keyboard" if source == _KEYBOARD else "gamepad"
        if device == "gamepad" and code in _STICK:
            actions: tuple[Action, ...] = (_STICK[code],)
        elif device == "keyboard" and self.typing:
            actions = (_WHILE_TYPING[code],) if code in _WHILE_TYPING else ()
        else:
            actions = self.bindings.actions(code, device)
        self.device, self.by_touch = device, False
        self._until_repeat = REPEAT_DELAY
        self._held[source, code] = Press(device, code, actions)
        yield self._held[source, code]

    def _tilt(self, gamepad: int, axis: PadAxis, value: float) -> Iterator[Press]:
        for code, sign in _AXES[axis].items():
            if value * sign < AXIS_RELEASE:
                self._held.pop((gamepad, code), None)
            elif value * sign > AXIS_PRESS and (gamepad, code) not in self._held:
                yield from self._press(gamepad, code)
