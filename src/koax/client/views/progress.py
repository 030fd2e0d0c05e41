"""Shows what a journey has unlocked, and which unlocks are near."""

from collections.abc import Iterator
from functools import partial

from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Label,
    Rect,
    Span,
    Tip,
    Widget,
    around,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.difficulties import difficulty_icon, difficulty_tip
from koax.client.views.entries import Entry, entry_spot
from koax.client.views.tooltips import lines
from koax.core.journey.content import Content
from koax.core.journey.difficulty import Difficulty
from koax.core.journey.unlocks import Unlock
from koax.storage.progress import Progress, Tally
from koax.text.progress import (
    describe_unlock,
    difficulty_title,
)
from koax.text.translation import _, translate_content

STRIP = Rect(24, 538, 1232, 76)
"""Above the buttons of a screen that ends a journey."""
TILES, GAP, LARGEST_PICTURE = 4, 10, 44
PICTURES_A_TILE = 6
CAPTION = theme.NAME.but(size=16, color=theme.GOLD)
COUNT = theme.Style("bold", 14, theme.CREAM, "right")


def lock_tip(progress: Progress, unlock: Unlock) -> Tip:
    deed = progress.deed(unlock)
    tally = progress.tally(deed)
    body = lines(
        translate_content(deed.text),
        _("So far: {reached} of {needed}.").format(**tally._asdict()) if tally else "",
        [Span(_what_it_opens(unlock), theme.GOLD)],
    )
    return Tip([Icon("lock"), " ", translate_content(unlock.name)], body)


def draw_tally(canvas: Canvas, tally: Tally, rect: Rect) -> None:
    """A bar, with its figures on the right."""
    figures = Rect(rect.right - 84, rect.y, 84, rect.h)
    canvas.bar(Rect(rect.x, rect.centery - 5, rect.w - 90, 10), tally.share)
    canvas.text(f"{tally.reached}/{tally.needed}", figures, COUNT)


def progress_strip(progress: Progress, game: str) -> Iterator[Widget]:
    """What the game with this key has opened, and then the nearest unlocks, as many as fit."""
    content = progress.content
    difficulty = progress.difficulty_opened_in(game)
    entries = [entry for each in progress.unlocked_in(game) for entry in each.entries]
    wide = min(2, -(-len(entries) // PICTURES_A_TILE))
    near = progress.nearest()[: TILES - bool(difficulty) - wide]
    cells = row(STRIP, bool(difficulty) + wide + len(near), GAP, 400)
    if difficulty:
        paint, tip = partial(_draw_opened, content, difficulty), difficulty_tip(content, difficulty)
        yield Hotspot("opened", cells.pop(0), paint, tip=tip)
    if entries:
        yield from _unlocked(content, entries, cells[0].union(cells[wide - 1]))
    for unlock, cell in zip(near, cells[wide:], strict=True):
        paint = partial(_draw_near, progress, unlock)
        yield Hotspot(f"near:{unlock.id}", cell, paint, tip=lock_tip(progress, unlock))


def _draw_shining(canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, "plain")
    canvas.box(rect, theme.GOLD, alpha=0.08 + 0.12 * canvas.pulse(2), radius=8)
    canvas.box(rect, theme.GOLD, radius=8, width=2)


def _draw_opened(content: Content, difficulty: Difficulty, canvas: Canvas, spot: Hotspot) -> None:
    rect = spot.rect
    _draw_shining(canvas, rect)
    canvas.icon(difficulty_icon(content, difficulty), (rect.x + 36, rect.centery), 48)
    line = Rect(rect.x + 68, rect.y + 5, rect.w - 78, 22)
    canvas.text(_("A new difficulty"), line, CAPTION)
    name = Rect(line.x, line.bottom, line.w, rect.h - 32)
    canvas.text(difficulty_title(difficulty), name, theme.Style("bold", 17))


def _unlocked(content: Content, entries: list[Entry], rect: Rect) -> Iterator[Widget]:
    yield Painting(rect, _draw_shining)
    words = _("Unlocked for your next journey")
    yield Label(Rect(rect.x + 10, rect.y + 3, rect.w - 20, 22), words, CAPTION.but(align="center"))
    line = Rect(rect.x + 8, rect.y + 26, rect.w - 16, LARGEST_PICTURE)
    for entry, cell in zip(entries, row(line, len(entries), 3, LARGEST_PICTURE), strict=True):
        yield entry_spot(f"unlocked:{':'.join(entry)}", around(cell.center, cell.w), content, entry)


def _draw_near(progress: Progress, unlock: Unlock, canvas: Canvas, spot: Hotspot) -> None:
    rect, deed = spot.rect, progress.deed(unlock)
    canvas.panel(rect, "plain")
    canvas.icon("lock", (rect.x + 28, rect.centery), 34)
    tally = progress.tally(deed)
    words = Rect(rect.x + 52, rect.y + 5, rect.w - 62, rect.h - 30)
    canvas.text(translate_content(deed.text), words, theme.SMALL.but(size=16))
    footer = Rect(words.x, words.bottom, words.w, 20)
    if tally:
        draw_tally(canvas, tally, footer)
    else:
        canvas.text(_what_it_opens(unlock), footer, theme.SMALL.but(size=14, color=theme.GOLD))


def _what_it_opens(unlock: Unlock) -> str:
    return _("Unlocks {things}.").format(things=describe_unlock(unlock))
