"""The screen that tells a chapter of the story. One press leaves it, at any moment."""

from collections.abc import Iterator

from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    Widget,
    inset,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.chapter import draw_chapter
from koax.core.journey.story_definitions import Chapter
from koax.text.translation import _, translate_content

FRAME = Rect(24, 86, 1232, 540)
SECONDS_PER_PAGE = 0.9


class ChapterScene(Scene):
    background = "grove"
    music = "charon"
    motes = theme.GOLD
    closes_on_back = True
    first_focus = "ok"

    def __init__(self, app: SceneStack, chapter: Chapter) -> None:
        super().__init__(app)
        self.chapter = chapter
        self._age = 0.0

    def build(self) -> Iterator[Widget]:
        title = theme.TITLE.but(size=36, color=theme.GOLD)
        yield Label(Rect(140, 32, 1000, 50), translate_content(self.chapter.name), title)
        yield Panel(FRAME)
        yield Painting(inset(FRAME, 32, 20), self._paint)
        yield Button("ok", Rect(520, 634, 240, 52), _("Continue"), self.close)
        note = theme.SMALL.but(align="right", outline=True)
        yield Label(Rect(790, 634, 460, 52), _("The Codex keeps the story so far."), note)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        draw_chapter(canvas, self.chapter, area, 0.3 + self._age / SECONDS_PER_PAGE)

    def update(self, seconds: float) -> None:
        self._age += seconds
