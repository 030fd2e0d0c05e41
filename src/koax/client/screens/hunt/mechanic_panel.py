"""Draws what the beast wants: the panel beside its health, and the meter at its feet."""

from math import ceil
from typing import NamedTuple

from koax.client.screens.hunt.arena import FLOOR
from koax.client.screens.hunt.dial import draw_dial
from koax.client.screens.hunt.mechanic_words import headline, mechanic_tip, recipe
from koax.client.ui.toolkit import Canvas, Icon, Point, Rect, Text, Tip, Tween, around, inset, theme
from koax.client.views.tooltips import lines
from koax.core.hunt.definitions import Window
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import FULL_METER, Mechanic
from koax.core.hunt.mechanics import mechanic_up, next_mechanic
from koax.core.hunt.teams import Team
from koax.core.rules.units import TICKS_PER_SECOND
from koax.text.grammar import seconds
from koax.text.translation import _, translate_content

PANEL = Rect(594, 32, 528, 66)
SOON = 3 * TICKS_PER_SECOND
HURRY = 3 * TICKS_PER_SECOND // 2


class Demand(NamedTuple):
    """The mechanic or the window that is up, or else the one that comes next."""

    mechanic: Mechanic | None
    """None for a window with no mechanic."""
    is_up: bool
    ticks: int | None
    """Until it ends if it is up, or else until it begins. None if the clock does not say."""
    share: float
    """Of the dial."""


def demand_of(hunt: Hunt) -> Demand | None:
    if hunt.mechanic and (mechanic := mechanic_up(hunt)):
        left = hunt.mechanic.ends_at - hunt.tick
        return Demand(mechanic, True, left, left / mechanic.lasts)
    found = []
    if coming := next_mechanic(hunt):
        mechanic, wait = coming
        found.append(Demand(mechanic, False, wait, 1 - wait / (mechanic.every or 1) if wait else 0))
    if window := hunt.encounter.window:
        left, is_open = window.ticks_to_change(hunt.tick), window.is_open(hunt.tick)
        share = left / window.lasts if is_open else 1 - left / window.every
        found.append(Demand(None, is_open, left, share))
    return min(found, key=lambda each: (not each.is_up, not each.ticks, each.ticks), default=None)


class MechanicPanel:
    def __init__(self) -> None:
        self._meter, self._trail = Tween(0, 0.12), Tween(0, 0.7)

    def update(self, hunt: Hunt, seconds: float) -> None:
        for gauge in (self._meter, self._trail):
            gauge.to(hunt.meter / FULL_METER)
            gauge.update(seconds)

    def draw(self, canvas: Canvas, hunt: Hunt, team: Team, rect: Rect) -> None:
        if (demand := demand_of(hunt)) is None:
            return
        colour, mechanic = _colour(demand), demand.mechanic
        if colour != theme.TERRACOTTA:
            alpha = 0.4 + 0.6 * canvas.pulse(0.7)
            canvas.box(inset(rect, -4), colour, alpha=alpha, radius=10, width=6)
        words: Text = _("React now!") if demand.is_up else _("Next window")
        icons: Text = ""
        name = ""
        if mechanic:
            words, icons = headline(hunt, team, mechanic), recipe(hunt, team, mechanic)
            name = translate_content(mechanic.name)
            name = name if demand.is_up else _("Next: {name}").format(name=name)
        room = Rect(rect.x + 70, rect.y + 5, rect.w - 180, 32)

        def paint() -> None:
            canvas.panel(rect, "plain")
            ink = theme.CREAM if demand.is_up else theme.MUTED
            if mechanic is None:
                style = theme.NAME.but(color=colour, align="center")
                canvas.text(words, inset(rect, 70, 4), style)
                return
            canvas.text(words, room, theme.Style("bold", 20, ink))
            label = Rect(room.x, room.bottom, 170, 24)
            canvas.text(name, label, theme.SMALL.but(color=colour))
            place = Rect(room.right + 2, rect.y + 6, 100, rect.h - 12)
            canvas.text(icons, place, theme.BODY.but(size=26 / canvas.text_scale, align="center"))

        key = "demand", words, name, tuple(icons), colour
        canvas.sprite(key, inset(rect, -2), paint)
        _draw_timer(canvas, Rect(rect.x + 8, rect.y + 7, 52, 52), demand, colour)
        if mechanic and (demand.is_up or hunt.meter):
            self._draw_meter(canvas, Rect(room.x + 176, room.bottom + 4, room.w - 176, 16))

    def draw_on_field(self, canvas: Canvas, hunt: Hunt, team: Team, feet: Point) -> None:
        """A player who is dodging has no time to look up."""
        demand = demand_of(hunt)
        if demand is None or demand.mechanic is None or not demand.is_up:
            return
        pill = around((feet[0], feet[1] + 30), 190, 32).clamp(FLOOR)
        icons = recipe(hunt, team, demand.mechanic)

        def paint() -> None:
            canvas.box(pill, theme.BLACK, radius=9)
            style = theme.BODY.but(size=18 / canvas.text_scale, align="center")
            with canvas.layer():
                canvas.text(icons, Rect(pill.x + 4, pill.y, 84, pill.h), style)

        canvas.sprite(("recipe", *icons), pill, paint)
        self._draw_meter(canvas, Rect(pill.x + 88, pill.y + 5, 96, 16))
        time_left = Rect(pill.x + 90, pill.y + 23, 92 * demand.share, 4)
        canvas.box(time_left, _colour(demand))

    def _draw_meter(self, canvas: Canvas, rect: Rect) -> None:
        canvas.bar(
            rect, self._meter.value, theme.GOLD, trail=self._trail.value, trail_color=theme.BAD
        )


def demand_tip(hunt: Hunt) -> Tip | None:
    demand, window = demand_of(hunt), hunt.encounter.window
    if demand and demand.mechanic:
        title, body = mechanic_tip(hunt, demand.mechanic)
        return Tip(title, lines(body, _window_rules(window) if window else ""))
    return Tip(_("The window"), _window_rules(window)) if window else None


def draw_fury(canvas: Canvas, fury: int, rect: Rect) -> None:
    def paint() -> None:
        canvas.box(rect, theme.BLACK, radius=8)
        words: Text = [Icon("fury"), " ", _("Fury {count}").format(count=fury)]
        canvas.text(words, inset(rect, 4, 0), theme.Style("bold", 17, theme.BAD, "center"))

    if fury:
        canvas.sprite(("fury", fury), rect, paint)


def _window_rules(window: Window) -> Text:
    rule = _("Every {every}, for {lasts}, the beast has no innate aura and any element sticks.")
    prize = _("A reaction then staggers it, for a further {percent}% of that damage.")
    return lines(
        rule.format(every=seconds(window.every), lasts=seconds(window.lasts)),
        prize.format(percent=window.stagger_percent),
    )


def _colour(demand: Demand) -> theme.Color:
    if demand.ticks is None:
        return theme.TERRACOTTA
    if demand.is_up:
        return theme.BAD if demand.mechanic and demand.ticks <= HURRY else theme.GLOW
    return theme.GOLD if demand.ticks <= SOON else theme.TERRACOTTA


def _draw_timer(canvas: Canvas, dial: Rect, demand: Demand, colour: theme.Color) -> None:
    draw_dial(canvas, dial, demand.share, colour, theme.UMBER)
    if demand.ticks is None:
        canvas.icon("health", dial.center, 26)
    else:
        whole = str(ceil(demand.ticks / TICKS_PER_SECOND))
        canvas.text(whole, dial, theme.FIGURE.but(size=21, color=colour))
