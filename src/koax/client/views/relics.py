"""Draws and describes relics, and lays out the party's in a row or a grid."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from koax.client.ui.toolkit import Canvas, Hotspot, Piece, Rect, Span, Tip, Widget, around, theme
from koax.client.views.rarity import RARITY_COLORS, rarity_name
from koax.client.views.tooltips import flavour, lines, power_terms
from koax.core.party.content import PartyContent
from koax.core.party.party import Party
from koax.core.rules.powers import Relic
from koax.text.relics import describe_relic
from koax.text.translation import _, translate_content

TOP_ROW = Rect(20, 0, 1240, 35)
"""On the upper border, where a row of relics takes no room from any screen."""
PATTERNED_FROM = 80
"""A disc that is smaller than this has a plain rim, which leaves more room for the picture."""


def draw_relic(canvas: Canvas, relic: Relic, rect: Rect, *, dim: bool = False) -> None:
    """Draw the relic on a clay disc, as large as fits. The rim tells its rarity."""
    side, center = min(rect.size), rect.center

    def paint() -> None:
        if side >= PATTERNED_FROM:
            canvas.tondo(center, side / 2)
        else:
            canvas.circle(center, side / 2, theme.BLACK)
            canvas.circle(center, side / 2 - 1.5, theme.TERRACOTTA)
        if relic.rarity != "common":
            canvas.circle(center, side / 2, RARITY_COLORS[relic.rarity], width=max(2, side / 50))
        picture = around(center, side * (0.72 if side >= PATTERNED_FROM else 0.84))
        canvas.art("relics", relic.art or relic.id, picture, gray=dim, alpha=0.6 if dim else 1)

    canvas.sprite(
        ("relic", relic.art or relic.id, relic.rarity, dim), around(center, side + 4), paint
    )


def relic_rules(content: PartyContent, relic: Relic) -> list[Piece]:
    """What it gives, and on a line of its own what it costs."""
    benefits, drawbacks = describe_relic(content, relic)
    price = [Span(_("The price: {drawbacks}").format(drawbacks=drawbacks), theme.BAD)]
    return lines(benefits, price if drawbacks else "")


def relic_tip(content: PartyContent, relic: Relic) -> Tip:
    body = lines(
        [rarity_name(relic.rarity)],
        relic_rules(content, relic),
        power_terms(content, relic),
        flavour(relic.flavour),
    )
    return Tip(translate_content(relic.name), body)


def relic_cells(area: Rect, count: int, largest: float = 64) -> list[Rect]:
    """Squares in reading order from the top left, in as many rows as makes them largest."""
    rows = max(
        range(1, count + 1),
        key=lambda rows: min(largest, area.h / rows, area.w / math.ceil(count / rows)),
        default=1,
    )
    side = min(largest, area.h / rows, area.w / math.ceil(max(count, 1) / rows))
    columns = max(math.ceil(count / rows), int(area.w // side))
    return [
        Rect(area.x + place % columns * side, area.y + place // columns * side, side - 2, side - 2)
        for place in range(count)
    ]


def relic_spots(
    party: Party, area: Rect = TOP_ROW, on_press: Callable[[], object] | None = None
) -> Iterator[Widget]:
    """A widget with a tooltip for each of the party's relics, keyed "relic:ID"."""
    relics: Sequence[Relic] = [party.content.relics[each] for each in party.relics]
    for relic, cell in zip(relics, relic_cells(area, len(relics)), strict=True):
        paint, tip = partial(_draw_spot, relic), relic_tip(party.content, relic)
        yield Hotspot(f"relic:{relic.id}", cell, paint, on_press, ring=cell.w / 2 + 3, tip=tip)


def _draw_spot(relic: Relic, canvas: Canvas, spot: Hotspot) -> None:
    draw_relic(canvas, relic, spot.rect)
