"""Shows the great beast's health as several bars in turn, so that one hit is enough to move one."""

from typing import NamedTuple

from koax.client.ui.toolkit import Canvas, Rect, theme
from koax.client.views.battle_view import FighterView
from koax.client.views.fighters import ENEMY_HEALTH, draw_shield_strip

HEART = 18


class Bar(NamedTuple):
    bottom: int
    """The health at which it is empty."""
    size: int
    to_come: int
    """The full bars behind it."""


def bar_in_use(beast: FighterView) -> Bar:
    """A beast with phases has a bar for each, and any other has three."""
    full, phases = beast.max_health, beast.sheet.phases[1:]
    lower = [full * phase.health // 100 for phase in phases] or [full * 2 // 3, full // 3]
    top = min(each for each in (full, *lower) if each >= max(1, min(full, beast.health)))
    below = [each for each in lower if 0 < each < top]
    bottom = max(below, default=0)
    return Bar(bottom, top - bottom, len(below))


def draw_health_bars(canvas: Canvas, beast: FighterView, rect: Rect) -> None:
    """The bar in use, and beside it a heart for each that is to come."""
    bar = bar_in_use(beast)
    for place in range(bar.to_come):
        canvas.icon("health", (rect.x + HEART * (place + 0.5), rect.centery), HEART)
    hearts = HEART * bar.to_come + 4 * bool(bar.to_come)
    rect = Rect(rect.x + hearts, rect.y, rect.w - hearts, rect.h)
    shown, trail = (max(0, each.value - bar.bottom) / bar.size for each in (beast.bar, beast.trail))
    canvas.bar(rect, shown, ENEMY_HEALTH, trail=trail)
    draw_shield_strip(canvas, rect, beast.shield / bar.size)
    canvas.text(f"{beast.health - bar.bottom} / {bar.size}", rect, theme.FIGURE.but(size=15))
