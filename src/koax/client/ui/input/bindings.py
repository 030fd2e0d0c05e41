"""Key and button bindings: looking them up, changing them and labelling them."""

from collections.abc import Callable
from typing import Literal

from koax.client.platform.events import Key, PadButton
from koax.client.ui.input.actions import DEFAULTS, LEFT_TRIGGER, RIGHT_TRIGGER, Action
from koax.storage.settings import Settings
from koax.text.translation import N_, _

Device = Literal["keyboard", "gamepad", "mouse"]

_KEY_NAMES: dict[int, str] = {
    Key.RETURN: "Enter",
    Key.ESCAPE: "Esc",
    Key.LEFT_SHIFT: "Shift",
    Key.SPACE: N_("Space"),
    Key.UP: "↑",
    Key.DOWN: "↓",
    Key.LEFT: "←",
    Key.RIGHT: "→",
    # The digits are printed on their keys even where they need Shift.
    **{Key.DIGIT_1 + place: digit for place, digit in enumerate("1234567890")},
}
_BUTTON_NAMES = {
    PadButton.A: "A",
    PadButton.B: "B",
    PadButton.X: "X",
    PadButton.Y: "Y",
    PadButton.SELECT: "Select",
    PadButton.START: "Start",
    PadButton.LEFT_STICK: "LS",
    PadButton.RIGHT_STICK: "RS",
    PadButton.LEFT_SHOULDER: "LB",
    PadButton.RIGHT_SHOULDER: "RB",
    PadButton.UP: "↑",
    PadButton.DOWN: "↓",
    PadButton.LEFT: "←",
    PadButton.RIGHT: "→",
    LEFT_TRIGGER: "LT",
    RIGHT_TRIGGER: "RT",
}


class Bindings:
    """Keys bind by position (scancode), so WASD stays a cluster on any layout."""

    def __init__(self, settings: Settings, key_name: Callable[[int], str]) -> None:
        self._settings = settings
        self._key_name = key_name

    def codes(self, action: Action, device: Device) -> list[int]:
        default = DEFAULTS[action]
        codes = [default.button] if device == "gamepad" else default.keys
        return self._changes(device).get(action, codes)

    def actions(self, code: int, device: Device) -> tuple[Action, ...]:
        return tuple(action for action in Action if code in self.codes(action, device))

    def rebind(self, action: Action, code: int, device: Device) -> None:
        """Replace an action's first binding.

        A key already in use swaps all its actions with the old one. So no action is left without
        a key, and no two actions come to share one, which could trap the player.
        """
        old = self.codes(action, device)[0]
        trade = {old: code, code: old}
        for other in Action if self.actions(code, device) else [action]:
            before = self.codes(other, device)
            after = [int(trade.get(each, each)) for each in before]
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
        return self._key_name(code) or f"#{code}"

    def _changes(self, device: Device) -> dict[str, list[int]]:
        return self._settings.buttons if device == "gamepad" else self._settings.keys
