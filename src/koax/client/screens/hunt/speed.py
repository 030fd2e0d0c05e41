"""Lets the player choose how fast Hunts run: after the lesson, and by a button in any Hunt."""

from functools import partial
from typing import Literal

from koax.client.screens.hunt.clock import WAITS_FOR_KEYS
from koax.client.ui.dialogs import Choice, Dialog
from koax.client.ui.toolkit import Button, Rect, SceneStack, Tip, theme
from koax.text.translation import _

Speed = Literal[100, 75, 50, 25, 0]

FULL_SPEED = 100
NEXT_SPEED: dict[Speed, Speed] = {0: 50, 25: 50, 50: 75, 75: 100, 100: 0}
BUTTON = Rect(8, 58, 144, 42)


def speed_button(app: SceneStack) -> Button:
    speed = app.settings.hunt_speed
    words = _("Speed {percent}%").format(percent=speed)
    return Button(
        "speed",
        BUTTON,
        _("Time waits") if speed == WAITS_FOR_KEYS else words,
        lambda: _set_speed(app, NEXT_SPEED[app.settings.hunt_speed]),
        tip=Tip(_("Hunt speed"), _("How fast real-time fights run. The rules are the same.")),
        style=theme.BODY.but(size=16),
        repeatable=True,
    )


def ask_speed(app: SceneStack) -> None:
    words = _(
        "The real Hunt comes next. Half speed is a good start, and the rewards are the same. "
        "Change it at any time, at the top left or in the options."
    )
    choices = [
        Choice("half", _("Half speed"), partial(_set_speed, app, 50)),
        Choice("full", _("Full speed"), partial(_set_speed, app, 100)),
        Choice("waits", _("Time waits"), partial(_set_speed, app, 0)),
    ]
    app.push(Dialog(app, _("How fast?"), words, choices))


def _set_speed(app: SceneStack, speed: Speed) -> None:
    app.settings.hunt_speed = speed
    app.root.apply_settings()
