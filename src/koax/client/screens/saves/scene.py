"""The overlays for loading, deleting and naming saved games."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.deletable_list import FOOT, FRAME, LIST, ROW_HEIGHT, split_row
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.paging import Paging
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Puppet,
    Rect,
    Scene,
    ScrollList,
    Tip,
    Widget,
    around,
    back_button,
    inset,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.saves import describe_save
from koax.client.views.short_text import clock, shortened
from koax.core.journey.content import Content
from koax.storage.saves import AUTOSAVE, LONGEST_NAME, SaveInfo, tidy_save_name
from koax.text.names import name_of
from koax.text.translation import _

PORTRAITS = 4


def _draw_charon(canvas: Canvas, rect: Rect) -> None:
    canvas.tondo(rect.center, rect.w / 2)
    Puppet("charon", 208).draw(canvas, (rect.centerx, rect.centery + 98), shadow=False)


class SaveList(Scene):
    overlay = True

    def __init__(self, home: HomeLike, title: str) -> None:
        super().__init__(home.app)
        self.home, self._title = home, title
        self.content: Content | None = None
        self._paging = Paging(self)

    def saves(self, limit: int | None = None) -> list[SaveInfo]:
        return self.home.store.saves.list(limit)

    def pick(self, save: SaveInfo) -> None:
        raise NotImplementedError

    def build_foot(self) -> Iterator[Widget]:
        yield back_button(row(FOOT, 1, width=260)[0], self.close)

    def update(self, seconds: float) -> None:
        self.home.show_storage_warnings()

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, self._title)
        # Ask for two extra: one shows that there is another page, and one may be a hidden autosave.
        if saves := self.saves(self._paging.shown + 2):

            def build_row(save: SaveInfo | None, area: Rect) -> Widget | Iterator[Widget]:
                if save is None:
                    return self._paging.button(area, f"save:{saves[self._paging.shown - 1].id}")
                return self._build_row(save, area)

            rows = self._paging.rows(saves)
            yield ScrollList("saves", LIST, rows, build_row, row_height=ROW_HEIGHT, vacancies=True)
        else:
            yield Painting(around(LIST.move(0, -50).center, 280), _draw_charon)
            below = around(LIST.move(0, 120).center, LIST.w, 40)
            yield Label(below, _("Nothing here yet."), theme.FLAVOR.but(size=22))
        yield from self.build_foot()

    def _build_row(self, save: SaveInfo, area: Rect) -> Iterator[Widget]:
        plaque, button = split_row(area)
        tip = Tip(_name(save), describe_save(save))
        paint, pick = partial(self._draw_save, save), partial(self.pick, save)
        yield Hotspot(f"save:{save.id}", plaque, paint, pick, tip=tip)
        playing = save.id == AUTOSAVE and self.home.playthrough
        yield Button(
            f"delete:{save.id}",
            button,
            "",
            partial(self._ask_delete, save),
            icon="skull",
            tip=Tip(_("Delete")),
            disabled=_("This is the journey being played.") if playing else None,
        )

    def _draw_save(self, save: SaveInfo, canvas: Canvas, spot: Hotspot) -> None:
        canvas.panel(spot.rect, "button")
        room, content = inset(spot.rect, 14, 8), self.content
        for place, (_hero, hero_class) in reversed(list(enumerate(save.heroes[:PORTRAITS]))):
            known = content.classes.get(hero_class) if content else None
            puppet = Puppet((known and known.art) or hero_class, 62)
            puppet.portrait(canvas, Rect(room.x + 44 * place, room.y + 2, 62, 62))
        text = Rect(room.x + 208, room.y + 2, room.w - 208, 32)
        canvas.text(_name(save), Rect(text.topleft, (text.w - 170, 32)), theme.NAME.but(size=21))
        quiet = theme.SMALL.but(color=theme.MUTED)
        when = f"{save.saved_at:%Y-%m-%d %H:%M}"
        canvas.text(when, Rect(text.right - 160, text.y, 160, 32), quiet.but(align="right"))
        place_name = name_of(content, "maps", save.map) if content else save.map
        facts = [
            _("Won") if save.over else place_name,
            clock(save.seconds),
            shortened(save.seed, 24),
        ]
        canvas.text("  •  ".join(facts), text.move(0, 31), theme.SMALL.but(size=16))

    def enter(self) -> None:
        self.content = self.home.content()

    def _ask_delete(self, save: SaveInfo) -> None:
        self.app.confirm(
            _("Delete this save?"),
            _("“{name}” will be gone for good.").format(name=_name(save)),
            partial(self.home.store.saves.delete, save.id),
            yes=_("Delete"),
        )


class LoadScene(SaveList):
    def __init__(self, home: HomeLike) -> None:
        super().__init__(home, _("Load a journey"))

    def pick(self, save: SaveInfo) -> None:
        latest, load = self.home.store.saves.autosave(), partial(self.home.load, save.id)
        # Another journey's autosave is set aside by itself, but this journey's is replaced.
        if latest and latest.id != save.id and latest.journey == save.journey:
            words = _("What has happened on this journey since that save will be lost.")
            self.app.confirm(_("Go back to this save?"), words, load, yes=_("Load"))
        else:
            load()


class SaveScene(SaveList):
    def __init__(self, home: HomeLike) -> None:
        super().__init__(home, _("Save the journey"))
        self.first_focus = "new"

    def saves(self, limit: int | None = None) -> list[SaveInfo]:
        return [save for save in super().saves(limit) if save.id != AUTOSAVE]

    def pick(self, save: SaveInfo) -> None:
        words = _("“{name}” will hold the journey as it is now.").format(name=save.name)
        self.app.confirm(_("Replace this save?"), words, partial(self._write, save.name, save))

    def build_foot(self) -> Iterator[Widget]:
        back, new = row(FOOT, 2, 20, 260)
        yield back_button(back, self.close)
        yield Button("new", new, _("New save"), self._ask_name, icon="save")

    def _ask_name(self) -> None:
        taken = {save.name for save in self.saves()}
        names = (_("Save {number}").format(number=n + 1) for n in range(len(taken) + 1))
        suggestion = next(name for name in names if name not in taken)
        self.app.ask_text(_("Name of the save"), suggestion, self._save_as, LONGEST_NAME)

    def _save_as(self, typed: str) -> None:
        if (name := self.home.attempt(lambda: tidy_save_name(typed))) is None:
            return
        if namesake := next((save for save in self.saves() if save.name == name), None):
            self.pick(namesake)
        else:
            self._write(name)

    def _write(self, name: str, replaced: SaveInfo | None = None) -> None:
        playthrough = self.home.playthrough
        if playthrough and (saved := self.home.attempt(lambda: playthrough.save_as(name))):
            if replaced and replaced.id != saved.id:  # A journey that was set aside has its own.
                self.home.store.saves.delete(replaced.id)
            self.app.toast(_("Saved as “{name}”.").format(name=name), icon="save")
            self.close()


def _name(save: SaveInfo) -> str:
    return save.name or _("Latest journey")
