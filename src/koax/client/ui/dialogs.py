"""A modal dialog: a question or a notice over the present scene."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from koax.client.ui import theme
from koax.client.ui.graphics.text import Text
from koax.client.ui.layout import STAGE, Rect, around, row
from koax.client.ui.scene import Scene
from koax.client.ui.widgets import Button, Label, Panel, ScrollText, Widget

if TYPE_CHECKING:
    from koax.client.ui.scene_stack import SceneStack

WIDTH, TALLEST_BODY = 640, 380


class Choice(NamedTuple):
    key: str
    text: Text
    then: Callable[[], object] | None = None


class Dialog(Scene):
    """The first choice is the safe one: it has focus at first, and Back takes it."""

    overlay = True

    def __init__(
        self, app: "SceneStack", title: Text, body: Text, choices: Sequence[Choice]
    ) -> None:
        super().__init__(app)
        self._title, self._body, self._choices = title, body, choices
        self.first_focus = choices[0].key

    def build(self) -> Iterator[Widget]:
        style = theme.BODY.but(align="center")
        needed = self.app.canvas.measure(self._body, WIDTH - 80, style)[1]
        height = min(needed, TALLEST_BODY)
        frame = around(STAGE.center, WIDTH, height + 186)
        yield Panel(frame, self._title)
        body = Rect(frame.x + 40, frame.y + 82, WIDTH - 80, height)
        if needed > height:
            yield ScrollText("body", body, [self._body])
        else:
            yield Label(body, self._body, style)
        cells = row(Rect(body.x, frame.bottom - 78, body.w, 50), len(self._choices), 20, 250)
        for choice, cell in zip(self._choices, cells, strict=True):
            yield Button(choice.key, cell, choice.text, partial(self._choose, choice))

    def on_back(self) -> None:
        self._choose(self._choices[0])

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.then:
            choice.then()
            if self.app.running and not self.app.scene.timeline.busy:
                self.app.scene.refresh()
