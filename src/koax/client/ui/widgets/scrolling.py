"""Lists and text longer than their box. Both scroll by whole rows, so nothing is cut in half."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, Self, TypeVar

from koax.client.ui import theme
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import LEADING, Piece, Text, pieces
from koax.client.ui.input.actions import DIRECTIONS, Action
from koax.client.ui.layout import Point, Rect, inset, row
from koax.client.ui.widgets.base import Widget

T = TypeVar("T")

GUTTER = 22
"""The room on the right for the scroll bar."""


@dataclass(eq=False)
class Scroller(Widget):
    key: str
    rect: Rect

    def __post_init__(self) -> None:
        self.repeatable = True
        self.first = 0
        self.rows = 0
        self.shown = 1
        self.pitch = 1.0
        """The distance from one row to the next."""

    @property
    def max_scroll(self) -> int:
        return max(0, self.rows - self.shown)

    def scroll_to(self, first: int) -> None:
        self.first = max(0, min(first, self.max_scroll))

    def scroll(self, rows: int) -> bool:
        before = self.first
        self.scroll_to(before + rows)
        return self.first != before

    def press(self, point: Point | None) -> bool:
        return point is not None and self.drags_from(point) and self.drag(point)

    def drags_from(self, point: Point) -> bool:
        return point[0] >= self.rect.right - GUTTER

    def drag(self, point: Point) -> bool:
        self.scroll_to(round((point[1] - self.rect.y) / self.rect.h * self.rows - self.shown / 2))
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.max_scroll:
            track = Rect(self.rect.right - 10, self.rect.y, 8, self.rect.h)
            height = max(28, track.h * self.shown / self.rows)
            top = track.y + (track.h - height) * self.first / self.max_scroll
            canvas.box(track, theme.UMBER, radius=4)
            canvas.box(Rect(track.x, top, track.w, height), theme.TERRACOTTA, radius=4)


@dataclass(eq=False)
class ScrollList(Scroller, Generic[T]):
    """Each item's cell is filled by `build`. Give each something focusable, to scroll by."""

    items: Sequence[T]
    build: Callable[[T, Rect], Widget | Iterable[Widget]]
    _: KW_ONLY
    row_height: float = 48
    columns: int = 1
    gap: float = 8
    vacancies: bool = False
    """Whether the rows that a short list leaves over are drawn as empty niches."""

    @property
    def focusable(self) -> bool:
        return False

    def mount(self, before: Self | None) -> None:
        self.pitch = self.row_height + self.gap
        self.rows = math.ceil(len(self.items) / self.columns)
        self.shown = max(1, int((self.rect.h + self.gap) // self.pitch))
        self.first = min(before.first, self.max_scroll) if before else 0
        width = self.rect.w - (GUTTER if self.max_scroll else 0)
        cells = row(Rect(self.rect.topleft, (width, self.row_height)), self.columns, self.gap)
        self._row_of: dict[Widget, int] = {}
        for index, item in enumerate(self.items):
            line, place = divmod(index, self.columns)
            built = self.build(item, cells[place].move(0, (line - self.first) * self.pitch))
            self._row_of |= dict.fromkeys([built] if isinstance(built, Widget) else built, line)
        self.scroll_to(self.first)

    def children(self) -> Sequence[Widget]:
        return list(self._row_of)

    def scroll_to(self, first: int) -> None:
        before = self.first
        super().scroll_to(first)
        for child, line in self._row_of.items():
            child.rect = child.rect.move(0, (before - self.first) * self.pitch)
            child.visible = self.first <= line < self.first + self.shown

    def reveal(self, child: Widget) -> None:
        line = self._row_of[child]
        self.scroll_to(max(min(self.first, line), line - self.shown + 1))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for line in range(self.rows, self.shown) if self.vacancies else ():
            niche = Rect(self.rect.x, self.rect.y + line * self.pitch, self.rect.w, self.row_height)
            canvas.box(inset(niche, 2), theme.UMBER, radius=8, width=1.5)
            canvas.rule(niche.center, niche.w / 3, theme.UMBER)


@dataclass(eq=False)
class ScrollText(Scroller):
    paragraphs: Sequence[Text]
    style: theme.Style = theme.BODY
    _: KW_ONLY
    follow: bool = False
    """Show the end at first and whenever it grows, as a log does."""
    newest: int | None = None
    """The paragraph with which a log's last entry begins. Following never scrolls past it."""

    def mount(self, before: Self | None) -> None:
        canvas = self.app.canvas
        self.pitch = self.style.size * canvas.text_scale * LEADING + 3
        self._room = inset(self.rect, 6, 3)
        self._room.w -= GUTTER
        wrapped = [canvas.wrap(pieces(each), self._room.w, self.style) for each in self.paragraphs]
        self._lines: list[list[Piece]] = [line for paragraph in wrapped for line in paragraph]
        self.rows, self.shown = len(self._lines), max(1, int(self._room.h // self.pitch))
        if self.follow and (before is None or before.rows != self.rows):
            self.scroll_to(sum(map(len, wrapped[: self.newest])))
        elif before:
            self.scroll_to(before.first)

    @property
    def unused(self) -> float:
        """The height that a short text leaves empty."""
        return self._room.h - self.rows * self.pitch if self.rows < self.shown else 0

    @property
    def focusable(self) -> bool:
        return self.max_scroll > 0

    def act(self, action: Action) -> bool:
        """At either end, the press is left to move focus on."""
        rows = DIRECTIONS.get(action, (0, 0))[1] * max(1, self.shown // 3)
        return self.scroll(rows)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        box = Rect(self._room.topleft, (self._room.w, self.pitch))
        for number, line in enumerate(self._lines[self.first : self.first + self.shown]):
            canvas.text(line, box.move(0, number * self.pitch), self.style)
        if self.focused:
            canvas.focus_ring(self.rect)
