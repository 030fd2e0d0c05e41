"""The page of a past journey that lists its fights, and what each cost."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.tabbed_scene import BODY, NOTE, Page, TabbedScene
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    ScrollList,
    Tip,
    Widget,
    around,
    theme,
)
from koax.client.views.entries import draw_entry, still_known
from koax.core.journey.content import Content
from koax.storage.journey_record import Fight, Route
from koax.text.grammar import listed, paragraph
from koax.text.names import fight_name, name_of
from koax.text.translation import N_, _, ngettext

LIST = Rect(BODY.x + 22, BODY.y + 50, BODY.w - 44, BODY.h - 66)
COLUMNS = (
    (N_("Turns"), 430, 90),
    (N_("Reactions"), 524, 110),
    (N_("Damage dealt"), 638, 150),
    (N_("Damage taken"), 800, 240),
    (N_("Wounds"), 1050, 110),
)
"""The caption of each, how far from the left it starts, and its width."""
FIGURE = theme.Style("bold", 18, align="center")
MARKS_SHOWN = 4


def describe_fight(fight: Fight) -> str:
    totals = fight.totals
    damage = _("Dealt {dealt} damage, and took {taken}.")
    wounds = ngettext("{count} wound.", "{count} wounds.", fight.wounds).format(count=fight.wounds)
    died = ngettext("{heroes} died.", "{heroes} died.", len(fight.dead))
    return paragraph(
        [
            damage.format(dealt=totals.damage_dealt, taken=totals.damage_taken),
            wounds if fight.wounds else "",
            died.format(heroes=listed(fight.dead)) if fight.dead else "",
        ]
    )


class FightsPage(Page):
    def __init__(self, scene: TabbedScene, content: Content, route: Route) -> None:
        super().__init__(scene)
        self.title, self._content = _("Fights"), content
        self._fights = [
            (leg.map, fight) for leg in route.legs for stop in leg.stops for fight in stop.fights
        ]
        self._most_taken = max([1, *(fight.totals.damage_taken for _map, fight in self._fights)])

    def build(self) -> Iterator[Widget]:
        if not self._fights:
            yield from self.scene.empty_page(_("Not a blow was struck."))
            return
        yield Panel(BODY)
        for caption, x, width in COLUMNS:
            yield Label(
                Rect(LIST.x + x, BODY.y + 18, width, 28), _(caption), NOTE.but(align="center")
            )
        yield ScrollList(
            "fights", LIST, range(len(self._fights)), self._build_row, row_height=53, gap=5
        )

    def _build_row(self, number: int, cell: Rect) -> Widget:
        map_id, fight = self._fights[number]
        tip = Tip(name_of(self._content, "encounters", fight.encounter), describe_fight(fight))
        paint = partial(self._draw_row, map_id, fight)
        return Hotspot(f"fight:{number}", cell, paint, tip=tip if fight.dead else None)

    def _draw_row(self, map_id: str, fight: Fight, canvas: Canvas, spot: Hotspot) -> None:
        rect, totals = spot.rect, fight.totals
        canvas.panel(rect, "well")
        self._draw_name(map_id, fight, canvas, rect)
        turns, reactions, dealt, taken, wounds = (
            Rect(rect.x + x, rect.y, width, rect.h) for _caption, x, width in COLUMNS
        )
        canvas.text(str(totals.turns), turns, FIGURE)
        canvas.text(str(totals.reactions), reactions, FIGURE)
        canvas.text(str(totals.damage_dealt), dealt, FIGURE)
        _draw_amount(canvas, taken, totals.damage_taken, self._most_taken)
        marks = (["skull"] * len(fight.dead) + ["wound"] * (fight.wounds - len(fight.dead)))[
            :MARKS_SHOWN
        ]
        for place, icon in enumerate(marks):
            canvas.icon(
                icon, (wounds.centerx + 26 * (place - (len(marks) - 1) / 2), rect.centery), 26
            )

    def _draw_name(self, map_id: str, fight: Fight, canvas: Canvas, rect: Rect) -> None:
        content = self._content
        facts, ink = [name_of(content, "maps", map_id)], theme.CREAM
        for entry in still_known(content, [("encounters", fight.encounter)]):
            encounter = content.encounters[entry[1]]
            draw_entry(canvas, content, entry, around((rect.x + 32, rect.centery), 46))
            facts.insert(0, fight_name(encounter.kind))
            if encounter.tier != "fight":
                canvas.icon(encounter.tier, (rect.x + 52, rect.bottom - 13), 22)
                ink = theme.GOLD
        if not fight.won:
            facts.insert(0, _("Unfinished") if fight.won is None else _("Defeat"))
            ink = theme.BAD
        line = Rect(rect.x + 70, rect.y + 3, 356, 25)
        name = name_of(content, "encounters", fight.encounter)
        canvas.text(name, line, theme.NAME.but(size=17, color=ink))
        canvas.text(" • ".join(facts), line.move(0, 23), NOTE.but(size=14))


def _draw_amount(canvas: Canvas, cell: Rect, amount: int, most: int) -> None:
    canvas.text(str(amount), Rect(cell.topleft, (62, cell.h)), FIGURE.but(align="right"))
    canvas.bar(Rect(cell.x + 70, cell.centery - 6, cell.w - 70, 12), amount / most, theme.BAD)
