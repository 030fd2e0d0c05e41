"""The mods menu. It needs no mod to load, so a broken one can always be switched off here."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.player_files import MODS, ask_for_file
from koax.client.screens.common.tabbed_scene import NOTE, Page, TabbedScene, halves
from koax.client.screens.mods.reports import ModReport, report_on_mods
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    ScrollList,
    ScrollText,
    Span,
    Text,
    Toggle,
    Widget,
    around,
    inset,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.cards import draw_card
from koax.client.views.short_text import shortened
from koax.content import list_mods, mod_name
from koax.storage.paths import mods_folder
from koax.text.translation import N_, _, ngettext

LIST, DETAIL = halves(430)
ROOM = Rect(DETAIL.x + 28, DETAIL.y + 72, DETAIL.w - 56, DETAIL.h - 156)
PREVIEW = Rect(ROOM.topleft, (ROOM.w, 226))
KINDS = {
    "tuning": ("settings", N_("Tuning")),
    "elements": ("fire", N_("Elements")),
    "reactions": ("blast", N_("Reactions")),
    "statuses": ("poison", N_("Statuses")),
    "cards": ("book", N_("Cards")),
    "classes": ("party", N_("Heroes")),
    "skills": ("tree", N_("Skills")),
    "equipment": ("hoard", N_("Equipment")),
    "relics": ("relic", N_("Relics")),
    "mana_dice": ("mana", N_("Mana dice")),
    "enemies": ("skull", N_("Enemies")),
    "hazards": ("water", N_("Hazards")),
    "goals": ("trophy", N_("Side goals")),
    "encounters": ("duel", N_("Fights")),
    "events": ("event", N_("Events")),
    "prizes": ("coin", N_("Prizes")),
    "maps": ("move", N_("Maps")),
    "endings": ("lily", N_("Endings")),
    "oaths": ("oath", N_("Oaths")),
    "difficulties": ("skull", N_("Difficulties")),
    "achievements": ("trophy", N_("Achievements")),
    "lines": ("mask", N_("Lines")),
    "chapters": ("book", N_("Chapters")),
    "unlocks": ("lock", N_("Unlocks")),
    "art": ("feather", N_("Pictures")),
}
SHOWN = ("classes", "cards", "enemies", "events")


class ModsPage(Page):
    focus_on_confirm = "switch"

    def __init__(self, scene: TabbedScene, home: HomeLike, chosen: str) -> None:
        super().__init__(scene)
        self.chosen = chosen
        self.title, self._home, self._folder = _("Mods"), home, mods_folder()
        with suppress(OSError):  # The menu works even if the folder cannot be made.
            self._folder.mkdir(parents=True, exist_ok=True)
        self._rescan()

    def _rescan(self) -> None:
        found = report_on_mods(list_mods(self._folder), self._home.store.profile.enabled_mods)
        self._mods = {path.name: (path, report) for path, report in found}
        if self.chosen not in self._mods:
            self.chosen = next(iter(self._mods), "")
        self._home.app.use_mods(self._home.mods)

    def _is_on(self, path: Path) -> bool:
        return mod_name(path) in self._home.store.profile.enabled_mods

    def _switch(self, path: Path, on: bool) -> None:
        store, name = self._home.store, mod_name(path)
        others = [each for each in store.profile.enabled_mods if each != name]
        store.enable_mods([*others, name] if on else others)
        self._rescan()
        self._home.show_storage_warnings()

    def build(self) -> Iterator[Widget]:
        yield Panel(LIST)
        room = Rect(LIST.x + 20, LIST.y + 20, LIST.w - 40, 372)
        yield ScrollList("mods", room, list(self._mods), self._row, row_height=68, vacancies=True)
        where: list[Text] = [[Span(_("The mods folder:"), theme.GOLD)], str(self._folder)]
        yield ScrollText("folder", Rect(room.x, room.bottom + 8, room.w, 108), where, theme.SMALL)
        add, again = row(Rect(room.x, LIST.bottom - 72, room.w, 50), 2, 8)
        choose, style = partial(ask_for_file, self._home, MODS), theme.NAME.but(size=16)
        yield Button("add", add, _("Add a mod"), choose, style=style)
        yield Button("look", again, _("Look again"), self._rescan, style=style)
        if self._mods:
            yield from self._build_mod(*self._mods[self.chosen])
        else:
            yield Panel(DETAIL, _("No mods yet"))
            sign = around((ROOM.centerx, ROOM.y + 150), 220)
            yield Painting(sign, lambda canvas, rect: canvas.art("icons", "cauldron", rect))
            words = _(
                "A mod adds or replaces heroes, cards, enemies and more. "
                "Add one from its JSON file, or from a zip file of its folder."
            )
            below = Rect(ROOM.x + 60, sign.bottom + 30, ROOM.w - 120, 130)
            yield Label(below, words, theme.BODY.but(size=21, align="center"))

    def _row(self, key: str, cell: Rect) -> Widget:
        path, report = self._mods[key]
        on, count = self._is_on(path), len(report.problems)
        state: list[Piece] = [Span(_("On"), theme.GOOD, bold=True) if on else _("Off")]
        if count:
            problems = ngettext("{count} problem", "{count} problems", count).format(count=count)
            state += [" • ", Span(problems, theme.GOLD if report.content else theme.BAD)]

        def paint(canvas: Canvas, rect: Rect) -> None:
            sign = "crack" if not report.content else "check" if on else "cauldron"
            canvas.icon(sign, (rect.x + 32, rect.centery), 40)
            line = Rect(rect.x + 62, rect.y + 6, rect.w - 72, 30)
            canvas.text(shortened(mod_name(path), 24), line, theme.Style("bold", 19))
            canvas.text(state, Rect(line.bottomleft, (line.w, 24)), NOTE)

        return self.entry(key, cell, paint)

    def _build_mod(self, path: Path, report: ModReport) -> Iterator[Widget]:
        on = self._is_on(path)
        yield Panel(DETAIL, shortened(mod_name(path), 32))
        room = ROOM
        if on and report.content and any(kind in report.entries for kind in SHOWN):
            yield Painting(PREVIEW, partial(self._draw_preview, report))
            room = Rect(ROOM.x, PREVIEW.bottom + 10, ROOM.w, ROOM.h - PREVIEW.h - 10)
        yield ScrollText(
            f"report:{path.name}", room, list(_report_lines(report)), theme.BODY.but(size=17)
        )
        yield Toggle(
            "switch",
            Rect(ROOM.centerx - 190, DETAIL.bottom - 72, 380, 50),
            _("Play with this mod"),
            on,
            partial(self._switch, path),
            disabled=None if on or report.content else _("Its problems must be mended first."),
        )

    def _draw_preview(self, report: ModReport, canvas: Canvas, rect: Rect) -> None:
        content = report.content
        assert content is not None
        canvas.panel(rect, "clay")
        firsts = [(kind, report.entries[kind][0]) for kind in SHOWN if kind in report.entries]
        for (kind, name), cell in zip(firsts, row(inset(rect, 14), len(firsts), 8), strict=True):
            entry = content.entries[kind][name]
            if kind == "cards":
                draw_card(canvas, content, entry, around(cell.center, 138, 193))
            elif kind == "events":
                canvas.art("events", entry.art or name, around(cell.center, 168))
            else:
                self.scene.puppet(entry, 160).draw(canvas, (cell.centerx, cell.bottom - 16))


def _report_lines(report: ModReport) -> Iterator[Text]:
    if not report.content:
        yield [Span(_("It cannot be played with until these are mended:"), theme.BAD, bold=True)]
    elif report.problems:
        yield [Span(_("It can be played with, but it has problems:"), theme.GOLD, bold=True)]
    else:
        yield [Span(_("No problems."), theme.GOOD, bold=True)]
    yield from (f"• {problem}" for problem in report.problems)
    if report.entries:
        yield [Span(_("It adds or replaces:"), theme.GOLD, bold=True)]
        counts: list[Piece] = []
        for place, (kind, names) in enumerate(report.entries.items(), 1):
            icon, title = KINDS[kind]
            counts += [Icon(icon), f" {_(title)}: {len(names)}", "      " if place % 4 else "\n"]
        yield counts[:-1]


class ModsScene(TabbedScene):
    def __init__(self, home: HomeLike, chosen: str = "") -> None:
        super().__init__(home.app)
        self.pages = {"mods": ModsPage(self, home, chosen)}
