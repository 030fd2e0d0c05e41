"""The text entry dialog, with an on-screen keyboard for the mouse and the gamepad."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from koax.client.ui import theme
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Span, Text, lacks_letters
from koax.client.ui.input.actions import DIRECTIONS, Action
from koax.client.ui.layout import Rect, grid, inset, row
from koax.client.ui.scene import Scene
from koax.client.ui.widgets import Button, Panel, Widget
from koax.text.translation import N_, _

if TYPE_CHECKING:
    from koax.client.ui.scene_stack import SceneStack

KEYS = "1234567890-_qwertyuiop/:asdfghjklç'.zxcvbnm?=áãéâêíóôõúàü@#!"
COLUMNS = 12
ENTRY = Rect(280, 146, 720, 56)
WARNING = Rect(280, 204, 720, 22)
LACKING_LETTERS = N_("This computer has no font for some letters. They show as numbered boxes.")
JOINERS = "\u200c\u200d"
"""These print nothing, but Persian, the scripts of India and emoji are spelt with them."""


class KeyboardDialog(Scene):
    overlay = True
    typing = True

    def __init__(
        self,
        app: "SceneStack",
        title: Text,
        value: str,
        on_done: Callable[[str], object],
        max_length: int,
    ) -> None:
        super().__init__(app)
        self.value = value
        self._title, self._on_done, self._max_length = title, on_done, max_length
        self._capitals = False
        self._selected = False
        """Whether all the text is selected, so that what is typed next replaces it."""
        self.first_focus = "key:q" if app.input.device == "gamepad" else "done"

    def enter(self) -> None:
        self.app.input.source.place_input_method(self.app.root.canvas.area(ENTRY))

    def build(self) -> Iterator[Widget]:
        yield Panel(Rect(244, 76, 792, 568), self._title)
        cells = grid(Rect(280, 228, 720, 268), COLUMNS, len(KEYS) // COLUMNS, 7)
        for letter, cell in zip(KEYS, cells, strict=True):
            shown = letter.upper() if self._capitals else letter
            add = partial(self._add, shown)
            yield Button(f"key:{letter}", cell, shown, add, repeatable=True, style=theme.BODY)
        capitals, space, erase, paste = row(Rect(280, 503, 720, 48), 4, 7)
        yield Button("capitals", capitals, _("Capitals"), self._shift, selected=self._capitals)
        yield Button("space", space, _("Space"), partial(self._add, " "), repeatable=True)
        yield Button("erase", erase, _("Erase"), self._erase, repeatable=True)
        yield Button("paste", paste, _("Paste"), lambda: self.on_paste(self.app.input.clipboard()))
        cancel, done = row(Rect(280, 570, 720, 50), 2, 20, 250)
        yield Button("cancel", cancel, _("Cancel"), self.close)
        yield Button("done", done, _("Done"), self._finish, icon="check")

    def draw_over(self, canvas: Canvas) -> None:
        canvas.panel(ENTRY, "cream")
        caret = Span("|", theme.DARK_RED if canvas.pulse(1) > 0.4 else theme.CREAM)
        style = theme.BODY.but(size=26, color=theme.BLACK, align="center")
        composition = Span(self.app.input.composition, theme.CLAY)
        if self._selected:
            canvas.box(inset(ENTRY, 20, 9), theme.GOLD, radius=4)
        shown: Text = (
            [self.value, composition] if self._selected else [self.value, composition, caret]
        )
        canvas.text(shown, inset(ENTRY, 28, 6), style)
        if lacks_letters(self.value):
            canvas.text(
                _(LACKING_LETTERS), WARNING, theme.SMALL.but(color=theme.GOLD, align="center")
            )

    def on_text(self, text: str) -> None:
        self._add(_printable(text))
        self.focus("done")

    def on_paste(self, text: str) -> None:
        line = _printable(text).strip()
        if not line:
            self.app.toast(_("There is no text to paste."))
        elif len(self._kept + line) > self._max_length:
            # Part of an address or a seed would look right, and be wrong.
            too_long = _("That is too long to paste: {count} characters fit here.")
            self.app.toast(too_long.format(count=self._max_length), icon="lock")
        else:
            self.on_text(line)

    def on_select_all(self) -> None:
        self._selected = bool(self.value)

    def on_action(self, action: Action) -> bool:
        if action in DIRECTIONS and self.app.input.device == "keyboard":
            self._selected = False
        if action is Action.UNDO:
            self._erase()
        return action is Action.UNDO

    @property
    def _kept(self) -> str:
        return "" if self._selected else self.value

    def _add(self, text: str) -> None:
        self.value, self._selected = (self._kept + text)[: self._max_length], False

    def _erase(self) -> None:
        self.value, self._selected = self._kept[:-1], False

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _finish(self) -> None:
        self.close()
        self._on_done(self.value.strip())
        if self.app.running:
            self.app.scene.refresh()


def _printable(text: str) -> str:
    """One line, with a plain space for each kind of blank."""
    spaced = re.sub(r"\s+", " ", text)
    return "".join(each for each in spaced if each.isprintable() or each in JOINERS)
