"""The page of the codex on which the chapters that have been told can be read again."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.tabbed_scene import Page, TabbedScene, halves
from koax.client.ui.toolkit import Canvas, Label, Panel, Rect, ScrollList, Widget, inset, theme
from koax.client.ui.widgets.painting import Painting
from koax.client.views.chapter import draw_chapter
from koax.core.journey.content import Content
from koax.core.journey.story_definitions import Chapter
from koax.story.memory import StoryMemory
from koax.text.translation import _, translate_content

LIST, DETAIL = halves(270)
ROOM = Rect(DETAIL.x + 26, DETAIL.y + 74, DETAIL.w - 52, DETAIL.h - 94)


class StoryPage(Page):
    def __init__(self, scene: TabbedScene, content: Content, memory: StoryMemory) -> None:
        super().__init__(scene)
        self._chapters, self._told = content.chapters, memory.told
        told = [each for each in memory.told if each in content.chapters]
        # One that is told only if things go a certain way is not promised.
        to_come = [
            each.id for each in content.chapters.values() if each.id not in told and not each.unless
        ]
        self._ids = [*told, *to_come] or list(content.chapters)
        self.title = _("Story") + f" {len(told)}/{len(self._ids)}"
        self.chosen = told[-1] if told else self._ids[0]

    def build(self) -> Iterator[Widget]:
        yield Panel(LIST)
        yield ScrollList(
            "chapters",
            inset(LIST, 18, 22),
            self._ids,
            lambda each, cell: self.entry(each, cell, partial(self._draw_cell, each)),
            row_height=66,
        )
        chapter = self._chapters[self.chosen]
        if chapter.id in self._told:
            yield Panel(DETAIL, translate_content(chapter.name))
            yield Painting(ROOM, lambda canvas, area: draw_chapter(canvas, chapter, area))
        else:
            yield Panel(DETAIL, _("Not told yet"))
            yield Label(inset(ROOM, 140, 0), self._hint(chapter), theme.FLAVOR.but(size=22))

    def _hint(self, chapter: Chapter) -> str:
        if chapter.after and chapter.after not in self._told:
            return _("Another chapter comes first.")
        if chapter.on == ("victory",):
            return _("It waits at the end of a journey that is won.")
        return _("The story moves on with each journey, won or lost.")

    def _draw_cell(self, name: str, canvas: Canvas, rect: Rect) -> None:
        chapter, picture = self._chapters[name], Rect(rect.x + 6, rect.y + 6, 54, rect.h - 12)
        words = Rect(picture.right + 6, rect.y + 4, rect.w - 72, rect.h - 8)
        if name in self._told:
            canvas.art("story", chapter.pages[0].art, picture)
            canvas.text(translate_content(chapter.name), words, theme.SMALL.but(size=16))
        else:
            canvas.icon("lock", picture.center, 32)
            canvas.text("?", words, theme.SMALL.but(size=16, color=theme.MUTED))
