"""The mods menu. It needs no mod to load, so a broken one can always be switched off here."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.mod_adding import can_reach_folders, where_old_mods_go
from koax.client.screens.common.player_files import MODS, ask_for_file
from koax.client.screens.common.tabbed_scene import NOTE, Page, TabbedScene, halves
from koax.client.screens.mods.report_text import report_lines, state_of
from koax.client.screens.mods.reports import ModReport, forget_reports, report_on_mods
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Label,
    Panel,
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
from koax.content.installed_mods import installed_mods
from koax.content.load_order import required_by
from koax.storage.paths import mods_folder
from koax.storage.transfer.mod_files import set_aside
from koax.text.translation import _

LIST, DETAIL = halves(430)
ROOM = Rect(DETAIL.x + 28, DETAIL.y + 72, DETAIL.w - 56, DETAIL.h - 156)
PREVIEW = Rect(ROOM.topleft, (ROOM.w, 226))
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
        found = report_on_mods(installed_mods(self._folder), self._home.store.profile.enabled_mods)
        self._mods = {report.installed.path.name: report for report in found}
        if self.chosen not in self._mods:
            self.chosen = next(iter(self._mods), "")
        self._home.app.use_mods(self._home.mods)

    def _switch(self, report: ModReport, on: bool) -> None:
        """What a mod requires goes on with it, and what requires it goes off with it."""
        store, mod = self._home.store, report.installed.mod
        if on:
            others, words = list(report.needs_on), _("Also switched on: {mods}")
            store.enable_mods([*store.profile.enabled_mods, *(e.name for e in (*others, mod))])
        else:
            playing = [each.installed.mod for each in self._mods.values() if each.is_on]
            others = [each for each in playing if each != mod and mod in required_by(each, playing)]
            off = {name for each in (mod, *others) for name in each.names}
            words = _("Also switched off: {mods}")
            store.enable_mods([name for name in store.profile.enabled_mods if name not in off])
        if others:
            self._home.app.toast(
                words.format(mods=shortened(", ".join(e.title for e in others), 60))
            )
        self._rescan()
        self._home.show_storage_warnings()

    def _ask_to_remove(self, report: ModReport) -> None:
        def remove() -> None:
            set_aside(report.installed.path)
            has_spare = any(
                e.installed.used_instead == report.installed.path for e in self._mods.values()
            )
            if report.is_on and not has_spare:
                self._switch(report, False)
            self._rescan()

        go_on = partial(self._home.attempt, remove)
        self._home.app.confirm(_("Remove this mod?"), where_old_mods_go(), go_on, yes=_("Remove"))

    def build(self) -> Iterator[Widget]:
        yield Panel(LIST)
        room = Rect(LIST.x + 20, LIST.y + 20, LIST.w - 40, 372)
        yield ScrollList("mods", room, list(self._mods), self._row, row_height=68, vacancies=True)
        yield from self._build_adding(room)
        if self._mods:
            yield from self._build_mod(self._mods[self.chosen])
        else:
            yield Panel(DETAIL, _("No mods yet"))
            sign = around((ROOM.centerx, ROOM.y + 150), 220)
            yield Painting(sign, lambda canvas, rect: canvas.art("icons", "cauldron", rect))
            words = _(
                "A mod adds or changes heroes, cards, enemies and more. "
                "Drop its zip, folder or JSON file on this window, or choose Add a mod."
            )
            below = Rect(ROOM.x + 60, sign.bottom + 30, ROOM.w - 120, 130)
            yield Label(below, words, theme.BODY.but(size=21, align="center"))

    def _build_adding(self, above: Rect) -> Iterator[Widget]:
        note = Rect(above.x, above.bottom + 8, above.w, 108)
        buttons = Rect(above.x, LIST.bottom - 72, above.w, 50)
        choose, style = partial(ask_for_file, self._home, MODS), theme.NAME.but(size=16)
        if not can_reach_folders():
            words = _(
                "Mods are kept in this browser. Export, in the main menu, saves a copy of them."
            )
            yield Label(note, words, theme.SMALL)
            yield Button("add", buttons, _("Add a mod"), choose, style=style)
            return
        where: list[Text] = [[Span(_("The mods folder:"), theme.GOLD)], str(self._folder)]
        yield ScrollText("folder", note, where, theme.SMALL)
        add, again = row(buttons, 2, 8)
        yield Button("add", add, _("Add a mod"), choose, style=style)
        yield Button("look", again, _("Look again"), self._rescan, style=style)

    def _row(self, key: str, cell: Rect) -> Widget:
        report = self._mods[key]
        is_broken = not (report.content or report.installed.used_instead)
        sign = "crack" if is_broken else "check" if report.is_on else "cauldron"
        title, state = shortened(report.installed.mod.title, 24), state_of(report)

        def paint(canvas: Canvas, rect: Rect) -> None:
            canvas.icon(sign, (rect.x + 32, rect.centery), 40)
            line = Rect(rect.x + 62, rect.y + 6, rect.w - 72, 30)
            canvas.text(title, line, theme.Style("bold", 19))
            canvas.text(state, Rect(line.bottomleft, (line.w, 24)), NOTE)

        return self.entry(key, cell, paint)

    def _build_mod(self, report: ModReport) -> Iterator[Widget]:
        yield Panel(DETAIL, shortened(report.installed.mod.title, 32))
        room = ROOM
        if report.is_on and _previewed(report) and not (report.problems or report.collisions):
            yield Painting(PREVIEW, partial(self._draw_preview, report))
            room = Rect(ROOM.x, PREVIEW.bottom + 10, ROOM.w, ROOM.h - PREVIEW.h - 10)
        titles = {
            e.installed.mod.name: e.installed.mod.title for e in self._mods.values() if e.content
        }
        lines = list(report_lines(report, titles))
        yield ScrollText(f"report:{self.chosen}", room, lines, theme.BODY.but(size=17))
        yield Toggle(
            "switch",
            Rect(ROOM.x, DETAIL.bottom - 72, 420, 50),
            _("Play with this mod"),
            report.is_on,
            partial(self._switch, report),
            disabled=_why_not_on(report),
        )
        corner, remove = Rect(ROOM.right - 200, DETAIL.bottom - 72, 200, 50), self._ask_to_remove
        yield Button("remove", corner, _("Remove"), partial(remove, report))

    def _draw_preview(self, report: ModReport, canvas: Canvas, rect: Rect) -> None:
        content = report.content
        assert content is not None
        canvas.panel(rect, "clay")
        firsts = _previewed(report)
        for (kind, name), cell in zip(firsts, row(inset(rect, 14), len(firsts), 8), strict=True):
            entry = content.entries[kind][name]
            if kind == "cards":
                draw_card(canvas, content, entry, around(cell.center, 138, 193))
            elif kind == "events":
                canvas.art("events", entry.art or name, around(cell.center, 168))
            else:
                self.scene.puppet(entry, 160).draw(canvas, (cell.centerx, cell.bottom - 16))


def _previewed(report: ModReport) -> list[tuple[str, str]]:
    """The kind and id of its first hero, card, enemy and event."""
    firsts = {edit.kind: edit.id for edit in reversed(report.edits)}
    return [(kind, firsts[kind]) for kind in SHOWN if kind in firsts]


def _why_not_on(report: ModReport) -> str | None:
    if report.is_on or report.content:
        return None
    if report.installed.used_instead:
        return _("Another copy is used")
    return _("Needs another mod") if report.missing else _("Its problems must be mended first.")


class ModsScene(TabbedScene):
    def __init__(self, home: HomeLike, chosen: str = "") -> None:
        super().__init__(home.app)
        self.pages = {"mods": ModsPage(self, home, chosen)}

    def leave(self) -> None:
        forget_reports()
