"""A monkey at the controls: random events of every kind, and afterwards the way to the menu."""

import random

import pygame

from koax.client.screens.replay.scene import ReplayScene
from koax.client.screens.title.scene import TitleScene
from koax.client.ui.input.actions import DEFAULTS, Action

BOUND_KEYS = [code for default in DEFAULTS.values() for code in default.keys]
SIZES = [(640, 360), (641, 555), (900, 360)]
TYPED = ["a", "Zé", " ", "7", "{0}", "%s", "'; --", "../", "\n", "🐸", "W" * 40]
PAUSES = (0, 0, 1 / 60, 0.1, 0.1, 0.1)
WAYS_OUT = ("menu", "ok", "go_on", "cancel", "back", "pause", "bar:pause")
DRAWN_EVERY = 20


class Monkey:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.events = 0
        self.visited = set()
        self._deeds = {
            self._press_a_key: 24,
            self._press_a_button: 14,
            self._tilt: 5,
            self._click: 22,
            self._point: 12,
            self._touch: 8,
            self._turn_the_wheel: 3,
            self._type: 3,
            self._let_go: 3,
            self._interrupt: 0.3,
            self._resize: 0.15,
        }

    def play(self, player, events):
        """It stops early if it happens to quit."""
        self._player, app, until = player, player.app, self.events + events
        while app.running and self.events < until:
            self.random.choices(list(self._deeds), self._deeds.values())[0]()

    def _post(self, kind, **details):
        player = self._player
        if player.app.running:
            self.visited.add(type(player.scene).__name__)
            self.events += 1
            pygame.event.post(pygame.Event(kind, details))
            player.step(self.random.choice(PAUSES))
        if player.app.running and self.events % DRAWN_EVERY == 0:
            player.app.draw()

    def _press(self, down, up, **details):
        self._post(down, **details)
        if self.random.random() < 0.9:
            self._post(up, **details)

    def _press_a_key(self):
        code = self.random.choice([*BOUND_KEYS, *self.random.sample(range(512), 3)])
        self._press(pygame.KEYDOWN, pygame.KEYUP, scancode=code, key=code | 1 << 30, mod=0)

    def _press_a_button(self):
        details = {"instance_id": 0, "button": self.random.randrange(21)}
        self._press(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, **details)

    def _tilt(self):
        value = self.random.choice([0, 0, -32768, 32767, self.random.randint(-32768, 32767)])
        axis = self.random.randrange(6)
        self._post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    def _somewhere(self):
        """Mostly on a widget, and now and then outside the window."""
        player = self._player
        spots = [each for each in player.scene.widgets.all if each.focusable and each.visible]
        if spots and self.random.random() < 0.8:
            return player.on_window(self.random.choice(spots).rect.center)
        return tuple(self.random.randint(-20, side + 20) for side in player.app.window.native.size)

    def _click(self):
        details = {"pos": self._somewhere(), "button": self.random.choice([1] * 10 + [2, 3, 6])}
        self._press(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, **details)

    def _touch(self):
        """A tap, a hold or a drag. A finger that is not lifted makes the next one a second."""
        window, finger = self._player.app.window.native, self.random.randrange(2)
        x, y = self._somewhere()
        for kind, chance in (
            (pygame.FINGERDOWN, 1),
            (pygame.FINGERMOTION, 0.3),
            (pygame.FINGERUP, 0.9),
        ):
            if self.random.random() < chance and self._player.app.running:
                x, y = self._somewhere() if kind == pygame.FINGERMOTION else (x, y)
                width, height = window.size
                self._post(kind, finger_id=finger, x=x / width, y=y / height, window=window)

    def _point(self):
        self._post(pygame.MOUSEMOTION, pos=self._somewhere())

    def _turn_the_wheel(self):
        self._post(pygame.MOUSEWHEEL, x=0, y=self.random.randint(-9, 9))

    def _type(self):
        self._post(pygame.TEXTINPUT, text=self.random.choice(TYPED))

    def _let_go(self):
        self._post(pygame.KEYUP, scancode=self.random.choice(BOUND_KEYS), key=0, mod=0)

    def _interrupt(self):
        self._post(self.random.choice([pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED]))

    def _resize(self):
        self._player.app.window.native.size = width, height = self.random.choice(SIZES)
        self._post(pygame.WINDOWSIZECHANGED, x=width, y=height)


def escape(player):
    """Reach the main menu with the driver's device alone, as a player who has had enough would."""
    player.post(pygame.WINDOWFOCUSLOST)  # Hands off.
    trail = []
    for _ in range(40):
        player.wait(0.4)
        assert player.app.running, f"the way out closed the window: {trail}"
        if isinstance(player.scene, TitleScene):
            return
        player.skip_lesson()
        way = next((key for key in WAYS_OUT if key in player.keys(enabled=True)), None)
        if trail and trail[-1][1] == "menu" and player.keys("yes"):
            way = "yes"
        trail.append((type(player.scene).__name__, way))
        _take(player, way)
    raise AssertionError(f"trapped with the {player.device}: {trail[-8:]}")


def _walk_out_of_any_list(player):
    """The driver plans a route from where things are now, and a list moves as it is walked."""
    widgets = player.scene.widgets
    for _ in range(len(widgets.all) if player.device != "mouse" else 0):
        if widgets.focused.parent:
            player.tap(Action.DOWN)


def _take(player, way):
    if way in ("pause", "bar:pause") and player.device != "mouse":
        player.act(Action.PAUSE)
    elif isinstance(player.scene, ReplayScene) and player.device != "mouse":
        player.act(Action.BACK)  # While it is being looked over, directions are its own.
    elif way:
        _walk_out_of_any_list(player)
        player.choose(way)
    elif player.device == "mouse":
        player.click_at((0, 0), pygame.BUTTON_RIGHT)
    elif player.device == "keyboard" and player.scene.typing:
        player.key(pygame.KSCAN_ESCAPE)
    else:
        player.act(Action.BACK)
