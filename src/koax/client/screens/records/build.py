"""The page of a past journey that shows each hero's cards, skills and items, and the relics."""

from collections.abc import Iterable, Iterator
from functools import partial

from koax.client.screens.common.tabbed_scene import BODY, NOTE, Page, TabbedScene
from koax.client.ui.toolkit import (
    Canvas,
    Label,
    Panel,
    Rect,
    ScrollList,
    Widget,
    around,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.card_chip import card_chip
from koax.client.views.entries import Entry, entry_spot, still_known
from koax.client.views.relics import relic_cells
from koax.client.views.short_text import shortened
from koax.core.journey.content import Content
from koax.core.party.ranks import rank_at
from koax.core.rules.cards import DECK_SIZE
from koax.storage.journey_record import HeroBuild, JourneyRecord
from koax.text.names import rank_name
from koax.text.translation import _

HEROES = Rect(BODY.topleft, (BODY.w, 508))
RELICS = Rect(BODY.x, HEROES.bottom + 6, BODY.w, BODY.h - HEROES.h - 6)
HEROES_SHOWN, GAP = 4, 6


class BuildPage(Page):
    def __init__(self, scene: TabbedScene, content: Content, record: JourneyRecord) -> None:
        super().__init__(scene)
        self.title, self._content, self._record = _("Build"), content, record

    def build(self) -> Iterator[Widget]:
        heroes = range(len(self._record.heroes))
        height = (HEROES.h + GAP) // HEROES_SHOWN - GAP
        yield ScrollList(
            "heroes", HEROES, heroes, self._build_hero, row_height=height, gap=GAP, vacancies=True
        )
        yield Panel(RELICS, finish="plain")
        caption = Rect(RELICS.x + 16, RELICS.y + 4, 220, RELICS.h - 8)
        yield Label(caption, _("The party's relics"), theme.HEADING.but(size=19))
        room = Rect(RELICS.x + 250, RELICS.y + 9, RELICS.w - 264, RELICS.h - 16)
        yield from self._spots("party", (("relics", each) for each in self._record.relics), room)

    def _build_hero(self, number: int, cell: Rect) -> Iterator[Widget]:
        content, hero = self._content, self._record.heroes[number]
        yield Painting(cell, partial(self._draw_hero, hero))
        deck = still_known(content, (("cards", each) for each in hero.deck))
        slots = row(Rect(cell.x + 250, cell.y + 7, 424, cell.h - 14), DECK_SIZE, 6)
        for slot, (_kind, card) in enumerate(deck):
            yield card_chip(f"card:{number}:{slot}", slots[slot], content, content.card_forms[card])
        room = Rect(cell.x + 690, cell.y + 10, 300, cell.h - 18)
        yield from self._spots(str(number), (("skills", each) for each in hero.skills), room)
        items = [("equipment", each) for each in hero.equipment]
        items += [("mana_dice", each) for each in hero.mana_dice]
        room = Rect(room.right + 16, room.y, cell.right - room.right - 24, room.h)
        yield from self._spots(str(number), items, room)

    def _spots(self, owner: str, entries: Iterable[Entry], room: Rect) -> Iterator[Widget]:
        known = still_known(self._content, entries)
        for place, cell in enumerate(relic_cells(room, len(known), min(58, room.h))):
            yield entry_spot(
                f"{known[place][0]}:{owner}:{place}", cell, self._content, known[place]
            )

    def _draw_hero(self, hero: HeroBuild, canvas: Canvas, rect: Rect) -> None:
        canvas.panel(rect, "plain")
        disc = around((rect.x + 62, rect.centery), 108)
        canvas.tondo(disc.center, disc.w / 2)
        if hero_class := self._content.classes.get(hero.hero_class):
            puppet = self.scene.puppet(hero_class, 86, ghost=not hero.alive)
            puppet.draw(canvas, (disc.centerx, disc.bottom - 12), shadow=False)
        line = Rect(disc.right + 8, rect.y + 14, 120, 42)
        canvas.text(shortened(hero.name, 16), line, theme.NAME.but(color=theme.GOLD))
        facts = _("Level {level}\nRank: {rank}").format(
            level=hero.level, rank=rank_name(rank_at(hero.xp))
        )
        canvas.text(facts, Rect(line.x, line.bottom, line.w, 56), NOTE.but(valign="top"))
        for x in (rect.x + 682, rect.x + 997):
            canvas.line([(x, rect.y + 12), (x, rect.bottom - 12)], theme.UMBER, width=2)
