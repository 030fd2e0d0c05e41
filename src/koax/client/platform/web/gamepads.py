"""Turns the state of gamepads, which a browser only lets one poll, into events."""

from collections.abc import Iterator

from koax.client.platform.events import (
    Event,
    InputLost,
    PadAxis,
    PadAxisMoved,
    PadButton,
    PadDown,
    PadUp,
)

# By their places in the W3C's standard gamepad.
_BUTTONS = {
    0: PadButton.A,
    1: PadButton.B,
    2: PadButton.X,
    3: PadButton.Y,
    4: PadButton.LEFT_SHOULDER,
    5: PadButton.RIGHT_SHOULDER,
    8: PadButton.SELECT,
    9: PadButton.START,
    10: PadButton.LEFT_STICK,
    11: PadButton.RIGHT_STICK,
    12: PadButton.UP,
    13: PadButton.DOWN,
    14: PadButton.LEFT,
    15: PadButton.RIGHT,
}
_TRIGGERS = {6: PadAxis.LEFT_TRIGGER, 7: PadAxis.RIGHT_TRIGGER}
_STICK = (PadAxis.STICK_X, PadAxis.STICK_Y)

PadState = tuple[int, list[float], list[float]]
"""A gamepad's number, how far each button is pressed, and its axes."""


class Gamepads:
    def __init__(self) -> None:
        self._last: dict[int, tuple[set[PadButton], dict[PadAxis, float]]] = {}

    def changes(self, pads: list[PadState]) -> Iterator[Event]:
        last, self._last = self._last, {}
        for number, buttons, axes in pads:
            pressed = dict(enumerate(buttons))
            down = {button for place, button in _BUTTONS.items() if pressed.get(place, 0) > 0.5}
            tilts = {axis: pressed.get(place, 0) for place, axis in _TRIGGERS.items()}
            tilts.update(zip(_STICK, axes, strict=False))
            self._last[number] = down, tilts
            was_down, old_tilts = last.pop(number, (set(), {}))
            yield from (PadUp(number, button) for button in sorted(was_down - down))
            yield from (PadDown(number, button) for button in sorted(down - was_down))
            for axis, value in tilts.items():
                if value != old_tilts.get(axis, 0):
                    yield PadAxisMoved(number, axis, value)
        if last:  # One was unplugged.
            yield InputLost()
