"""The base class of every screen. docs/client.md has a whole example."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from koax.client.ui.animation import Effects, Timeline
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.input.actions import Action
from koax.client.ui.input.reader import Press
from koax.client.ui.layout import Point
from koax.client.ui.lesson import Lesson, Step
from koax.client.ui.theme import Color
from koax.client.ui.widgets import Widget
from koax.client.ui.widgets.group import WidgetGroup

if TYPE_CHECKING:
    from koax.client.ui.scene_stack import SceneStack


class Scene:
    background = "hall"
    aligned_background = False
    """Whether things stand on exact spots of the background, so that it must not be enlarged."""
    paints_background = False
    """Whether `draw` does that itself, inside a `canvas.still` that would only cover it."""
    music: str | None = None
    """None lets the music of the scene before play on, and its ambience too."""
    ambience: str | None = None
    motes: Color | None = None
    """The colour of the specks that drift over the background, if any."""
    overlay = False
    """Whether it stands on a dimmed, still picture of the scene beneath."""
    dims = True
    """Whether an overlay dims that picture."""
    closes_on_back = False
    """Whether Back closes it although it is no overlay."""
    toggled_by: Action | None = None
    """The action that opened it, which closes it again."""
    real_time = False
    """Whether directions and Confirm are its own, and nothing is held back or sped up."""
    typing = False
    """Whether letter keys type, and carry no action."""
    first_focus: str | None = None

    def __init__(self, app: "SceneStack") -> None:
        self.app = app
        self.widgets = WidgetGroup(app)
        self.timeline = Timeline(when_drained=self.refresh)
        self.effects = Effects(app.settings)
        self.lesson: Lesson | None = None

    def build(self) -> Iterable[Widget]:
        """The widgets for the present state, back to front."""
        return ()

    def preload(self, canvas: Canvas) -> None:
        """Draw, unseen, what will appear later, so that its first frame does not stall."""

    def enter(self) -> None:
        """It has been put on the stack, and is about to be built."""

    def resume(self) -> None:
        """The scene above it has closed, and it is about to be built again."""

    def leave(self) -> None:
        """It has been taken off the stack."""

    def update(self, seconds: float) -> None:
        """Seconds follow the animation speed and slow motion, unless it is in real time."""

    def draw(self, canvas: Canvas) -> None:
        """Draw over the background, under the borders and the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw over the widgets and the effects."""

    def on_press(self, press: Press) -> bool:
        """See a key or button before it is taken as actions. True if it was used."""
        return False

    def on_action(self, action: Action) -> bool:
        """See an action before the widgets do. True if it was used."""
        if action is self.toggled_by:
            self.close()
        return action is self.toggled_by

    def on_click(self, point: Point) -> bool:
        """A click that no widget took. True if it was used."""
        return False

    def on_text(self, text: str) -> None:
        """Typed characters."""

    def on_paste(self, text: str) -> None:
        """The clipboard's text, if the scene is `typing`."""
        self.on_text(text)

    def on_select_all(self) -> None:
        """Ctrl+A or Cmd+A, if the scene is `typing`."""

    def on_back(self) -> None:
        """Back was pressed and nothing used it."""
        if self.overlay or self.closes_on_back:
            self.close()

    def on_interrupt(self) -> None:
        """The window lost focus, a frame stalled or a gamepad was unplugged."""

    def refresh(self) -> None:
        """Build again. This happens by itself after input and when the timeline ends."""
        if self in self.app.stack:  # The state of a scene that has left may be gone.
            self.widgets.replace(self.build())

    def close(self) -> None:
        self.app.remove(self)

    @property
    def focus_key(self) -> str | None:
        return self.widgets.focused.key if self.widgets.focused else None

    def focused_id(self, kind: str) -> str | None:
        """The ID of the focused widget, if its key is "KIND:ID"."""
        own_kind, _colon, name = (self.focus_key or "").partition(":")
        return name if own_kind == kind else None

    def focus(self, key: str) -> None:
        """Build again, and move focus to a widget if it is there."""
        self.refresh()
        widget = self.widgets.get(key)
        if widget and widget.focusable:
            self.widgets.focus(widget)

    def teach(self, lesson: str, steps: Sequence[Step]) -> None:
        """Start a lesson, unless the player has finished or skipped it before."""
        if lesson not in self.app.settings.lessons_done:
            self.lesson = Lesson(self, lesson, steps)

    def did(self, deed: str) -> None:
        """Tell the lesson, if there is one, what the player has just done."""
        if self.lesson:
            self.lesson.notice(deed)
