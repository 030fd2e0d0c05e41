"""Plays in a tab of a real browser, by its real keys, mouse and touches."""

import json
from contextlib import contextmanager
from pathlib import Path

from tests.client.playing import FORWARD_KEYS

INSIDE = Path(__file__).with_name("inside.py").read_text("utf-8")
FRAME = 100
THUMB = (140, 400)
"""A place on a Hunt's stage that is no button, from which a finger drags to run."""
ARROWS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Tab:
    """`device` is what `choose` uses: "mouse", "keys" or "touch"."""

    def __init__(self, browser, device="mouse"):
        self.page, self.device = browser.new_page(), device
        self._devtools = None
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self.page.on("request", lambda request: self.requests.append(request.url))

    def _note_error(self, message):
        if message.type == "error" or "Traceback" in message.text:
            self.errors.append(message.text)

    def open(self, url):
        self.page.goto(url)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        self.step(2)
        assert self.page.is_hidden("#cover"), (self.status, self.errors)
        self.run(INSIDE)
        return self

    @property
    def status(self):
        """What the cover says."""
        return self.page.inner_text("#status")

    # Looking

    def run(self, code):
        return self.page.evaluate("code => koax.python.runPython(code)", code)

    def ask(self, expression):
        return json.loads(self.run(f"__import__('json').dumps({expression})"))

    def look(self):
        return self.ask("look()")

    @property
    def scene(self):
        return self.look()["scene"]

    def sees(self, words):
        return any(words in text for text in self.ask("texts()"))

    # Time

    def step(self, frames=1, milliseconds=FRAME):
        self.page.evaluate("([count, each]) => stepFrames(count, each)", [frames, milliseconds])

    def settle(self):
        """Let animations end, and a second press count."""
        for _ in range(100):
            self.step(5)
            if not self.look()["busy"]:
                return self.step()
        raise AssertionError("the animation never ends")

    def set_hidden(self, hidden):
        """A browser with no window never hides a tab, so the page is only told that it has."""
        self.page.evaluate(SET_HIDDEN, hidden)

    # What a player does

    def press(self, key):
        self.page.keyboard.press(key)
        self.step()

    def press_at(self, pixel):
        if self.device == "touch":
            self._touch("touchStart", 1, pixel)
            self._touch("touchEnd", 1, pixel)
        else:
            self.page.mouse.click(*pixel)
        self.step()

    def choose(self, *keys):
        for key in keys:
            seen = self.look()
            assert key in seen["widgets"], f"{seen['scene']} has only {[*seen['widgets']]}"
            if self.device == "keys":
                self._walk_to(key)
                self.press("Enter")
            else:
                if self.device == "touch" and key in seen["previews"]:
                    self.press_at(seen["widgets"][key])  # The first tap only shows it.
                    self.step(4)
                self.press_at(seen["widgets"][key])
            self.settle()

    def _walk_to(self, key):
        for _ in range(60):
            if (way := self.ask(f"first_step_to({key!r})")) is None:
                return
            self.press(ARROWS[way])
        raise AssertionError(f"focus never arrives at {key!r}")

    def give_file(self, key, path):
        with self.page.expect_file_chooser() as chooser:
            self.choose(key)
        chooser.value.set_files(path)
        self.page.wait_for_timeout(300)  # It is read in the background.
        self.settle()

    def drop(self, path):
        """Playwright itself cannot drag a file or a folder in from outside the page."""
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for change in ("dragEnter", "dragOver", "drop"):
            event = {"type": change, "x": 200, "y": 200, "data": data}
            self._devtools.send("Input.dispatchDragEvent", event)
        self.page.wait_for_timeout(1000)  # It is read in the background.
        self.settle()

    def take_file(self, key, folder):
        with self.page.expect_download() as download:
            self.choose(key)
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    def play_until(self, arrived, most=150):
        """Play until `arrived()`, and return the names of the screens that were seen."""
        seen = []
        while not arrived():
            seen.append(self.play_screen())
            assert len(seen) < most, f"it never arrives: the last screens were {seen[-8:]}"
        return seen

    def play_screen(self):
        """Make one decision, and return the screen's name."""
        seen = self.look()
        if seen["skip"]:
            self.press("x") if self.device == "keys" else self.press_at(seen["skip"])
            self.settle()
        elif seen["scene"] == "HuntScene":
            self.hunt()
        elif seen["scene"] == "SkirmishScene":
            self._skirmish(seen["widgets"])
        else:
            keys = [
                key for start in FORWARD_KEYS for key in seen["widgets"] if key.startswith(start)
            ]
            self.choose(keys[0]) if keys else self.settle()
        return seen["scene"]

    def _skirmish(self, widgets):
        for key, shortcut in (("suggest", "f"), ("commit", "r")):
            if self.device == "keys":
                self.press(shortcut)
                self.settle()
            elif key in widgets:
                self.choose(key)

    def hunt(self):
        """Run at the beast for a moment, pressing every card."""
        if not (places := self.ask("hunter_and_prey()")):
            self.step(5)
            return
        with self._running(*places):
            for slot in range(4):
                seen = self.look()
                if seen["scene"] == "HuntScene" and (card := seen["widgets"].get(f"card:{slot}")):
                    self.press(str(slot + 1)) if self.device == "keys" else self.press_at(card)
                self.step(2)

    @contextmanager
    def _running(self, start, goal):
        across, down = (1 if goal[axis] > start[axis] else -1 for axis in (0, 1))
        keys = ARROWS["right" if across > 0 else "left"], ARROWS["down" if down > 0 else "up"]
        if self.device == "mouse":
            self.press_at(goal)
            yield
        elif self.device == "keys":
            for key in keys:
                self.page.keyboard.down(key)
            yield
            for key in keys:
                self.page.keyboard.up(key)
        else:
            x, y = self.ask(f"pixel({THUMB})")
            self._touch("touchStart", 0, (x, y))
            self._touch("touchMove", 0, pushed := (x + 30 * across, y + 30 * down))
            yield
            self._touch("touchEnd", 0, pushed)

    def _touch(self, change, finger, pixel):
        """Playwright itself can only tap, with one finger."""
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        point = {"id": finger, "x": pixel[0], "y": pixel[1]}
        self._devtools.send("Input.dispatchTouchEvent", {"type": change, "touchPoints": [point]})
