"""Plays the real App as a person does: by key, mouse and gamepad events alone.

Frames are drawn only when a test looks, and once for each new scene, so a journey is cheap.
"""

from collections import deque
from pathlib import Path

import pygame

from koax.client.ui.graphics.audit import Audit
from koax.client.ui.input.actions import DEFAULTS, DIRECTIONS, LEFT_TRIGGER, RIGHT_TRIGGER, Action
from koax.client.ui.input.dispatch import DOUBLE_PRESS_SECONDS
from koax.client.ui.input.touch import HOLD_SECONDS

ART_CACHE = Path(__file__).parents[2] / ".pytest_cache" / "art"
FRAME = 0.1
TRIGGERS = {
    LEFT_TRIGGER: pygame.CONTROLLER_AXIS_TRIGGERLEFT,
    RIGHT_TRIGGER: pygame.CONTROLLER_AXIS_TRIGGERRIGHT,
}


class Driver:
    """`device` is what `choose` and `act` use: "mouse", "touch", "keyboard" or "gamepad"."""

    def __init__(self, app, device="mouse"):
        self.app = app
        self.device = device
        self.preloads = False
        """Preloading only moves work to a scene's first frame, and most of it would be wasted."""
        self._seen = None
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.scene

    def widget(self, key):
        found = self.scene.widgets.get(key)
        assert found, f"{type(self.scene).__name__} has no {key!r}, only {self.keys()}"
        return found

    def keys(self, prefix="", *, enabled=False):
        """The keys of the widgets that can take focus."""
        return [
            widget.key
            for widget in self.scene.widgets.all
            if widget.focusable
            and widget.key.startswith(prefix)
            and not (enabled and widget.disabled)
        ]

    # Time

    def step(self, seconds=0.0):
        if self.app.running:
            self.app.step(seconds, draw=False)
        if self.app.running and self.scene is not self._seen:
            self._seen = self.scene
            if not self.preloads:
                self.scene.preload = lambda _canvas: None
            self.app.draw()

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.step(FRAME)

    def settle(self):
        """Let animations end, and a second press count. Real time is not made to pass."""
        if self.app.running and self.scene.real_time:
            return
        self.wait(DOUBLE_PRESS_SECONDS + FRAME)
        for _ in range(3000):
            if not self.app.running or self.scene.real_time or not self.scene.timeline.busy:
                return
            self.step(FRAME)
        raise AssertionError("the animation never ends")

    # Single events. Each takes no time, and does not settle.

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.step()

    def key(self, scancode, down=True, keycode=None, mod=0):
        keycode = (
            ord("a") + scancode - pygame.KSCAN_A if keycode is None and scancode < 30 else keycode
        )
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.post(kind, scancode=scancode, key=keycode or scancode | 1 << 30, mod=mod)

    def tilt(self, axis, value, gamepad=0):
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=gamepad, axis=axis, value=value)

    def button(self, code, down=True, gamepad=0):
        if code in TRIGGERS:
            self.tilt(TRIGGERS[code], 32767 * down, gamepad)
        else:
            kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
            self.post(kind, instance_id=gamepad, button=code)

    def hold(self, action, down=True):
        code = self.app.input.bindings.codes(Action(action), self.device)
        if self.device == "gamepad":
            self.button(code[0], down)
            return
        if self.app.input.typing:  # Letters type, so the usual keys work whatever is bound.
            code = DEFAULTS[Action(action)].keys
        self.key(code[-1] if action in DIRECTIONS else code[0], down)

    def release(self, action):
        self.hold(action, down=False)

    def tap(self, action):
        self.hold(action)
        self.release(action)

    def point_at(self, point):
        self.post(pygame.MOUSEMOTION, pos=self.on_window(point))
        self._let_focus_sink_in()

    def click_at(self, point, button=pygame.BUTTON_LEFT):
        self.point_at(point)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.on_window(point), button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self.on_window(point), button=button)

    def finger(self, kind, point, finger=0):
        (x, y), (width, height) = self.app.canvas.to_pixel(point), self.app.canvas.surface.size
        self.post(kind, finger_id=finger, x=x / width, y=y / height, window=self.app.window.native)

    def tap_at(self, point, finger=0, *, seconds=0):
        self.finger(pygame.FINGERDOWN, point, finger)
        self.wait(seconds)
        self.finger(pygame.FINGERUP, point, finger)
        self._let_focus_sink_in()

    def swipe(self, start, end):
        self.finger(pygame.FINGERDOWN, start)
        self.finger(pygame.FINGERMOTION, end)
        self.finger(pygame.FINGERUP, end)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def resize(self, size):
        self.app.window.native.size = size
        self.wait(4 * FRAME)

    # What a player does. Each settles afterwards.

    def act(self, action):
        """Press an action's key, or its button."""
        self.tap(action)
        self.settle()

    def choose(self, key):
        """Press a widget with the driver's device."""
        if self.device == "mouse":
            self.click(key)
        elif self.device == "touch":
            self.touch(key)
        else:
            self.navigate(key)
            self.act(Action.CONFIRM)

    def click(self, key):
        self.hover(key)
        self.click_at(self.widget(key).rect.center)
        self.settle()

    def touch(self, key):
        """Tap a widget, after dragging it into view, and again if the first tap only previews."""
        for _ in range(1000):
            if (widget := self.widget(key)).visible:
                break
            x, y = widget.parent.rect.center
            self.swipe((x, y), (x, y + widget.parent.pitch * (1 if widget.rect.y < y else -1)))
        scene = self.scene
        self.tap_at(widget.rect.center)
        if widget.previews and self.app.controls.touch.reading == (scene, key):
            self.tap_at(widget.rect.center)
        self.settle()

    def press_and_hold(self, key):
        self.tap_at(self.widget(key).rect.center, seconds=HOLD_SECONDS + FRAME)

    def hover(self, key):
        """Move the mouse to a widget, turning the wheel if it is out of view."""
        for _ in range(1000):
            widget = self.widget(key)
            if widget.visible:
                self.point_at(widget.rect.center)
                assert self.scene.focus_key == key, f"{self.scene.focus_key!r} covers {key!r}"
                return
            self.point_at(widget.parent.rect.center)
            self.post(pygame.MOUSEWHEEL, x=0, y=1 if widget.rect.y < widget.parent.rect.y else -1)
        raise AssertionError(f"{key!r} cannot be scrolled into view")

    def navigate(self, key):
        """Bring focus to a widget by directions alone."""
        for _ in range(200):
            goal, here = self.widget(key), self.scene.widgets.focused
            if here is goal:
                self._let_focus_sink_in()
                return
            # What is scrolled out of view is reached through its list.
            in_list = not goal.visible and here.parent is goal.parent
            hidden = not goal.visible and not in_list
            ends = [each for each in goal.parent.children() if each.visible] if hidden else [goal]
            routes = self._routes(within=goal.parent if in_list else None)
            route = next((route for end, route in routes if end in ends), None)
            assert route, f"no way leads from {here.key!r} to {key!r} in {self.scene}"
            for way, expected in route:
                self.tap(way)
                if self.scene.focus_key != expected:
                    break
        raise AssertionError(f"focus never arrives at {key!r} from {here.key!r} in {self.scene}")

    def skip_lesson(self):
        if self.scene.lesson and self.device == "mouse":
            self.click_at(self.scene.lesson.skip_rect.center)
        elif self.scene.lesson and self.device == "touch":
            self.tap_at(self.scene.lesson.skip_rect.center)
        elif self.scene.lesson:
            self.tap(Action.SKIP)
        self.settle()

    # Looking

    def look(self):
        self.app.canvas.audit = audit = Audit()
        self.app.draw()
        self.app.canvas.audit = None
        return audit

    def texts(self):
        return [box.name for box in self.look().texts]

    def sees(self, words):
        return any(words in text for text in self.texts())

    def faults(self):
        """Text that does not fit, boxes that overlap, and widgets that directions cannot reach."""
        faults = self.look().faults()
        if self.scene.real_time:
            return faults
        reached = {widget.key for widget, _ in self._routes()}
        lost = [key for key in self.keys() if key not in reached and self.widget(key).visible]
        return faults + [f"no way leads to {key!r}" for key in lost]

    def screenshot(self, path):
        self.app.draw()
        pygame.image.save(self.app.canvas.surface, path)

    def _let_focus_sink_in(self):
        """A scene may spread its answer to a new focus over three frames."""
        for _ in range(2):
            self.step()

    def on_window(self, point):
        return tuple(round(v / self.app.window.density) for v in self.app.canvas.to_pixel(point))

    def _routes(self, within=None):
        """Each widget that directions can reach, nearest first, with the steps that lead there."""
        widgets = self.scene.widgets
        seen = {widgets.focused, None}
        queue = deque([(widgets.focused, [])] if widgets.focused else [])
        while queue:
            here, route = queue.popleft()
            yield here, route
            for way in DIRECTIONS:
                there = None if way in here.claims else widgets.neighbor(here, way)
                if there not in seen and within in (None, there.parent):
                    seen.add(there)
                    queue.append((there, [*route, (way, there.key)]))
