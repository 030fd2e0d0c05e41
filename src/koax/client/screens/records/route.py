"""The page of a past journey that draws each map's stops in a row."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.tabbed_scene import BODY, Page, TabbedScene
from koax.client.screens.records.fights import describe_fight
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Point,
    Rect,
    ScrollList,
    Span,
    Text,
    Tip,
    Widget,
    around,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.entries import draw_entry, still_known
from koax.client.views.tooltips import lines
from koax.core.journey.content import Content
from koax.storage.journey_record import Leg, Route, Stop
from koax.text.grammar import listed
from koax.text.names import name_of
from koax.text.translation import N_, _

LEG_HEIGHT, TITLE_WIDTH = 190, 176
SIDE, GAIN_SIDE, GAINS_SHOWN = 60, 26, 3
STOP_NAMES = {"charon": N_("Charon"), "shop": N_("Shop"), "rest": N_("Rest"), "event": N_("Event")}


class RoutePage(Page):
    def __init__(self, scene: TabbedScene, content: Content, route: Route) -> None:
        super().__init__(scene)
        self.title, self._content, self._legs = _("Route"), content, route.legs

    def build(self) -> Iterator[Widget]:
        legs = range(len(self._legs))
        yield ScrollList("legs", BODY, legs, self._build_leg, row_height=LEG_HEIGHT, vacancies=True)

    def _build_leg(self, number: int, band: Rect) -> Iterator[Widget]:
        leg = self._legs[number]
        yield Painting(band, partial(self._draw_leg, leg))
        for index, center in enumerate(self._centers(leg, band)):
            stop = leg.stops[index]
            paint, tip = partial(self._draw_stop, stop), self._tip(stop)
            key = f"stop:{number}:{index}"
            yield Hotspot(key, around(center, SIDE), paint, ring=SIDE / 2 + 3, tip=tip)

    def _centers(self, leg: Leg, band: Rect) -> list[Point]:
        """Every leg is drawn to the same scale, so that one cut short looks it."""
        room = Rect(band.x + TITLE_WIDTH + 14, band.y, band.w - TITLE_WIDTH - 28, band.h)
        cells = row(room, max(10, *(len(each.stops) for each in self._legs)), 0)
        return [
            (cell.centerx, band.y + 62 + stop.lane * 0.44)
            for stop, cell in zip(leg.stops, cells, strict=False)
        ]

    def _draw_leg(self, leg: Leg, canvas: Canvas, band: Rect) -> None:
        canvas.panel(band, "clay")
        canvas.meander(Rect(band.x + TITLE_WIDTH + 14, band.y + 8, band.w - TITLE_WIDTH - 28, 14))
        plate = Rect(band.x + 7, band.y + 7, TITLE_WIDTH, band.h - 14)
        canvas.box(plate, theme.BLACK, radius=5)
        name = name_of(self._content, "maps", leg.map)
        canvas.text(
            name, Rect(plate.x + 8, plate.y + 8, plate.w - 16, 76), theme.HEADING.but(size=21)
        )
        canvas.rule((plate.centerx, plate.y + 92), plate.w - 40)
        words, icon, ink = _outcome(leg)
        canvas.icon(icon, (plate.centerx, plate.y + 122), 36)
        caption = Rect(plate.x + 8, plate.y + 142, plate.w - 16, 28)
        canvas.text(words, caption, theme.NAME.but(size=17, color=ink, align="center"))
        canvas.line(self._centers(leg, band), theme.BLACK, width=6)

    def _draw_stop(self, stop: Stop, canvas: Canvas, spot: Hotspot) -> None:
        content, rect = self._content, spot.rect
        fights = still_known(content, (("encounters", each.encounter) for each in stop.fights))
        canvas.circle(rect.center, SIDE / 2 + 2, theme.BLACK)
        if fights:
            draw_entry(canvas, content, fights[-1], rect)
            is_big = stop.kind in ("elite", "boss")
            badge = stop.kind if is_big else content.encounters[fights[-1][1]].kind
            _draw_badge(canvas, badge, (rect.x + 4, rect.y + 6))
        else:
            canvas.circle(rect.center, SIDE / 2 - 2, theme.CLAY, width=1.5)
            canvas.icon("duel" if stop.kind == "fight" else stop.kind, rect.center, SIDE * 0.62)
        if any(fight.wounds for fight in stop.fights):
            died = any(fight.dead for fight in stop.fights)
            _draw_badge(canvas, "skull" if died else "wound", (rect.right - 4, rect.y + 6))
        gauge = around((rect.centerx, rect.bottom + 9), SIDE, 9)
        canvas.bar(gauge, stop.health / 100, theme.GOOD if stop.health >= 40 else theme.BAD)
        gains = still_known(content, stop.gains)[-GAINS_SHOWN:]
        line = around((rect.centerx, gauge.bottom + 4 + GAIN_SIDE / 2), 90, GAIN_SIDE)
        for gain, cell in zip(gains, row(line, len(gains), 2, GAIN_SIDE), strict=True):
            draw_entry(canvas, content, gain, cell)

    def _tip(self, stop: Stop) -> Tip:
        content = self._content
        fights = [name_of(content, "encounters", each.encounter) for each in stop.fights]
        if stop.event:
            title = name_of(content, "events", stop.event)
        else:
            title = listed(fights) if fights else _(STOP_NAMES.get(stop.kind, STOP_NAMES["event"]))
        gains = [name_of(content, kind, entry) for kind, entry in stop.gains]
        gained: Text = [Span(_("Gained: {things}.").format(things=listed(gains)), theme.GOLD)]
        health = _("The party's health afterwards: {percent}%.").format(percent=stop.health)
        body = lines(
            *map(describe_fight, stop.fights),
            gained if gains else "",
            [Icon("health"), " ", health],
        )
        return Tip(title, body)


def _draw_badge(canvas: Canvas, icon: str, center: Point) -> None:
    canvas.circle(center, 14, theme.BLACK)
    canvas.icon(icon, center, 22)


def _outcome(leg: Leg) -> tuple[str, str, theme.Color]:
    """Its label, icon and colour."""
    last = leg.stops[-1]
    if last.fights and last.fights[-1].won is False:
        return _("Wiped out"), "skull", theme.BAD
    if last.kind == "boss" and last.fights and last.fights[-1].won:
        return _("Crossed"), "trophy", theme.GOLD
    return _("Unfinished"), "move", theme.BONE
