"""The practice menu: starts any fight that the player has met, with any heroes."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.encounters import encounters_met
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.scenery import scenery_of_map
from koax.client.screens.common.seeds import fresh_seed
from koax.client.screens.common.tabbed_scene import NOTE, Page, TabbedScene, halves
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    ScrollList,
    Widget,
    around,
    inset,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.bosses import chief_of
from koax.client.views.classes import class_tip
from koax.core.journey.content import Content
from koax.core.rules.encounter import Encounter
from koax.core.setup import LARGEST_STARTING_PARTY, HeroSetup, Setup
from koax.text.names import fight_name, name_of
from koax.text.translation import _, translate_content

LIST, DETAIL = halves(400)
ARENA = Rect(DETAIL.x + 26, DETAIL.y + 72, DETAIL.w - 52, 250)
HEROES = Rect(ARENA.x, ARENA.bottom + 48, ARENA.w, 130)
HERO_HEIGHT, FOE_HEIGHT = 150, 190


class PracticePage(Page):
    focus_on_confirm = "fight"

    def __init__(self, scene: TabbedScene, home: HomeLike, content: Content, chosen: str) -> None:
        super().__init__(scene)
        self.title, self._home, self._content = _("Practice"), home, content
        self._fights = encounters_met(home, content)
        self.chosen = chosen or next((each.id for each in self._fights), "")
        self._picked: list[str] | None = None

    @property
    def _heroes(self) -> list[str]:
        """The heroes that the player picked, or else the encounter's usual ones."""
        usual = self._content.encounters[self.chosen].usual_heroes
        default = list(dict.fromkeys(usual or self._content.tuning.default_party))
        return default if self._picked is None else self._picked

    def build(self) -> Iterator[Widget]:
        if not self._fights:
            words = _("Meet an enemy on a journey, and it will wait here for a rematch.")
            yield from self.scene.empty_page(words)
            return
        content, fight = self._content, self._content.encounters[self.chosen]
        yield Panel(LIST)
        yield ScrollList("fights", inset(LIST, 20), self._fights, self._row, row_height=61)
        yield Panel(DETAIL, translate_content(fight.name))
        yield Painting(ARENA, partial(self._draw_arena, fight))
        words = _("Choose up to three heroes. They come fresh, and nothing is at stake.")
        yield Label(Rect(ARENA.x, ARENA.bottom + 6, ARENA.w, 36), words, theme.FLAVOR)
        classes = list(content.classes)
        columns = min(max(len(classes), 6), 8)
        yield ScrollList(
            "heroes", HEROES, classes, self._hero, row_height=HEROES.h, columns=columns
        )
        nobody = None if self._heroes else _("Choose at least one hero.")
        go = around((DETAIL.centerx, DETAIL.bottom - 48), 300, 52)
        yield Button("fight", go, _("Fight"), self._fight, icon=fight.kind, disabled=nobody)

    def _row(self, fight: Encounter, cell: Rect) -> Widget:
        content = self._content

        def paint(canvas: Canvas, rect: Rect) -> None:
            chief = self.scene.puppet(chief_of(content, fight), 50)
            chief.portrait(canvas, around((rect.x + 32, rect.centery), 50))
            line = Rect(rect.x + 66, rect.y + 5, rect.w - 110, 28)
            canvas.text(translate_content(fight.name), line, theme.NAME.but(size=17))
            place = [name_of(content, "maps", fight.map)] if fight.map else []
            about = " • ".join([fight_name(fight.kind), *place])
            canvas.text(about, Rect(line.bottomleft, (line.w, 22)), NOTE)
            sign = fight.tier if fight.tier in ("elite", "boss") else fight.kind
            canvas.icon(sign, (rect.right - 24, rect.centery), 30)

        return self.entry(fight.id, cell, paint)

    def _draw_arena(self, fight: Encounter, canvas: Canvas, rect: Rect) -> None:
        content = self._content
        map_definition = content.maps.get(fight.map or "", content.crossing[0])
        with canvas.clipped(rect):
            scenery = around((rect.centerx, rect.centery - 20), rect.w + 2)
            canvas.art("backgrounds", f"{scenery_of_map(map_definition)}_1", scenery)
            ground = Rect(rect.x + 20, rect.bottom - 22, rect.w / 2 - 40, 0)
            for hero, cell in zip(
                self._heroes, row(ground, len(self._heroes), 0, 120), strict=True
            ):
                self.scene.puppet(content.classes[hero], HERO_HEIGHT).draw(canvas, cell.center)
            foes = list(dict.fromkeys(fight.enemy_ids))[:3]
            cells = row(ground.move(rect.w / 2, 0), len(foes), 0, 130)
            for foe, cell in reversed(list(zip(foes, cells, strict=True))):
                height = FOE_HEIGHT if foe == foes[0] else HERO_HEIGHT - 20
                self.scene.puppet(content.enemies[foe], height).draw(canvas, cell.center)
        canvas.box(inset(rect, -2), theme.CLAY, radius=4, width=3)

    def _hero(self, hero: str, cell: Rect) -> Widget:
        picked = hero in self._heroes

        def paint(canvas: Canvas, spot: Hotspot) -> None:
            rect = spot.rect
            canvas.panel(rect, "button" if picked else "well")
            face = around((rect.centerx, rect.y + 50), min(80, rect.w - 12))
            self.scene.puppet(self._content.classes[hero], 80).portrait(
                canvas, face, gray=not picked
            )
            style = theme.NAME.but(size=16, align="center", color=theme.GOLD if picked else None)
            name = name_of(self._content, "classes", hero)
            canvas.text(name, Rect(rect.x + 4, rect.bottom - 38, rect.w - 8, 32), style)
            if picked:
                canvas.icon("check", (rect.right - 18, rect.y + 18), 28)

        full = len(self._heroes) >= LARGEST_STARTING_PARTY and not picked
        barred = _("Three set out at most: leave someone behind first.") if full else None
        tip = class_tip(self._content, self._content.classes[hero])
        toggle = partial(self._toggle, hero)
        return Hotspot(f"hero:{hero}", cell, paint, toggle, tip=tip, disabled=barred)

    def _toggle(self, hero: str) -> None:
        others = [each for each in self._heroes if each != hero]
        self._picked = others if hero in self._heroes else [*others, hero]

    def _fight(self) -> None:
        heroes = tuple(map(HeroSetup, self._heroes))
        self._home.start(Setup(fresh_seed(), heroes, fight=self.chosen))


class PracticeScene(TabbedScene):
    def __init__(self, home: HomeLike, content: Content, chosen: str = "") -> None:
        super().__init__(home.app)
        self.pages = {"practice": PracticePage(self, home, content, chosen)}
