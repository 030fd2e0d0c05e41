"""The Hunt's HUD: the beast's health, the stagger window's dial, and the log."""

from collections import deque
from collections.abc import Hashable
from functools import partial
from math import ceil

from koax.client.screens.hunt.cached_drawing import DrawingCache
from koax.client.ui.toolkit import Canvas, Hotspot, Icon, Rect, Text, Tip, inset, theme
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.fighters import draw_badges, draw_plate
from koax.client.views.tooltips import lines
from koax.core.hunt.definitions import Window
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Event
from koax.core.rules.events import (
    AuraChanged,
    BattlePaused,
    BattleResumed,
    StacksLost,
    StatusEnded,
    StatusGained,
    Triggered,
)
from koax.core.rules.units import TICKS_PER_SECOND
from koax.text.grammar import seconds
from koax.text.hunt import describe_hunt_event
from koax.text.translation import _

BEAST = Rect(290, 32, 470, 66)
WINDOW = Rect(770, 32, 220, 66)
LOG = Rect(8, 110, 144, 440)
CHAIN = Rect(1128, 204, 146, 240)
TITLE_HEIGHT = 28
BADGE = 34
SOON = 3 * TICKS_PER_SECOND
LINE = theme.SMALL.but(size=13, valign="top")
UNLOGGED = AuraChanged, StacksLost, StatusEnded, Triggered, BattlePaused, BattleResumed
"""These are plain to see, or told by the line that follows, and would crowd out the rest."""


def health_shown(fighter: FighterView) -> Hashable:
    """All that a fighter's name and health bar depend on."""
    gauges = round(fighter.bar.value), round(fighter.trail.value)
    return fighter.id, fighter.health, fighter.max_health, fighter.shield, gauges


def draw_cached_plate(
    canvas: Canvas, drawing_cache: DrawingCache, fighter: FighterView, rect: Rect
) -> None:
    canvas.panel(rect, "plain")
    state = health_shown(fighter), fighter.alive
    with canvas.clipped(inset(rect, 4)):
        paint = partial(draw_plate, canvas, fighter, rect)
        drawing_cache.draw(canvas, ("plate", fighter.is_enemy), state, inset(rect, 4), paint)


def draw_beast(canvas: Canvas, drawing_cache: DrawingCache, view: BattleView, rect: Rect) -> None:
    """Its badges hang under its plate: on the floor they would cover whoever fights it."""
    draw_cached_plate(canvas, drawing_cache, view[0], rect)
    draw_badges(canvas, view, view[0], Rect(rect.x + 12, rect.bottom - 4, rect.w - 24, BADGE))


def window_tip(window: Window) -> Tip:
    rule = _("Every {every}, for {lasts}, the beast has no innate aura and any element sticks.")
    prize = _("A reaction then staggers it, for a further {percent}% of that damage.")
    return Tip(
        _("The window"),
        lines(
            rule.format(every=seconds(window.every), lasts=seconds(window.lasts)),
            prize.format(percent=window.stagger_percent),
        ),
    )


def draw_window(canvas: Canvas, rect: Rect, window: Window, tick: int) -> None:
    left, is_open = window.ticks_to_change(tick), window.is_open(tick)
    closed_for = window.every if tick < window.every else window.every - window.lasts
    share = left / window.lasts if is_open else 1 - left / closed_for
    colour = theme.GLOW if is_open else theme.GOLD if left <= SOON else theme.TERRACOTTA
    if is_open or left <= SOON:
        canvas.box(inset(rect, -4), colour, alpha=0.4 + 0.6 * canvas.pulse(0.7), radius=10, width=6)
    canvas.panel(rect, "plain")
    dial = Rect(rect.x + 8, rect.y + 7, 52, 52)
    canvas.ellipse(dial, theme.UMBER)
    canvas.pie(dial.center, 26, share, colour)
    canvas.ellipse(inset(dial, 7), theme.BLACK)
    canvas.text(str(ceil(left / TICKS_PER_SECOND)), dial, theme.FIGURE.but(size=21, color=colour))
    words: Text = _("React now!") if is_open else _("Next window")
    style = theme.NAME.but(color=colour, align="center")
    canvas.text(words, Rect(dial.right + 4, rect.y + 4, rect.w - 72, rect.h - 8), style)


class Log:
    """The latest lines, newest at the bottom."""

    def __init__(self, drawing_cache: DrawingCache) -> None:
        self._drawing_cache = drawing_cache
        self.lines: deque[str] = deque(maxlen=18)
        self._fresh: list[str] = []
        self._due: list[str] = []

    def note(self, hunt: Hunt, event: Event) -> None:
        if isinstance(event, StatusGained) and event.stacks > 1:
            return
        if not isinstance(event, UNLOGGED) and (line := describe_hunt_event(hunt, event)):
            self._fresh.append(line)

    def update(self) -> None:
        """A frame in which something happens has enough to draw, so its lines wait for the next."""
        self.lines += self._due
        self._due, self._fresh = self._fresh, []

    def draw(self, canvas: Canvas, spot: Hotspot) -> None:
        """The panel grows with its lines, until it fills the spot."""
        room = inset(spot.rect, 8)
        heights = (canvas.measure(line, room.w, LINE)[1] + 2 for line in self.lines)
        room.h = min(room.h, TITLE_HEIGHT + 1 + sum(heights))
        canvas.panel(inset(room, -8), "plain")
        self._drawing_cache.draw(
            canvas, "log", tuple(self.lines), room, partial(self._write, canvas, room)
        )

    def _write(self, canvas: Canvas, room: Rect) -> None:
        title: Text = [Icon("history"), " ", _("Log")]
        canvas.text(title, Rect(room.topleft, (room.w, 24)), theme.HEADING.but(size=15))
        bottom = room.bottom
        for age, line in enumerate(reversed(self.lines)):
            height = canvas.measure(line, room.w, LINE)[1]
            bottom -= height + 2
            if bottom < room.y + TITLE_HEIGHT:
                break
            style = LINE if age < 3 else LINE.but(color=theme.MUTED)
            canvas.text(line, Rect(room.x, bottom, room.w, height), style)
