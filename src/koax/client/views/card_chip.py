"""A small card widget with only a picture, element and name. Its tooltip has the rest."""

from collections.abc import Callable
from functools import partial

from koax.client.ui.toolkit import Canvas, Hotspot, Rect, inset, theme
from koax.client.views.cards import card_tip
from koax.core.party.content import PartyContent
from koax.core.rules.cards import Card
from koax.text.names import card_name

CAPTION = theme.Style("bold", 14, theme.BLACK, "center")
CAPTION_HEIGHT = 34


def card_chip(
    key: str,
    rect: Rect,
    content: PartyContent,
    card: Card,
    on_press: Callable[[], object] | None = None,
    *,
    disabled: str | None = None,
    explained: bool = True,
) -> Hotspot:
    tip = card_tip(content, card) if explained else None
    return Hotspot(key, rect, partial(_draw, card), on_press, tip=tip, disabled=disabled)


def _draw(card: Card, canvas: Canvas, spot: Hotspot) -> None:
    rect, dull = spot.rect, bool(spot.disabled)
    canvas.box(rect, theme.BLACK, radius=8)
    canvas.box(inset(rect, 2), theme.MUTED if dull else theme.CREAM, radius=6)
    window = Rect(rect.x + 6, rect.y + 6, rect.w - 12, rect.h - 10 - CAPTION_HEIGHT)
    canvas.box(window, theme.MUTED if dull else theme.TERRACOTTA)
    canvas.art("cards", card.picture, window, gray=dull)
    canvas.circle((window.x + 10, window.y + 10), 14, theme.BLACK)
    canvas.icon(card.element, (window.x + 10, window.y + 10), 22)
    caption = Rect(rect.x + 4, window.bottom + 1, rect.w - 8, CAPTION_HEIGHT)
    canvas.text(card_name(card), caption, CAPTION)
