"""Turns fingers into what a mouse does: a tap clicks, a hold points, and a drag scrolls.

In a real-time scene a finger presses as it lands, and one that is dragged becomes a stick.
"""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from koax.client.platform.events import TouchDown, TouchMoved, TouchUp
from koax.client.ui import theme
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.input.actions import Action
from koax.client.ui.layout import Point
from koax.client.ui.scene import Scene
from koax.client.ui.vector import Vector
from koax.client.ui.widgets import Button, Hotspot, Widget
from koax.client.ui.widgets.scrolling import Scroller
from koax.text.translation import _

if TYPE_CHECKING:
    from koax.client.ui.input.dispatch import Controls
    from koax.client.ui.scene_stack import SceneStack

HOLD_SECONDS = 0.4
TAP_DISTANCE = 14
"""A finger that moves less than this has not been dragged."""
STICK_RADIUS, KNOB_RADIUS = 56, 26
LEAST_SHARE = math.sin(math.pi / 8)
"""A stick counts on an axis beyond this share of its tilt, which gives eight equal sectors."""


class Gesture(Enum):
    TAP = auto()
    """So far."""
    HOLD = auto()
    SCROLL = auto()
    DRAG = auto()
    STICK = auto()


@dataclass
class Finger:
    id: int
    scene: Scene
    start: Vector
    """Where it landed. A scroll or a stick moves this along."""
    at: Vector
    target: Widget | None
    scroller: Scroller | None
    gesture: Gesture = Gesture.TAP
    seconds: float = 0


class Touch:
    def __init__(self, app: "SceneStack", controls: "Controls") -> None:
        self._app, self._controls = app, controls
        self._finger: Finger | None = None
        """The one whose gesture is followed."""
        self.reading: tuple[Scene, str | None] | None = None
        """What was last held, or tapped without effect. Only that shows its tooltip."""
        self._has_explained = False

    def handle(self, event: TouchDown | TouchMoved | TouchUp) -> None:
        point, finger = Vector(*self._app.canvas.to_stage(event.pixel)), self._finger
        if finger and finger.scene is not self._app.scene:
            self.release()
        if isinstance(event, TouchDown):
            self._land(event.finger, point)
        elif (finger := self._finger) and finger.id == event.finger:
            finger.at = point
            self._move(finger)
            if isinstance(event, TouchUp):
                self.release()
                if finger.gesture is Gesture.TAP:
                    self._tap(finger)

    def update(self, seconds: float) -> None:
        if (finger := self._finger) is None:
            return
        finger.seconds += seconds
        if finger.scene is not self._app.scene:
            self.release()
        elif finger.gesture is Gesture.TAP and finger.seconds >= HOLD_SECONDS:
            finger.gesture = Gesture.HOLD
            self._read(finger.at)

    def release(self) -> None:
        self._finger, self._app.input.stick = None, (0, 0)
        self._controls.release_mouse()

    def draw_stick(self, canvas: Canvas) -> None:
        if (finger := self._finger) and finger.gesture is Gesture.STICK:
            canvas.circle(finger.start, STICK_RADIUS, theme.BLACK, alpha=0.3)
            canvas.circle(finger.start, STICK_RADIUS, theme.CREAM, alpha=0.6, width=3)
            canvas.circle(finger.at, KNOB_RADIUS, theme.CREAM, alpha=0.6)

    def _land(self, finger_id: int, point: Vector) -> None:
        scene, controls = self._app.scene, self._controls
        self._app.input.device, self._app.input.by_touch = "mouse", True
        target = scene.widgets.focusable_at(point)
        if scene.real_time and isinstance(target, Button | Hotspot) and target.on_press:
            self.reading = None
            controls.click(point)
        elif self._finger is None:
            lists = (each for each in scene.widgets.under(point) if isinstance(each, Scroller))
            scroller = next((each for each in lists if each.max_scroll), None)
            self._finger = Finger(finger_id, scene, point, point, target, scroller)
        elif self._finger.gesture is Gesture.STICK:
            controls.act(Action.DASH)

    def _move(self, finger: Finger) -> None:
        is_open = finger.gesture is Gesture.TAP or finger.scene.real_time
        if is_open and finger.at.distance_to(finger.start) > TAP_DISTANCE:
            finger.gesture = self._begin_drag(finger)
        match finger.gesture:
            case Gesture.HOLD:
                self._read(finger.at)
            case Gesture.DRAG:
                self._controls.drag_to(finger.at)
            case Gesture.SCROLL:
                self._scroll(finger)
            case Gesture.STICK:
                self._tilt(finger)

    def _begin_drag(self, finger: Finger) -> Gesture:
        self.reading = None
        if finger.scene.real_time:
            return Gesture.STICK
        if any(each.drags_from(finger.start) for each in finger.scene.widgets.under(finger.start)):
            self._controls.click(finger.start, hold=True)
            return Gesture.DRAG
        return Gesture.SCROLL if finger.scroller else Gesture.HOLD

    def _scroll(self, finger: Finger) -> None:
        widgets = finger.scene.widgets
        scroller = finger.scroller and widgets.get(finger.scroller.key)  # It may have been rebuilt.
        if isinstance(scroller, Scroller):
            rows = round((finger.start.y - finger.at.y) / scroller.pitch)
            finger.start -= (0, rows * scroller.pitch)
            scroller.scroll(rows)
            widgets.keep_focus_in_view()

    def _tilt(self, finger: Finger) -> None:
        """The stick's centre trails the thumb, so that turning back is a short move."""
        finger.start = finger.at.move_towards(finger.start, STICK_RADIUS)
        tilt = finger.at - finger.start
        least = LEAST_SHARE * tilt.length() if tilt.length() > TAP_DISTANCE else math.inf
        across, down = ((part > least) - (part < -least) for part in tilt)
        self._app.input.stick = across, down

    def _read(self, point: Point) -> None:
        self._controls.point_at(point)
        self.reading = self._app.scene, self._app.scene.focus_key

    def _tap(self, finger: Finger) -> None:
        scene, target = finger.scene, finger.target
        if target and self._previews_first(scene, target, finger.start):
            self._read(finger.start)
            if not self._has_explained:
                self._has_explained = True
                self._app.toast(_("Tap again to confirm. Hold anything to read about it."))
        elif self._controls.click(finger.start):
            self.reading = None
        else:
            self.reading = scene, scene.focus_key

    def _previews_first(self, scene: Scene, target: Widget, point: Point) -> bool:
        lesson = scene.lesson
        is_for_lesson = lesson and (
            lesson.waiting_to_be_read or lesson.skip_rect.collidepoint(point)
        )
        if not target.previews or target.disabled or scene.timeline.busy or is_for_lesson:
            return False
        return self.reading != (scene, target.key) or scene.focus_key != target.key
