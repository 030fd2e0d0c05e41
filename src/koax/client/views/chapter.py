"""Draws a chapter of the story: its pictures, each with its words."""

from koax.client.ui.toolkit import Canvas, Rect, around, row, theme
from koax.core.journey.story_definitions import Chapter
from koax.text.translation import translate_content

GAP = 24
WORDS = theme.PROSE.but(size=20, align="center")
PICTURE_SHARE = 0.6
"""Of the height, where pages stand side by side."""


def draw_chapter(canvas: Canvas, chapter: Chapter, area: Rect, shown: float = float("inf")) -> None:
    """`shown` counts the pages that have faded in, so 1.5 is the first and half of the second."""
    cells = row(area, len(chapter.pages), GAP)
    for index, (page, cell) in enumerate(zip(chapter.pages, cells, strict=True)):
        if (alpha := min(1, shown - index)) <= 0:
            return
        if len(cells) == 1:
            side = min(cell.h, cell.w * 0.44)
            picture = around((cell.x + side / 2, cell.centery), side)
            words = Rect(picture.right + GAP, cell.y, cell.w - side - GAP, cell.h)
            style = WORDS.but(size=22, align="left", valign="middle")
        else:
            side = min(cell.w, cell.h * PICTURE_SHARE)
            picture = around((cell.centerx, cell.y + side / 2), side)
            words, style = Rect(cell.x, picture.bottom + 10, cell.w, cell.h - side - 10), WORDS
        canvas.art("story", page.art, picture, alpha=alpha)
        canvas.text(translate_content(page.text), words, style, alpha=alpha)
