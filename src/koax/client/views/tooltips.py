"""Helpers for building tooltips and fitting captions."""

from collections.abc import Iterable

from koax.client.ui.graphics.text import SMALLEST, pieces
from koax.client.ui.toolkit import Canvas, Piece, Rect, Span, Text, theme
from koax.client.views.short_text import shortened
from koax.core.party.content import PartyContent
from koax.core.rules.powers import Power
from koax.text.glossary import Rule, glossary
from koax.text.translation import translate_content

SMALLEST_NAME = 13


def lines(*parts: Text) -> list[Piece]:
    """Each part that is not empty, on a line of its own."""
    return [piece for part in parts if part for piece in ("\n", *pieces(part))][1:]


def terms(content: PartyContent, rules: Iterable[Rule]) -> list[Piece]:
    """A glossary of the terms that these cards, powers or effects use."""
    known = glossary(content, rules)
    entries: list[Text] = [[Span(term, theme.GOLD, True), ": ", known[term]] for term in known]
    return lines(*entries)


def power_terms(content: PartyContent, power: Power) -> list[Piece]:
    """A glossary of the terms that a skill, or any other power, uses."""
    return terms(content, [power])


def has_room(canvas: Canvas, text: Text, box: Rect, style: theme.Style) -> bool:
    """Whether text can be shrunk to fit. Mods and players write words of any length."""
    smallest = style.but(size=SMALLEST / canvas.text_scale)
    width, height = canvas.measure(text, box.w, smallest)
    return height <= box.h and width <= box.w + 2 / canvas.scale


def name_to_fit(canvas: Canvas, name: str, width: float, style: theme.Style) -> str:
    """Truncate a name until it fits on one line at the smallest size."""
    small = style.but(size=SMALLEST_NAME / canvas.text_scale)
    forms = (shortened(name, most) for most in range(len(name), 0, -1))
    return next((form for form in forms if canvas.measure(form, 2000, small)[0] <= width), "")


def flavour(text: str) -> Text:
    return [Span(translate_content(text), theme.MUTED)] if text else ""
