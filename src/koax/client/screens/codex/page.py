"""The base class of the codex's pages. What has not been met yet is a silhouette."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.tabbed_scene import Page, TabbedScene, halves
from koax.client.ui.toolkit import (
    Canvas,
    Label,
    Panel,
    Rect,
    ScrollList,
    Widget,
    around,
    inset,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.progress import lock_tip
from koax.content.references import current_id
from koax.core.journey.content import Content
from koax.core.journey.unlocks import Unlock
from koax.text.names import name_of
from koax.text.translation import _

LIST, DETAIL = halves(620)
ROOM = Rect(DETAIL.x + 26, DETAIL.y + 72, DETAIL.w - 52, DETAIL.h - 94)
CAPTION = theme.SMALL.but(size=14, align="center")
CENTERED = theme.BODY.but(align="center")


class CodexPage(Page):
    """One kind of content. Subclasses draw an entry's picture, and build its page."""

    kind: ClassVar[str]
    columns: ClassVar[int]
    row_height: ClassVar[float]

    def __init__(self, scene: TabbedScene, home: HomeLike, content: Content, name: str) -> None:
        super().__init__(scene)
        self.home, self.content = home, content
        self.met = {current_id(content, self.kind, each) for each in self.recorded()} - {None}
        self._ids = sorted(self.in_order(), key=lambda each: each not in self.met)
        self.title = f"{name} {len(self.met)}/{len(self._ids)}"
        self.chosen = self._ids[0]
        self._progress = home.progress(content)
        self._locks = {
            entry: each for each in self._progress.locked for entry in self.held_by(each)
        }

    def recorded(self) -> Iterable[str]:
        """The ids of what has been met. A mod may have renamed or removed some since."""
        recorded: list[str] = getattr(self.home.store.profile.met, self.kind)
        return recorded

    def held_by(self, unlock: Unlock) -> Iterable[str]:
        """The entries of this page that an unlock holds back."""
        return (entry for kind, entry in unlock.entries if kind == self.kind)

    def in_order(self) -> Iterable[str]:
        return self.content.entries[self.kind]

    def draw_picture(self, entry: str, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError

    def build_entry(self, entry: str) -> Iterable[Widget]:
        raise NotImplementedError

    def shade(self, entry: str) -> theme.Color | None:
        return None if entry in self.met else theme.BLACK

    def build(self) -> Iterator[Widget]:
        yield Panel(LIST)
        yield ScrollList(
            self.kind,
            inset(LIST, 20, 22),
            self._ids,
            self._build_cell,
            row_height=self.row_height,
            columns=self.columns,
        )
        if self.chosen in self.met:
            yield Panel(DETAIL, name_of(self.content, self.kind, self.chosen))
            yield from self.build_entry(self.chosen)
        elif self.chosen in self._locks:
            yield from self._build_locked(self._locks[self.chosen])
        else:
            yield Panel(DETAIL, _("Not met yet"))
            shadow = around((ROOM.centerx, ROOM.y + 190), 330)
            yield Painting(shadow, partial(self.draw_picture, self.chosen))
            words = _("It is somewhere down the river.")
            yield Label(
                Rect(ROOM.x, shadow.bottom + 24, ROOM.w, 50), words, theme.FLAVOR.but(size=20)
            )

    def _build_cell(self, entry: str, cell: Rect) -> Widget:
        widget = self.entry(entry, cell, partial(self._draw_cell, entry))
        if entry in self._locks and entry in self.met:  # Its page shows its rules instead.
            widget.tip = lock_tip(self._progress, self._locks[entry])
        return widget

    def _build_locked(self, unlock: Unlock) -> Iterator[Widget]:
        tip = lock_tip(self._progress, unlock)
        yield Panel(DETAIL, _("Locked"))
        shadow = around((ROOM.centerx, ROOM.y + 150), 280)
        yield Painting(shadow, partial(self.draw_picture, self.chosen))
        yield Label(Rect(ROOM.x, shadow.bottom + 14, ROOM.w, 40), tip.title, theme.HEADING)
        words = Rect(ROOM.x, shadow.bottom + 58, ROOM.w, 140)
        yield Label(words, tip.body, CENTERED.but(size=20, valign="top"))

    def _draw_cell(self, entry: str, canvas: Canvas, rect: Rect) -> None:
        picture = Rect(rect.x + 6, rect.y + 6, rect.w - 12, rect.h - 44)
        self.draw_picture(entry, canvas, picture)
        if entry in self._locks:
            canvas.icon("lock", (picture.right - 14, picture.bottom - 14), 30)
        unmet = _("Locked") if entry in self._locks else "?"
        name = name_of(self.content, self.kind, entry) if entry in self.met else unmet
        canvas.text(name, Rect(picture.x, picture.bottom + 1, picture.w, 34), CAPTION)
