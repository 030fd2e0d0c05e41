"""The screen for giving a found piece of equipment or mana die to a hero."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.item_menu import MakeRoomScene
from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    Tip,
    Widget,
    row,
    theme,
)
from koax.client.views.items import describe_item, draw_item, item_tip
from koax.client.views.short_text import shortened
from koax.client.views.stone_floor import draw_stone_floor
from koax.client.views.synergy import synergy_lines
from koax.client.views.tooltips import flavour, lines
from koax.core.journey.commands import Leave, TakeFind
from koax.core.journey.rewards import Find
from koax.core.party.definitions import MANA_DIE_SLOTS
from koax.core.party.hero import HANDS, Hero
from koax.core.synergy.links import links_of
from koax.text.names import name_of
from koax.text.translation import _

PLAQUE = Rect(240, 112, 800, 226)
STANDS = Rect(30, 626, 1000, 54)
GROUND, HERO_HEIGHT = 550, 190


class FindScene(JourneyScene):
    phase_kind = Find

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stands: list[tuple[Hero, Rect]] = []

    @property
    def _find(self) -> Find:
        assert isinstance(self.journey.phase, Find)
        return self.journey.phase

    def build_stage(self) -> Iterator[Widget]:
        content, kind, item = self.content, self._find.kind, self._find.item
        living = self.game.party.living
        self._stands = list(zip(living, row(STANDS, len(living), 12, 240), strict=True))
        for hero, cell in self._stands:
            yield from self._build_taker(hero, cell)
        yield Panel(PLAQUE)
        yield Hotspot(
            "find",
            Rect(PLAQUE.x + 30, PLAQUE.y + 23, 180, 180),
            lambda canvas, spot: draw_item(canvas, content.items(kind)[item], spot.rect),
            tip=item_tip(content, kind, item),
            ring=93,
        )
        title = _("Found: {item}").format(item=name_of(content, kind, item))
        x = PLAQUE.x + 236
        yield Label(Rect(x, PLAQUE.y + 22, 530, 40), title, theme.HEADING.but(align="left"))
        purpose = _("Rolled in each round of a Skirmish, to pay for cards.")
        links = links_of(self.game.party, content.equipment[item]) if kind == "equipment" else []
        words = lines(
            purpose if kind == "mana_dice" else "",
            describe_item(content, kind, item),
            synergy_lines(content, links, most=1),
            flavour(content.items(kind)[item].flavour),
        )
        yield Label(Rect(x, PLAQUE.y + 70, 530, 134), words, theme.PROSE)
        leave, barred = self._ask_leave, self.session.barred()
        yield Button("leave", Rect(1050, 626, 200, 54), _("Leave it"), leave, disabled=barred)

    def _ask_leave(self) -> None:
        leave = partial(self.send, Leave())
        self.app.confirm(_("Leave it behind?"), _("No path leads back here."), leave)

    def _build_taker(self, hero: Hero, cell: Rect) -> Iterator[Widget]:
        kind, name = self._find.kind, shortened(hero.name, 12)
        carried = len(hero.items(kind))
        limit = hero.capacity if kind == "equipment" else MANA_DIE_SLOTS
        style = theme.FIGURE.but(size=17, color=None if hero.has_room(kind) else theme.BAD)
        load = _("Carries {count} of {limit}").format(count=carried, limit=limit)
        yield Label(Rect(cell.x, cell.y - 36, cell.w, 32), load, style)
        take, barred = partial(self.send, TakeFind(hero.id)), self.session.barred()
        if hero.has_room(kind):
            in_reserve = kind == "equipment" and carried >= HANDS
            where = _("It goes into reserve: only what is in hand works.")
            tip = Tip(hero.name, where) if in_reserve else None
            words = _("{hero} takes it").format(hero=name)
            yield Button(f"take:{hero.id}", cell, words, take, tip=tip, disabled=barred)
            return
        then = self.refresh if barred else take
        yield Button(
            f"room:{hero.id}",
            cell,
            _("{hero} makes room").format(hero=name),
            lambda: self.app.push(MakeRoomScene(self.session, hero.id, kind, then)),
            tip=Tip(hero.name, _("Drop or hand over something, and then take it.")),
            disabled=self.session.barred(hero.owner),
        )

    def draw(self, canvas: Canvas) -> None:
        draw_stone_floor(canvas, GROUND)
        for hero, cell in self._stands:
            puppet = self.hero_puppet(hero, HERO_HEIGHT)
            if self.focus_key in (f"take:{hero.id}", f"room:{hero.id}"):
                canvas.glow((cell.centerx, GROUND - 100), 190, theme.GOLD, alpha=0.7)
            puppet.draw(canvas, (cell.centerx, GROUND))
