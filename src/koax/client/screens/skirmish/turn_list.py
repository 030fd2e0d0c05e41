"""The queue, down the right of the screen: a row for each fighter that tells whom it will hit."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from koax.client.screens.skirmish.fighters import draw_number
from koax.client.screens.skirmish.hits import Hit
from koax.client.screens.skirmish.picture import BoardPicture, queue_numbers
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Piece,
    Rect,
    Span,
    Tip,
    Widget,
    around,
    inset,
    theme,
)
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.drawing_cache import DrawingCache
from koax.client.views.short_text import shortened
from koax.client.views.tooltips import lines, name_to_fit
from koax.core.skirmish.intents import Advance, EnemyAttack
from koax.core.skirmish.plans import plan_of
from koax.text.names import fighter_name
from koax.text.skirmish import action_name
from koax.text.translation import _

END = -1
"""Stands for the end of the round, where a fighter's id would."""
HEADING_HEIGHT, TALLEST_ROW, LONGEST_QUEUE = 28, 44, 28
TWO_LINES = 30
"""A row as tall as this has room for them."""
LETTERS_A_LINE = 30
NAME_SHOWN = 14
HURT, DANGER_GROUND = "#ffb3a1", "#5c1812"


class Row(NamedTuple):
    words: tuple[Piece, ...]
    hurts_hero: bool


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
            canvas.box(inset(rect, 0, 1), DANGER_GROUND, radius=5)
        canvas.box(Rect(rect.x + 4, rect.bottom - 1, rect.w - 8, 1), theme.UMBER)
        left = self._face(rect).right + 5
        room = Rect(left, rect.y, rect.right - left - 1, rect.h)
        canvas.text(row.words, room, theme.SMALL.but(size=14.5 / canvas.text_scale))


def rows_of(preview: RoundPreview, pitch: float) -> dict[int, Row]:
    """By fighter, and `END`."""
    skirmish, letters = preview.skirmish, LETTERS_A_LINE * (2 if pitch >= TWO_LINES else 1)
    numbers, heroes = queue_numbers(skirmish), {each.id for each in skirmish.heroes}

    dead = {each.id for each in preview.median.after.fighters if not each.alive}

    def name(fighter: int) -> str:
        return shortened(fighter_name(preview.median.after, fighter), NAME_SHOWN)

    def victim(target: int, hits: list[Hit]) -> list[Piece]:
        """An enemy goes by its number, since several have the same name."""
        is_hero, lost = target in heroes, sum(hit.amount for hit in hits)
        label = f"#{numbers[target]}" if not is_hero and target in numbers else name(target)
        words = f"{label} \N{MINUS SIGN}{lost}".replace(" ", "\N{NO-BREAK SPACE}")
        fall = [Icon("skull")] if target in dead and any(hit.fells for hit in hits) else []
        return [Span(words, HURT if is_hero else theme.GOLD, True), *fall]

    rows = {}
    for fighter in (*skirmish.initiative, END):
        by_target: dict[int, list[Hit]] = {}
        for hit in preview.hits:
            # A poison that a shield soaks up is not worth a line.
            if hit.source == fighter or (fighter == END and hit.source is None and hit.amount):
                by_target.setdefault(hit.target, []).append(hit)
        targets = sorted(by_target, key=lambda each: each not in heroes)
        label = _("Round’s end") if fighter == END else name(fighter)
        if targets:
            victims = [victim(each, by_target[each]) for each in targets]
            words = _fitted(label, victims, letters)
        else:
            idle = "" if fighter == END else _why_no_hit(preview, fighter)
            label = shortened(label, max(4, letters - len(idle)))
            words = [Span(label, theme.MUTED if fighter == END else theme.CREAM), " "]
            words.append(Span(shortened(idle, letters - 4), theme.MUTED))
        rows[fighter] = Row(tuple(words), bool(heroes.intersection(targets)))
    return rows


def _fitted(label: str, victims: list[list[Piece]], letters: int) -> list[Piece]:
    """The attacker's name gives way first, since it has a portrait; then the last victims."""
    lengths = [len(each[0][0]) + 2 * len(each) for each in victims]
    words: list[Piece] = [label, " → "] if len(label) + sum(lengths) <= letters - 3 else ["→ "]
    shown = len(victims)
    while shown > 1 and sum(lengths[:shown]) > letters - 3:
        shown -= 1
    for place, each in enumerate(victims[:shown]):
        words += [", ", *each] if place else each
    return [*words, f" +{len(victims) - shown}"] if shown < len(victims) else words


def _why_no_hit(preview: RoundPreview, fighter: int) -> str:
    skirmish, actions = preview.skirmish, preview.actions[fighter]
    actor, intent = skirmish.fighters[fighter], preview.intents.get(fighter)
    if actor.hero is not None and not plan_of(skirmish, actor) and not actor.stunned_until:
        return _("has no plan yet")
    if actor.hero is None and intent is None:
        return _("waits")
    if not actions:
        if not preview.median.after.fighters[fighter].alive:
            return _("dies first")
        return _("is stunned") if preview.median.after.contested else _("is not needed")
    if isinstance(intent, Advance):
        return _("closes in")
    if isinstance(intent, EnemyAttack) and (actions[0].lapses or preview.threats[fighter].cells):
        return _("hits the lantern") if skirmish.lantern in actions[0].cells else _("hits nobody")
    names = dict.fromkeys(action_name(skirmish, actor, each.action) for each in actions)
    return f"({', '.join(names)})"
