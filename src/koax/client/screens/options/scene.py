"""The options screen. Every change takes effect and is saved at once."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.options.rebind_dialog import RebindDialog
from koax.client.ui import theme
from koax.client.ui.animation import Puppet
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.input.actions import DEFAULTS, Action
from koax.client.ui.input.bindings import Device
from koax.client.ui.layout import Rect, column, inset
from koax.client.ui.scene import Scene
from koax.client.ui.scene_stack import SceneStack
from koax.client.ui.toolkit import back_button
from koax.client.ui.widgets import (
    Button,
    Chooser,
    Hotspot,
    Panel,
    ScrollList,
    Slider,
    Tabs,
    Tip,
    Toggle,
    Widget,
    draw_keycap,
)
from koax.text.translation import LANGUAGES, _, current_language

FRAME = Rect(200, 48, 880, 624)
PAGE = Rect(244, 196, 792, 376)
ROWS = Rect(244, 200, 530, 368)
TONDO = (918, 384)


class OptionsScene(Scene):
    """Push it over any scene: it closes itself."""

    motes = theme.GOLD
    closes_on_back = True

    def __init__(self, app: SceneStack) -> None:
        super().__init__(app)
        self._page = "game"
        self._mascots = {
            page: Puppet(figure, 186, facing=-1)
            for page, figure in (("game", "frog"), ("display", "mage"), ("sound", "bard"))
        }

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("Options"))
        pages = {
            "game": _("Game"),
            "display": _("Display"),
            "sound": _("Sound"),
            "keyboard": _("Keyboard"),
            "gamepad": _("Gamepad"),
        }
        yield Tabs("page", Rect(228, 126, 824, 46), pages, self._page, self._turn_to)
        rows = iter(column(ROWS, {"game": 5, "display": 5}.get(self._page, 3), 12, 68))
        match self._page:
            case "game":
                yield from self._game(rows)
            case "display":
                yield from self._display(rows)
            case "sound":
                yield from self._sound(rows)
            case _:
                yield from self._bindings("gamepad" if self._page == "gamepad" else "keyboard")
        back = Rect(PAGE.right - 230, 594, 230, 50)
        yield back_button(back, self.close)

    def preload(self, canvas: Canvas) -> None:
        for mascot in self._mascots.values():
            mascot.preload(canvas)

    def update(self, seconds: float) -> None:
        for mascot in self._mascots.values():
            mascot.update(seconds)

    def draw_over(self, canvas: Canvas) -> None:
        if mascot := self._mascots.get(self._page):
            canvas.tondo(TONDO, 128)
            mascot.draw(canvas, (TONDO[0], TONDO[1] + 82))

    def _game(self, rows: Iterator[Rect]) -> Iterator[Widget]:
        settings = self.app.settings
        yield Chooser(
            "language", next(rows), _("Language"), LANGUAGES, current_language(), self._set_language
        )
        yield Chooser(
            "animation_speed",
            next(rows),
            _("Animation speed"),
            _percentages(50, 100, 150, 200, 400),
            settings.animation_speed,
            self._setter("animation_speed"),
            tip=Tip(_("Animation speed"), _("A click or a key also skips any animation.")),
        )
        yield Chooser(
            "hunt_speed",
            next(rows),
            _("Hunt speed"),
            {0: _("Wait for each key"), **_percentages(25, 50, 75, 100)},
            settings.hunt_speed,
            self._setter("hunt_speed"),
            tip=Tip(_("Hunt speed"), _("How fast real-time fights run. The rules are the same.")),
        )
        remarks = self._toggle("remarks", next(rows), _("Remarks"))
        remarks.tip = Tip(_("Remarks"), _("What heroes, bosses and Charon say along the way."))
        yield remarks
        everything = self._toggle("everything_open", next(rows), _("Open everything"))
        about = _(
            "Every difficulty, card, relic and boss, from your next journey. Deeds still count."
        )
        everything.tip = Tip(_("Open everything"), about)
        yield everything
        yield Button(
            "lessons",
            Rect(PAGE.x, 594, 340, 50),
            _("Replay the lessons"),
            self._forget_lessons,
            icon="book",
            disabled=None if settings.lessons_done else _("Every lesson is still to come."),
        )

    def _display(self, rows: Iterator[Rect]) -> Iterator[Widget]:
        yield self._toggle("full_screen", next(rows), _("Full screen"))
        sharp = self._toggle("full_resolution", next(rows), _("Full resolution"))
        sharp.tip = Tip(_("Full resolution"), _("Sharper on a 4K display, but much slower."))
        yield sharp
        sizes = {100: _("Normal"), 115: _("Large"), 130: _("Largest")}
        size, resize = self.app.settings.text_size, self._setter("text_size")
        yield Chooser("text_size", next(rows), _("Text size"), sizes, size, resize)
        yield self._toggle("shake", next(rows), _("Screen shake"))
        yield self._toggle("flashes", next(rows), _("Flashes"))

    def _sound(self, rows: Iterator[Rect]) -> Iterator[Widget]:
        for name, label in (
            ("master_volume", _("Master volume")),
            ("music_volume", _("Music")),
            ("effects_volume", _("Effects")),
        ):
            yield Slider(
                name, next(rows), label, getattr(self.app.settings, name), self._setter(name)
            )

    def _bindings(self, device: Device) -> Iterator[Widget]:
        def binding(action: Action, cell: Rect) -> Widget:
            return Hotspot(
                f"bind:{action}",
                cell,
                partial(self._paint_binding, action, device),
                lambda: self.app.push(RebindDialog(self.app, action, device)),
            )

        yield ScrollList(device, PAGE, list(Action), binding, row_height=40, columns=3)
        restore = partial(self._restore, device)
        yield Button("restore", Rect(PAGE.x, 594, 300, 50), _("Restore defaults"), restore)

    def _paint_binding(self, action: Action, device: Device, canvas: Canvas, spot: Hotspot) -> None:
        canvas.panel(spot.rect, "button" if spot.focused else "well")
        room = inset(spot.rect, 12, 2)
        room.w -= 84
        canvas.text(_(DEFAULTS[action].title), room, theme.SMALL.but(size=16))
        label = self.app.input.bindings.label(action, device)
        draw_keycap(canvas, label, (spot.rect.right - 48, spot.rect.centery))

    def _toggle(self, name: str, rect: Rect, label: str) -> Toggle:
        return Toggle(name, rect, label, getattr(self.app.settings, name), self._setter(name))

    def _setter(self, name: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            setattr(self.app.settings, name, value)
            self.app.root.apply_settings()
            if self._page in self._mascots and self._mascots[self._page].move == "idle":
                self._mascots[self._page].play("cheer")

        return change

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _set_language(self, language: str) -> None:
        self.app.root.language_override = None
        self._setter("language")(language)

    def _forget_lessons(self) -> None:
        self._setter("lessons_done")([])
        self.app.toast(_("The lessons will be taught again."), icon="book")

    def _restore(self, device: Device) -> None:
        def restore() -> None:
            self.app.input.bindings.reset(device)
            self.app.root.apply_settings()

        self.app.confirm(_("Restore defaults"), _("Your own bindings will be lost."), restore)


def _percentages(*values: int) -> dict[int, str]:
    return {value: f"{value}%" for value in values}
