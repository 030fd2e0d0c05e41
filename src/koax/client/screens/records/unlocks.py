"""The records page that lists every unlock: what it opens, its deed, and how near that is."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.tabbed_scene import NOTE, Page, TabbedScene
from koax.client.screens.records.checklist import LIST, checklist_frame
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Rect,
    ScrollList,
    Widget,
    around,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.entries import entry_spot
from koax.client.views.progress import draw_tally, lock_tip
from koax.core.journey.unlocks import Unlock
from koax.storage.progress import Progress
from koax.text.progress import describe_unlock
from koax.text.translation import _, translate_content

PICTURES_WIDTH, LARGEST_PICTURE = 200, 60


class UnlocksPage(Page):
    def __init__(self, scene: TabbedScene, progress: Progress) -> None:
        super().__init__(scene)
        self.title, self._progress = _("Unlocks"), progress
        self._locked = progress.locked

    def build(self) -> Iterator[Widget]:
        every = [each for each in self._progress.content.unlocks.values() if each.entries]
        count = len(every) - len(self._locked)
        yield from checklist_frame(_("{count} of {all} open"), count, len(every))
        yield ScrollList("unlocks", LIST, every, self._build_unlock, row_height=94, columns=2)

    def _build_unlock(self, unlock: Unlock, cell: Rect) -> Iterator[Widget]:
        paint = partial(self._draw_unlock, unlock)
        if unlock in self._locked:
            tip = lock_tip(self._progress, unlock)
            yield Hotspot(f"unlock:{unlock.id}", cell, lambda c, spot: paint(c, spot.rect), tip=tip)
            return
        yield Painting(cell, paint)
        entries = unlock.entries
        for entry, place in zip(entries, _places(cell, len(entries)), strict=True):
            yield entry_spot(f"{unlock.id}:{':'.join(entry)}", place, self._progress.content, entry)

    def _draw_unlock(self, unlock: Unlock, canvas: Canvas, rect: Rect) -> None:
        locked, deed = unlock in self._locked, self._progress.deed(unlock)
        canvas.panel(rect, "well" if locked else "button")
        line = Rect(rect.x + 16, rect.y + 7, rect.w - PICTURES_WIDTH - 32, 24)
        name = theme.NAME.but(size=17, color=None if locked else theme.GOLD)
        canvas.text(translate_content(unlock.name), line, name)
        tally = self._progress.tally(deed) if locked else None
        words = Rect(line.x, line.bottom, line.w, rect.h - (55 if tally else 38))
        canvas.text(translate_content(deed.text), words, theme.SMALL.but(valign="top"))
        if tally:
            draw_tally(canvas, tally, Rect(words.x, words.bottom, words.w, 20))
        if locked:
            room = Rect(rect.right - PICTURES_WIDTH - 8, rect.y + 8, PICTURES_WIDTH, 42)
            canvas.icon("lock", room.center, 38, alpha=0.7)
            canvas.text(describe_unlock(unlock), room.move(0, 40), NOTE.but(align="center"))


def _places(cell: Rect, count: int) -> list[Rect]:
    room = Rect(cell.right - PICTURES_WIDTH - 10, cell.y, PICTURES_WIDTH, cell.h)
    return [around(each.center, each.w) for each in row(room, count, 4, LARGEST_PICTURE)]
