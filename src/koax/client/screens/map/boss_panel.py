"""The panel beside the map that shows the boss at its end."""

from collections.abc import Iterator, Sequence

from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    Tabs,
    Widget,
    grid,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.client.views.bosses import boss_tip, chief_of, rule_heading
from koax.client.views.card_chip import card_chip
from koax.client.views.tooltips import flavour, lines
from koax.core.journey.content import Content
from koax.text.names import fight_name, name_of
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
        tip = boss_tip(content, fight)
        yield Hotspot("boss", Rect(x, 162, width, 136), self._draw_boss, tip=tip)
        yield Label(Rect(x, 298, width, 30), name, theme.HEADING.but(size=22))
        kind: list[Piece] = [Icon(fight.kind), " ", fight_name(fight.kind)]
        yield Label(Rect(x, 328, width, 24), kind, CENTERED.but(size=17))
        yield Panel(Rect(x, 358, width, 118), finish="well")
        words = flavour(boss.flavour)
        if fight.rule:
            words = lines(rule_heading(fight.rule), translate_content(fight.rule.text))
        yield Label(Rect(x + 8, 362, width - 16, 110), words, CENTERED, key="boss:rule", tip=tip)
        cells = grid(Rect(x, 484, width, 180), 2, 2, 6)
        for slot, (card, cell) in enumerate(zip(boss.cards, cells, strict=False)):
            yield card_chip(f"boss:card:{slot}", cell, content, content.card_forms[card])

    def _show(self, fight: int) -> None:
        self._shown = fight
        self._boss = chief_of(self._content, self._fights[fight])
        self._puppet = puppet_for(self._boss, 112)

    def _draw_boss(self, canvas: Canvas, spot: Hotspot) -> None:
        canvas.tondo(spot.rect.center, 68)
        self._puppet.draw(canvas, (spot.rect.centerx, spot.rect.bottom - 14), shadow=False)
