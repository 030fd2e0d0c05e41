"""The key that must be pressed this very moment, shown over the player's hero."""

from koax.client.screens.hunt.arena import ACROSS, DOWN, HIGHEST_SIGN
from koax.client.ui.toolkit import (
    Action,
    Canvas,
    Icon,
    Point,
    Rect,
    Text,
    around,
    draw_keycap,
    theme,
)
from koax.core.hunt.advice import usable_weaknesses
from koax.core.hunt.arena import Area
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanics import mechanic_up
from koax.core.hunt.teams import DASH_SAFE_TICKS, Team
from koax.text.translation import _

RING_PACE, RING_LEAST = 55, 450
"""A ring closes on the hero by so much a tick, down to this radius."""
WORDS = theme.Style("bold", 17, theme.BLACK, "center")


def timed_answer(hunt: Hunt, team: Team) -> tuple[Action, int] | None:
    """The key that the mechanic wants in its last moment, and the ticks until it counts."""
    mechanic = mechanic_up(hunt)
    if hunt.mechanic and mechanic:
        for weakness in usable_weaknesses(hunt, team, mechanic):
            if weakness.last and weakness.on in ("swap", "dash"):
                return Action(weakness.on), hunt.mechanic.ends_at - weakness.last - hunt.tick
    return None


def due_now(hunt: Hunt, team: Team) -> Action | None:
    if (timed := timed_answer(hunt, team)) and timed[1] <= 0:
        return timed[0]
    hero = hunt.fighters[team.active]
    for wave in hunt.hazards if hunt.tick >= team.dash_at else ():
        if wave.speed:
            now, soon = wave.area_at(hunt.tick), wave.area_at(hunt.tick + DASH_SAFE_TICKS)
            if Area.circle(now.x, now.y, soon.radius, now.radius).covers(hero.x, hero.y):
                return Action.DASH
    return None


def closing_ring(hunt: Hunt, team: Team) -> Area | None:
    """It has closed when the timed answer begins to count."""
    if (timed := timed_answer(hunt, team)) is None or timed[1] <= 0:
        return None
    hero, radius = hunt.fighters[team.active], RING_LEAST + RING_PACE * timed[1]
    return Area.circle(hero.x, hero.y, radius, radius - 110)


def draw_prompt(canvas: Canvas, action: Action, key: str, feet: Point, height: float) -> None:
    ring = around(feet, 2.4 * RING_LEAST * ACROSS, 2.4 * RING_LEAST * DOWN)
    canvas.ellipse(ring, theme.GLOW, width=7)
    tag = around((feet[0], max(HIGHEST_SIGN, feet[1] - height - 34)), 124, 32)
    canvas.box(tag.inflate(4, 4), theme.BLACK, radius=10)
    canvas.box(tag, theme.GLOW, radius=8)
    words: Text = [Icon(action.value), " ", _("Swap!") if action is Action.SWAP else _("Dash!")]
    with canvas.layer():
        canvas.text(words, Rect(tag.x + 2, tag.y, tag.w - 4, tag.h), WORDS)
    with canvas.layer():
        draw_keycap(canvas, key, (tag.centerx, tag.y - 10))
