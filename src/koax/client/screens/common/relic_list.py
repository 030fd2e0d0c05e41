"""The overlay that lists the party's relics with their rules, and a panel of their pictures."""

from collections.abc import Iterator
from functools import partial

from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    Widget,
    around,
    back_button,
    theme,
)
from koax.client.views.relics import draw_relic, relic_rules, relic_spots, relic_tip
from koax.core.party.party import Party
from koax.core.rules.powers import Relic
from koax.text.translation import _, translate_content

FRAME, LIST = Rect(30, 44, 1220, 632), Rect(58, 120, 1164, 476)


class RelicListScene(Scene):
    overlay = True

    def __init__(self, app: SceneStack, party: Party) -> None:
        super().__init__(app)
        self._content = party.content
        self._relics = [party.content.relics[each] for each in party.relics]

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("The party's relics"))
        yield ScrollList("relics", LIST, self._relics, self._build_relic, row_height=112, columns=3)
        note = _("Every hero has the power of each relic.")
        yield Label(Rect(LIST.x + 12, 606, 800, 48), note, theme.BODY.but(color=theme.MUTED))
        yield back_button(Rect(LIST.right - 228, 606, 220, 48), self.close)

    def _build_relic(self, relic: Relic, cell: Rect) -> Widget:
        tip = relic_tip(self._content, relic)
        return Hotspot(f"relic:{relic.id}", cell, partial(self._draw_relic, relic), tip=tip)

    def _draw_relic(self, relic: Relic, canvas: Canvas, spot: Hotspot) -> None:
        rect = spot.rect
        canvas.panel(rect, "well")
        draw_relic(canvas, relic, around((rect.x + 44, rect.centery), 72))
        name = Rect(rect.x + 88, rect.y + 4, rect.w - 96, 26)
        canvas.text(translate_content(relic.name), name, theme.NAME.but(size=17, color=theme.GOLD))
        rules = Rect(name.x, name.bottom, name.w, rect.h - 34)
        canvas.text(relic_rules(self._content, relic), rules, theme.PROSE.but(size=15))


def relics_panel(app: SceneStack, party: Party, frame: Rect) -> Iterator[Widget]:
    """The pictures of the party's relics under a heading, if it has any. Each opens the list."""
    if not party.relics:
        return
    yield Panel(frame, finish="plain")
    heading = Rect(frame.x + 14, frame.y + 6, frame.w - 28, 30)
    yield Label(heading, _("The party's relics"), theme.HEADING.but(size=19))
    area = Rect(heading.x, heading.bottom + 4, heading.w, frame.h - 50)
    yield from relic_spots(party, area, lambda: app.push(RelicListScene(app, party)))
