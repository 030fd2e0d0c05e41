"""The lines that tell what an offer works with in this party."""

from collections.abc import Sequence

from koax.client.ui.toolkit import Icon, Piece, Span, Text, Tip, theme
from koax.client.views.tooltips import lines
from koax.core.party.content import PartyContent
from koax.core.synergy.links import Link
from koax.text.synergy import describe_links

LINES_SHOWN, LINES_IN_A_TIP = 2, 4


def synergy_lines(
    content: PartyContent,
    links: Sequence[Link],
    most: int = LINES_SHOWN,
    color: theme.Color = theme.GLOW,
) -> list[Piece]:
    told = describe_links(content, links)[:most]
    marked: list[Text] = [[Icon("link"), " ", Span(line, color)] for line in told]
    return lines(*marked)


def with_synergy(tip: Tip, content: PartyContent, links: Sequence[Link]) -> Tip:
    return Tip(tip.title, lines(tip.body, synergy_lines(content, links, LINES_IN_A_TIP)))
