"""The queue, down the right of the screen: a row for each fighter that tells whom it will hit."""

from collections.abc import Iterator, Mapping
from functools import partial

from koax.client.screens.skirmish.fighters import draw_number
from koax.client.screens.skirmish.picture import BoardPicture
from koax.client.screens.skirmish.turn_rows import END, Row, Words
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Rect,
    Tip,
    Widget,
    around,
    inset,
    theme,
)
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.drawing_cache import DrawingCache
from koax.client.views.fitting import has_room, name_to_fit
from koax.client.views.tooltips import lines
from koax.text.translation import _

HEADING_HEIGHT, TALLEST_ROW, LONGEST_QUEUE = 28, 44, 28
TWO_LINES = 30
"""A row as tall as this has room for them."""
LEGIBLE = 0.88
"""Words that need more of a row's width at the smallest size would be too small to read."""
DANGER_GROUND, FALL_GROUND = "#5c1812", "#8f1a10"


class TurnList:
    def __init__(self, panel: Rect) -> None:
        self.panel, self._cache = panel, DrawingCache()
        self.heading = Rect(panel.x + 8, panel.y + 4, panel.w - 16, HEADING_HEIGHT - 4)
        self.body = Rect(panel.x + 7, self.heading.bottom + 2, panel.w - 14, panel.h - 36)

    def pitch(self, fighters: int) -> float:
        return min(TALLEST_ROW, self.body.h // (min(fighters, LONGEST_QUEUE) + 1))

    def row_rect(self, place: float, fighters: int) -> Rect:
        pitch = self.pitch(fighters)
        return Rect(self.body.x, self.body.y + pitch * place, self.body.w, pitch)

    def spots(self, queue: tuple[int, ...]) -> Iterator[Widget]:
        """Focus on a row shows that turn on the board."""
        rules = lines(
            _("Everyone acts in this order. Point at a row to see that turn on the board."),
            _("Figures are for middling rolls. Point at a fighter for their range."),
        )
        yield Hotspot("turns", self.heading, tip=Tip(_("Who hits whom"), rules))
        for place, fighter in enumerate((*queue[:LONGEST_QUEUE], END)):
            yield Hotspot(f"queue:{fighter}", self.row_rect(place, len(queue)), ring=4)

    def preload(self, canvas: Canvas, view: BattleView) -> None:
        """The portraits all change size at once as the queue shortens."""
        sizes = {self._face(self.row_rect(0, count)).size for count in range(1, LONGEST_QUEUE)}
        for shown in view:
            for size in sizes:
                shown.puppet.portrait(canvas, Rect((0, 0), size), facing=1)

    def draw_heading(self, canvas: Canvas, words: str, ink: theme.Color) -> None:
        style = theme.NAME.but(size=16, color=ink, align="center")
        canvas.text(name_to_fit(canvas, words, self.heading.w, style), self.heading, style)

    def draw(
        self,
        canvas: Canvas,
        picture: BoardPicture,
        places: Mapping[int, float],
        rows: Mapping[int, Row],
        watched: int | None,
    ) -> None:
        """`places` are fractions while the queue reorders itself."""
        stunned = [picture.view[fighter].stunned for fighter in places]
        state = (*places.items(), *rows.values(), *stunned, *picture.menacing, watched)
        paint = partial(self._paint, canvas, picture, places, rows, watched)
        self._cache.draw(canvas, "rows", (state, canvas.text_scale), self.body, paint)

    def _paint(
        self,
        canvas: Canvas,
        picture: BoardPicture,
        places: Mapping[int, float],
        rows: Mapping[int, Row],
        watched: int | None,
    ) -> None:
        count = len(places)
        is_at_rest = list(places.values()) == list(range(count))
        for fighter, place in [*places.items(), (END, min(count, LONGEST_QUEUE))]:
            if fighter != END and place >= LONGEST_QUEUE:
                continue
            rect = self.row_rect(min(place, count), count)
            if (row := rows.get(fighter)) and is_at_rest:
                canvas.sprite(("turn", row), rect, partial(self._paint_row, canvas, row, rect))
            if fighter != END:
                self._draw_face(canvas, picture.view[fighter], rect, fighter == watched)
                if fighter in picture.numbers:
                    size = min(21, rect.h)
                    draw_number(canvas, picture, fighter, (rect.x + 11, rect.centery), size)

    @staticmethod
    def _face(row: Rect) -> Rect:
        side = 36 if row.h >= 40 else 28 if row.h >= TWO_LINES else 14
        return around((row.x + 24 + side / 2, row.centery), side)

    def _draw_face(self, canvas: Canvas, shown: FighterView, row: Rect, is_watched: bool) -> None:
        face = self._face(row)
        if is_watched:
            canvas.ellipse(inset(face, -3), theme.GOLD)
        shown.puppet.portrait(canvas, face, facing=1, gray=shown.stunned)

    def _paint_row(self, canvas: Canvas, row: Row, rect: Rect) -> None:
        if row.hurts_hero:
            ground = FALL_GROUND if row.fells_hero else DANGER_GROUND
            canvas.box(inset(rect, 0, 1), ground, radius=5)
        if row.fells_hero:
            canvas.box(inset(rect, 0, 1), theme.CREAM, radius=5, width=1.5)
        canvas.box(Rect(rect.x + 4, rect.bottom - 1, rect.w - 8, 1), theme.UMBER)
        canvas.text(row.words, self._room(rect), theme.SMALL.but(size=14.5 / canvas.text_scale))

    def _room(self, row: Rect) -> Rect:
        left = self._face(row).right + 5
        return Rect(left, row.y, row.right - left - 1, row.h)

    def fits(self, canvas: Canvas, fighters: int, words: Words) -> bool:
        """Whether a row has room for these words, in a queue of so many fighters."""
        room = self._room(self.row_rect(0, fighters))
        room.size = room.w * LEGIBLE, min(room.h, TWO_LINES)
        return has_room(canvas, words, room, theme.SMALL)

    def rows_area(self, fighters: int) -> Rect:
        return self.heading.union(self.row_rect(min(fighters, LONGEST_QUEUE), fighters))
