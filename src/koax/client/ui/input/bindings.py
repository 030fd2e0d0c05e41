"""Which keys and buttons carry which actions, and what is printed on them."""

from typing import Literal

import pygame as pg

from koax.client.ui.input.actions import DEFAULTS, LEFT_TRIGGER, RIGHT_TRIGGER, Action
from koax.storage.settings import Settings
from koax.text.translation import N_, _

Device = Literal["keyboard", "gamepad", "mouse"]

_SCANCODE_MASK = 1 << 30
"""SDL's keycode for a key that prints nothing is its scancode with this bit set."""

_KEY_NAMES = {
    pg.KSCAN_RETURN: "Enter",
    pg.KSCAN_ESCAPE: "Esc",
    pg.KSCAN_SPACE: N_("Space"),
    pg.KSCAN_UP: "↑",
    pg.KSCAN_DOWN: "↓",
    pg.KSCAN_LEFT: "←",
    pg.KSCAN_RIGHT: "→",
    # The digits are printed on their keys even where they need Shift.
    **{pg.KSCAN_1 + place: digit for place, digit in enumerate("1234567890")},
}
_BUTTON_NAMES = {
    pg.CONTROLLER_BUTTON_A: "A",
    pg.CONTROLLER_BUTTON_B: "B",
    pg.CONTROLLER_BUTTON_X: "X",
    pg.CONTROLLER_BUTTON_Y: "Y",
    pg.CONTROLLER_BUTTON_BACK: "Select",
    pg.CONTROLLER_BUTTON_START: "Start",
    pg.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pg.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pg.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pg.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pg.CONTROLLER_BUTTON_DPAD_UP: "↑",
    pg.CONTROLLER_BUTTON_DPAD_DOWN: "↓",
    pg.CONTROLLER_BUTTON_DPAD_LEFT: "←",
    pg.CONTROLLER_BUTTON_DPAD_RIGHT: "→",
    LEFT_TRIGGER: "LT",
    RIGHT_TRIGGER: "RT",
}


class Bindings:
    """Keys bind by position (scancode), so WASD stays a cluster on any layout."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keycodes: dict[int, int] = {}
        self.read_layout()

    def read_layout(self) -> None:
        # The wrapper looks up by keycode through the present layout. Filled with the scancodes
        # themselves, it tells where each character is before any key has been pressed.
        positions = pg.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        self._keycodes = {positions[keycode]: keycode for keycode in range(1, 256)}

    def learn(self, scancode: int, keycode: int) -> None:
        self._keycodes[scancode] = keycode

    def codes(self, action: Action, device: Device) -> list[int]:
        default = DEFAULTS[action]
        codes = [default.button] if device == "gamepad" else default.keys
        return self._changes(device).get(action, codes)

    def actions(self, code: int, device: Device) -> tuple[Action, ...]:
        return tuple(action for action in Action if code in self.codes(action, device))

    def rebind(self, action: Action, code: int, device: Device) -> None:
        """Replace an action's first binding.

        A key already in use trades all its jobs with the old one. So no action is left without
        a key, and no two actions come to share one, which could trap the player.
        """
        old = self.codes(action, device)[0]
        trade = {old: code, code: old}
        for other in Action if self.actions(code, device) else [action]:
            before = self.codes(other, device)
            after = [trade.get(each, each) for each in before]
            if after != before:
                self._changes(device)[other.value] = after

    def reset(self, device: Device) -> None:
        self._changes(device).clear()

    def label(self, action: Action, device: Device) -> str:
        code = self.codes(action, device)[0]
        if device == "gamepad":
            return _BUTTON_NAMES.get(code, f"#{code}")
        if code in _KEY_NAMES:
            return _(_KEY_NAMES[code])
        keycode = self._keycodes.get(code, code | _SCANCODE_MASK)
        return pg.key.name(keycode, use_compat=False) or f"#{code}"

    def _changes(self, device: Device) -> dict[str, list[int]]:
        return self._settings.buttons if device == "gamepad" else self._settings.keys
