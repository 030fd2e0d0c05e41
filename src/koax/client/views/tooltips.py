"""Builds the body of a tooltip: its lines, its glossary and its flavour text."""

from collections.abc import Iterable

from koax.client.ui.graphics.text import pieces
from koax.client.ui.toolkit import Piece, Span, Text, theme
from koax.core.party.content import PartyContent
from koax.core.rules.powers import Power
from koax.text.glossary import Rule, glossary
from koax.text.translation import translate_content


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


def flavour(text: str) -> Text:
    return [Span(translate_content(text), theme.MUTED)] if text else ""
