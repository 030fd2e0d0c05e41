"""Routes each press or click to the lesson, the animation, the scene or a widget."""

import math
from typing import TYPE_CHECKING

from koax.client.platform.events import (
    Event,
    KeyDown,
    MouseButton,
    MouseDown,
    MouseMoved,
    MouseUp,
    TextTyped,
    TouchDown,
    TouchMoved,
    TouchUp,
    WheelTurned,
)
from koax.client.ui.input.actions import DIRECTIONS, Action
from koax.client.ui.input.reader import Press
from koax.client.ui.input.touch import Touch
from koax.client.ui.layout import Point
from koax.client.ui.scene import Scene
from koax.client.ui.widgets import Tabs, TextField, Widget

if TYPE_CHECKING:
    from koax.client.ui.scene_stack import SceneStack

DOUBLE_PRESS_SECONDS = 0.3
DOUBLE_CLICK_DISTANCE, DOUBLE_TAP_DISTANCE = 8, 30
TOOLTIP_DELAY = 0.35

_PAGES = {Action.PAGE_PREVIOUS: -1, Action.PAGE_NEXT: 1}
_REPEATABLE = {*DIRECTIONS, *_PAGES, Action.UNDO, Action.TARGET}


class Controls:
    def __init__(self, app: "SceneStack") -> None:
        self._app = app
        self.pointer: Point = (-1, -1)
        self.mouse_down = False
        self.touch = Touch(app, self)
        self._dragged: str | None = None
        # The last press that decided something. It is kept here, and not in a scene, so that
        # a double press is also ignored by the scene that it opened.
        self._decision: tuple[Press, Point] | None = None
        self._since_decision = 0.0
        self._last_focus: tuple[Scene, str | None] | None = None
        self._focused_for = 0.0
        # Only these repeat, so that a key which is still held from a Hunt, or from any other
        # scene, does not move the focus of the next.
        self._pressed_here: set[tuple[str, int]] = set()
        self._here: Scene | None = None

    @property
    def explained(self) -> Widget | None:
        """The widget whose tooltip is due."""
        scene = self._app.scene
        widget = scene.widgets.focused
        if widget is None or scene.timeline.busy:
            return None
        if self._app.input.by_touch:
            is_read = self.touch.reading == (scene, widget.key)
            return widget if is_read and widget.rect.collidepoint(self.pointer) else None
        if self._focused_for < TOOLTIP_DELAY:
            return None
        if self._app.input.device == "mouse":
            return widget if widget.rect.collidepoint(self.pointer) else None
        return None if scene.real_time else widget

    def update(self, seconds: float) -> None:
        self._since_decision += seconds
        self._focused_for += seconds
        self._follow_scene()
        for press in self._app.input.repeats(seconds):
            if (press.device, press.code) in self._pressed_here and not self._app.scene.real_time:
                self._dispatch(press)
        if self._app.running:
            self.touch.update(seconds)
            self._follow_focus()

    def handle(self, event: Event) -> None:
        match event:
            case MouseMoved() | MouseDown() | MouseUp() | WheelTurned():
                self._handle_mouse(event)
            case TouchDown() | TouchMoved() | TouchUp():
                self.touch.handle(event)
            case TextTyped(text) if self._app.input.acting_key is None:
                self._app.input.composition = ""
                self._app.scene.on_text(text)
            case KeyDown() if self._app.input.shortcut(event) == "full_screen":
                self._app.root.toggle_full_screen()
            case KeyDown(code) if (
                shortcut := self._app.input.shortcut(event)
            ) and self._takes_text:
                self._app.input.acting_key = code
                self._edit_text(self._app.scene, pastes=shortcut == "paste")
            case _:
                for press in self._app.input.read(event):
                    self._follow_scene()
                    self._pressed_here.add((press.device, press.code))
                    self._dispatch(press)

    def _handle_mouse(self, event: Event) -> None:
        self._app.input.by_touch = False
        match event:
            case MouseMoved(pixel):
                self.drag_to(self._app.canvas.to_stage(pixel))
            case MouseDown(MouseButton.LEFT, pixel):
                self.click(self._app.canvas.to_stage(pixel), hold=True)
            case MouseDown(MouseButton.RIGHT):
                self._dispatch(Press("mouse", event.button, (Action.BACK,)))
            case MouseUp(MouseButton.LEFT):
                self.release_mouse()
            case WheelTurned(rows):
                self._scroll(rows)

    def click(self, point: Point, *, hold: bool = False) -> bool:
        """True if it did something. With `hold`, the button stays down until `release_mouse`."""
        self.point_at(point)
        self.mouse_down = True
        used = self._dispatch(Press("mouse", MouseButton.LEFT, ()), point)
        if not hold:
            self.release_mouse()
        return used

    def act(self, action: Action) -> None:
        """Take an action that a gesture stands for."""
        self._dispatch(Press("mouse", MouseButton.LEFT, (action,)))

    def release_mouse(self) -> None:
        self.mouse_down, self._dragged = False, None

    @property
    def _takes_text(self) -> bool:
        scene = self._app.scene
        return scene.typing or isinstance(scene.widgets.focused, TextField)

    def _edit_text(self, scene: Scene, *, pastes: bool) -> None:
        """Paste, or select all. A text field that is not open opens, and a paste replaces it."""
        field = scene.widgets.focused
        if isinstance(field, TextField) and not self._refused(field):
            field.edit("" if pastes else field.value)
        if self._app.scene.typing and pastes:
            self._app.scene.on_paste(self._app.input.clipboard())
        elif self._app.scene.typing:
            self._app.scene.on_select_all()

    def _follow_scene(self) -> None:
        scene = self._app.scene if self._app.running else None
        if scene is not self._here:
            self._here, self._pressed_here = scene, set()

    def _follow_focus(self) -> None:
        now = self._app.scene, self._app.scene.focus_key
        if now != self._last_focus:
            self._last_focus, self._focused_for = now, 0

    def point_at(self, point: Point) -> None:
        self.pointer = point
        self._app.input.device = "mouse"
        widgets = self._app.scene.widgets
        hovered = widgets.focusable_at(self.pointer)
        if hovered and hovered is not widgets.focused and self._dragged is None:
            widgets.focus(hovered)
            self._app.audio.play("focus")

    def drag_to(self, point: Point) -> None:
        self.point_at(point)
        scene = self._app.scene
        widget = scene.widgets.get(self._dragged or "")
        if widget and widget.drag(self.pointer):
            scene.widgets.keep_focus_in_view()
            scene.refresh()

    def _scroll(self, rows: int) -> None:
        widgets = self._app.scene.widgets
        if any(widget.scroll(rows) for widget in widgets.under(self.pointer)):
            # Giving focus again to what has scrolled out of view would scroll it back.
            if hovered := widgets.focusable_at(self.pointer):
                widgets.focus(hovered)
            widgets.keep_focus_in_view()

    def _dispatch(self, press: Press, point: Point | None = None) -> bool:
        if self._is_double_press(press):
            return True
        scene = self._app.scene
        self._decision, self._since_decision = (press, self.pointer), 0
        decided = self._route(scene, press, point)
        stayed = self._app.running and self._app.scene is scene
        if stayed and (scene.real_time or not decided):
            self._decision = None
        if not stayed:
            self._dragged = None
        elif decided is not None and not scene.timeline.busy:
            scene.refresh()
        return decided is not None

    def _is_double_press(self, press: Press) -> bool:
        if self._decision is None or self._since_decision >= DOUBLE_PRESS_SECONDS:
            return False
        first, place = self._decision
        moved = math.dist(place, self.pointer) > (
            DOUBLE_TAP_DISTANCE if self._app.input.by_touch else DOUBLE_CLICK_DISTANCE
        )
        same = press[:2] == first[:2] or Action.CONFIRM in set(press.actions) & set(first.actions)
        return same and not (press.device == "mouse" and moved)

    def _route(self, scene: Scene, press: Press, point: Point | None) -> bool | None:
        """True for a decision, False for a change that may be repeated, None for no change."""
        if scene.on_press(press) or (scene.lesson and scene.lesson.take(press, point)):
            return True
        moves = any(action in DIRECTIONS for action in press.actions)
        if scene.timeline.busy and not scene.real_time:
            if moves:
                self._move_focus(scene, press)
                return None
            scene.timeline.skip()
            scene.effects.settle()
            if Action.PAUSE not in press.actions or scene not in self._app.stack[-1:]:
                return True
        return self._click(scene, point) if point else self._act(scene, press)

    def _click(self, scene: Scene, point: Point) -> bool | None:
        under = [widget for widget in scene.widgets.under(point) if widget.key]
        target = scene.widgets.focusable_at(point) or next(iter(under), None)
        outcome = self._press(target, point) if target else None
        if target and outcome is not None:
            self._dragged = target.key
            scene.widgets.keep_focus_in_view()  # Or it would pull a scrolled list back.
            return outcome
        return scene.on_click(point) or None

    def _act(self, scene: Scene, press: Press) -> bool | None:
        for action in press.actions:
            if scene.on_action(action):
                return action not in _REPEATABLE
        for widget in scene.widgets.all:
            if widget.shortcut in press.actions:
                return self._press(widget, None)
            steps = [_PAGES[action] for action in press.actions if action in _PAGES]
            if steps and isinstance(widget, Tabs):
                self._app.audio.play("focus")
                scene.focus(widget.turn(steps[0]))
                return False
        if Action.BACK in press.actions:
            self._app.audio.play("back")
            scene.on_back()
            return True
        return None if scene.real_time else self._use_focus(scene, press)

    def _use_focus(self, scene: Scene, press: Press) -> bool | None:
        widget = scene.widgets.focused
        if widget is None:
            return None
        if Action.CONFIRM in press.actions:
            return self._press(widget, None)
        if not widget.disabled and any(widget.act(action) for action in press.actions):
            self._app.audio.play("focus")
            return False
        self._move_focus(scene, press)
        return None

    def _move_focus(self, scene: Scene, press: Press) -> None:
        start = scene.widgets.focused
        for action in press.actions:
            if start and action in DIRECTIONS and (end := scene.widgets.neighbor(start, action)):
                scene.widgets.focus(end)
                self._app.audio.play("focus")

    def _refused(self, widget: Widget) -> bool:
        if widget.disabled:
            self._app.refuse(widget.disabled, icon="lock")
        return bool(widget.disabled)

    def _press(self, widget: Widget, point: Point | None) -> bool | None:
        if self._refused(widget) or not widget.press(point):
            return None
        self._app.audio.play("back" if widget.shortcut is Action.BACK else "confirm")
        return not widget.repeatable
