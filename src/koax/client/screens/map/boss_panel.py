"""The panel beside the map that shows the boss at its end."""

from collections.abc import Iterator, Sequence

from koax.client.screens.map import board
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    Tabs,
    Tip,
    Widget,
    grid,
    theme,
)
from koax.client.views.card_chip import card_chip
from koax.client.views.fighters import puppet_for
from koax.core.journey.content import Content
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _, translate_content

CENTERED = theme.SMALL.but(align="center")


class BossPanel:
    def __init__(self, content: Content, fights: Sequence[str], rect: Rect) -> None:
        self._content, self._rect = content, rect
        self._fights = [content.encounters[each] for each in fights]
        self._show(0)

    def update(self, seconds: float) -> None:
        self._puppet.update(seconds)

    def build(self) -> Iterator[Widget]:
        content, fight, boss = self._content, self._fights[self._shown], self._boss
        name, x, width = name_of(content, "enemies", boss.id), self._rect.x + 20, self._rect.w - 40
        yield Panel(self._rect)
        if len(self._fights) > 1:
            rounds = {number: str(number + 1) for number in range(len(self._fights))}
            yield Tabs("fights", Rect(x, 124, width, 34), rounds, self._shown, self._show)
        else:
            waits = _("At the end of the path")
            yield Label(Rect(x + 16, 124, width - 32, 30), waits, theme.FLAVOR)
        words = f"{translate_content(boss.flavour)}\n{describe_power(content, boss)}".strip()
        yield Hotspot("boss", Rect(x, 166, width, 196), self._draw_boss, tip=Tip(name, words))
        yield Label(Rect(x, 366, width, 36), name, theme.HEADING.but(size=22))
        kind: list[Piece] = [Icon(fight.kind), " ", str(board.icon_tip(fight.kind).title)]
        yield Label(Rect(x, 402, width, 26), kind, CENTERED.but(size=17))
        cells = grid(Rect(x, 436, width, 228), 2, 2, 8)
        for slot, (card, cell) in enumerate(zip(boss.cards, cells, strict=False)):
            yield card_chip(f"boss:card:{slot}", cell, content, content.card_forms[card])

    def _show(self, fight: int) -> None:
        self._shown = fight
        self._boss = self._content.enemies[self._fights[fight].enemy_ids[0]]
        self._puppet = puppet_for(self._boss, 150)

    def _draw_boss(self, canvas: Canvas, spot: Hotspot) -> None:
        canvas.tondo(spot.rect.center, 98)
        self._puppet.draw(canvas, (spot.rect.centerx, spot.rect.bottom - 28), shadow=False)
