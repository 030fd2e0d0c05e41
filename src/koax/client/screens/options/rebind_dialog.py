"""The dialog that waits for the key or button to bind to an action."""

from collections.abc import Iterator

from koax.client.ui import theme
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.input.actions import DEFAULTS, Action
from koax.client.ui.input.bindings import Device
from koax.client.ui.input.reader import Press
from koax.client.ui.layout import STAGE, Rect, around
from koax.client.ui.scene import Scene
from koax.client.ui.scene_stack import SceneStack
from koax.client.ui.widgets import (
    Button,
    Label,
    Panel,
    Widget,
)
from koax.text.translation import _

REBIND_SECONDS = 5


class RebindDialog(Scene):
    """Waits for a new binding. Even Escape can be bound, so a timeout cancels it."""

    overlay = True

    def __init__(self, app: SceneStack, action: Action, device: Device) -> None:
        super().__init__(app)
        self._action, self._device = action, device
        self._deadline = app.canvas.time + REBIND_SECONDS

    def build(self) -> Iterator[Widget]:
        yield Panel(around(STAGE.center, 560, 280), _(DEFAULTS[self._action].title))
        prompt = _("Press a button.") if self._device == "gamepad" else _("Press a key.")
        note = _("If it is in use, it trades places with the old one.")
        yield Label(Rect(400, 296, 480, 34), prompt, theme.BODY.but(size=22, align="center"))
        yield Label(Rect(400, 332, 480, 44), note, theme.FLAVOR)
        yield Button("cancel", Rect(530, 422, 220, 50), _("Cancel"), self.close)

    def draw_over(self, canvas: Canvas) -> None:
        canvas.bar(Rect(440, 390, 400, 10), (self._deadline - canvas.time) / REBIND_SECONDS)

    def update(self, seconds: float) -> None:
        if self.app.canvas.time >= self._deadline:
            self.close()

    def on_press(self, press: Press) -> bool:
        if press.device != self._device:
            return False
        if press.bindable and not press.repeat:
            self.app.input.bindings.rebind(self._action, press.code, press.device)
            self.app.input.release_all()
            self.app.root.apply_settings()
            self.close()
        return True
