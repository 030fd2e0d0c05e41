"""The Hunt's HUD: the beast's health, and the log."""

from collections import deque
from collections.abc import Hashable
from functools import partial

from koax.client.screens.hunt.health_bars import draw_health_bars
from koax.client.ui.toolkit import Canvas, Hotspot, Icon, Rect, Text, inset, theme
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.drawing_cache import DrawingCache
from koax.client.views.fighters import draw_badges, draw_health_bar, draw_plate
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Event
from koax.core.rules.events import (
    AuraChanged,
    BattlePaused,
    BattleResumed,
    CooldownsChanged,
    StacksLost,
    StatusEnded,
    StatusGained,
    Triggered,
)
from koax.text.hunt import describe_hunt_event
from koax.text.translation import _

BEAST = Rect(166, 32, 416, 66)
FURY = Rect(478, 102, 104, 28)
LOG = Rect(8, 110, 144, 440)
CHAIN = Rect(1128, 204, 146, 120)
TITLE_HEIGHT = 28
BADGE = 34
LINES_IN_PLAY = 4
LINE = theme.SMALL.but(size=13, valign="top")
UNLOGGED = (
    AuraChanged,
    CooldownsChanged,
    StacksLost,
    StatusEnded,
    Triggered,
    BattlePaused,
    BattleResumed,
)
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
        health = draw_health_bars if fighter.is_enemy else draw_health_bar
        paint = partial(draw_plate, canvas, fighter, rect, health)
        drawing_cache.draw(canvas, ("plate", fighter.is_enemy), state, inset(rect, 4), paint)


def draw_beast(canvas: Canvas, drawing_cache: DrawingCache, view: BattleView, rect: Rect) -> None:
    """Its badges hang under its plate: on the floor they would cover whoever fights it."""
    draw_cached_plate(canvas, drawing_cache, view[0], rect)
    row = Rect(rect.x + 12, rect.bottom - 4, FURY.x - rect.x - 16, BADGE)
    draw_badges(canvas, view, view[0], row, rows=2)


def _is_news(hunt: Hunt, gained: StatusGained) -> bool:
    """A hero's own boons come with every other card, and have their badges."""
    is_hero = hunt.fighters[gained.target].hero is not None
    return gained.stacks <= 1 and (not is_hero or hunt.content.statuses[gained.status].harmful)


class Log:
    """The latest lines, newest at the bottom. While the fight runs, only the last few show."""

    def __init__(self, drawing_cache: DrawingCache) -> None:
        self._drawing_cache = drawing_cache
        self.lines: deque[str] = deque(maxlen=18)
        self._fresh: list[str] = []
        self._due: list[str] = []

    def note(self, hunt: Hunt, event: Event) -> None:
        if isinstance(event, StatusGained) and not _is_news(hunt, event):
            return
        if not isinstance(event, UNLOGGED) and (line := describe_hunt_event(hunt, event)):
            self._fresh.append(line)

    def update(self) -> None:
        """A frame in which something happens has enough to draw, so its lines wait for the next."""
        self.lines += self._due
        self._due, self._fresh = self._fresh, []

    def draw(self, canvas: Canvas, spot: Hotspot, *, whole: bool) -> None:
        """The panel grows with its lines, until it fills the spot."""
        room, shown = inset(spot.rect, 8), tuple(self.lines)[0 if whole else -LINES_IN_PLAY :]
        heights = (canvas.measure(line, room.w, LINE)[1] + 2 for line in shown)
        room.h = min(room.h, TITLE_HEIGHT + 1 + sum(heights))
        canvas.panel(inset(room, -8), "plain")
        self._drawing_cache.draw(
            canvas, "log", shown, room, partial(self._write, canvas, room, shown)
        )

    def _write(self, canvas: Canvas, room: Rect, shown: tuple[str, ...]) -> None:
        title: Text = [Icon("history"), " ", _("Log")]
        canvas.text(title, Rect(room.topleft, (room.w, 24)), theme.HEADING.but(size=15))
        bottom = room.bottom
        for age, line in enumerate(reversed(shown)):
            height = canvas.measure(line, room.w, LINE)[1]
            bottom -= height + 2
            if bottom < room.y + TITLE_HEIGHT:
                break
            style = LINE if age < 3 else LINE.but(color=theme.MUTED)
            canvas.text(line, Rect(room.x, bottom, room.w, height), style)
