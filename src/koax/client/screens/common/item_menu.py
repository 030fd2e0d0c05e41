"""Overlays for moving, handing over or dropping a hero's equipment and mana dice."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.common.hero_scene import HeroScene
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
    back_button,
    row,
    theme,
)
from koax.client.views.items import describe_item, draw_item, item_tip
from koax.client.views.party_bar import draw_portrait
from koax.client.views.short_text import shortened
from koax.core.journey.commands import Drop, HandOver, Rearrange
from koax.core.journey.content import Content
from koax.core.messages import Command
from koax.core.party.definitions import ItemKind
from koax.core.party.hero import HANDS, Hero
from koax.text.names import name_of
from koax.text.translation import _

CAPTION = theme.Style("bold", 13, align="center", valign="top")
CAPTION_HEIGHT = 32
SECTION = theme.NAME.but(size=18, color=theme.GOLD, align="center")


def split_caption(cell: Rect) -> tuple[Rect, Rect]:
    """Split a cell into a picture and the caption under it."""
    picture = Rect(cell.topleft, (cell.w, cell.h - CAPTION_HEIGHT - 2))
    return picture, Rect(cell.x, picture.bottom + 2, cell.w, CAPTION_HEIGHT)


def item_spot(
    key: str,
    cell: Rect,
    content: Content,
    thing: tuple[ItemKind, str],
    on_press: Callable[[], object],
    disabled: str | None = None,
) -> Widget:
    def paint(canvas: Canvas, spot: Hotspot) -> None:
        picture, caption = split_caption(spot.rect)
        draw_item(canvas, content.items(thing[0])[thing[1]], picture)
        canvas.text(name_of(content, *thing), caption, CAPTION)

    return Hotspot(key, cell, paint, on_press, tip=item_tip(content, *thing), disabled=disabled)


class ItemScene(HeroScene):
    overlay = True
    first_focus = "back"

    def __init__(self, session: Session, hero: int, kind: ItemKind, index: int) -> None:
        super().__init__(session, hero)
        self._kind, self._index = kind, index
        self._item = self.hero.items(kind)[index]
        self._name = name_of(self.content, kind, self._item)

    def build(self) -> Iterator[Widget]:
        yield Panel(Rect(140, 100, 1000, 520), self._name)
        rules = describe_item(self.content, self._kind, self._item)
        yield Label(Rect(176, 388, 300, 200), rules, theme.PROSE.but(size=17, align="center"))
        yield from self._build_swaps(Rect(510, 208, 596, 116))
        yield from self._build_takers(Rect(510, 380, 596, 116))
        drop, back = row(Rect(510, 536, 596, 50), 2, 20)
        yield Button("drop", drop, _("Drop"), self._ask_drop, icon="skull", disabled=self.barred())
        yield back_button(back, self.close)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # Online, the game goes on meanwhile: a wound may have cost the hero this very piece.
        if self.hero.items(self._kind)[self._index : self._index + 1] != (self._item,):
            self.close()

    def draw_over(self, canvas: Canvas) -> None:
        draw_item(canvas, self.content.items(self._kind)[self._item], Rect(226, 176, 200, 200))

    def _build_swaps(self, area: Rect) -> Iterator[Widget]:
        hero = self.hero
        if self._kind != "equipment":
            words = _("Every mana die is rolled at the start of each round of a Skirmish.")
            yield Label(area, words, theme.BODY.but(color=theme.MUTED))
            return
        title = _("In hand. Change places with:")
        title = title if self._index < HANDS else _("In reserve. Change places with:")
        yield Label(Rect(area.x, area.y - 36, area.w, 30), title, SECTION)
        others = [each for each in enumerate(hero.equipment) if each[0] != self._index]
        if not others:
            yield Label(area, _("Nothing else is carried."), theme.FLAVOR)
        for (index, piece), cell in zip(others, row(area, len(others), 6, 110), strict=True):
            swap = partial(self._do, Rearrange(hero.id, self._index, index, seat=hero.owner))
            thing = self._kind, piece
            yield item_spot(f"swap:{index}", cell, self.content, thing, swap, self.barred())

    def _build_takers(self, area: Rect) -> Iterator[Widget]:
        hero = self.hero
        yield Label(Rect(area.x, area.y - 36, area.w, 30), _("Hand it to:"), SECTION)
        others = [each for each in self.session.game.party.living if each is not hero]
        if not others:
            yield Label(area, _("Nobody else is here."), theme.FLAVOR)
        for taker, cell in zip(others, row(area, len(others), 6, 110), strict=True):
            command = HandOver(hero.id, self._index, taker.id, self._kind, seat=hero.owner)
            full = None if taker.has_room(self._kind) else _("That hero can carry no more.")
            yield Hotspot(
                f"give:{taker.id}",
                cell,
                partial(_draw_taker, taker),
                partial(self._do, command),
                tip=Tip(taker.name) if full else None,
                disabled=self.barred() or full,
            )

    def _ask_drop(self) -> None:
        drop = Drop(self.hero.id, self._index, self._kind, seat=self.hero.owner)
        title = _("Drop the {item}?").format(item=self._name)
        words = _("It sinks into the swamp, and cannot be picked up again.")
        self.app.confirm(title, words, partial(self._do, drop), yes=_("Drop"))

    def _do(self, command: Command) -> None:
        self.session.send(command)
        self.close()


def _draw_taker(hero: Hero, canvas: Canvas, spot: Hotspot) -> None:
    picture, caption = split_caption(spot.rect)
    draw_portrait(canvas, hero, picture)
    style = CAPTION.but(size=15, color=theme.MUTED if spot.disabled else None)
    canvas.text(shortened(hero.name, 10), caption, style)


class MakeRoomScene(HeroScene):
    """Lists a full hero's items, to drop or hand over. It closes once there is room."""

    overlay = True

    def __init__(
        self, session: Session, hero: int, kind: ItemKind, on_room: Callable[[], object]
    ) -> None:
        super().__init__(session, hero)
        self._kind, self._on_room = kind, on_room

    def build(self) -> Iterator[Widget]:
        hero, kind = self.hero, self._kind
        title = _("{hero} can carry no more").format(hero=shortened(hero.name, 20))
        yield Panel(Rect(190, 160, 900, 400), title)
        words = _("Pick something to drop or to hand over.")
        yield Label(Rect(230, 236, 820, 36), words, theme.BODY.but(align="center"))
        items = hero.items(kind)
        for index, cell in enumerate(row(Rect(230, 296, 820, 150), len(items), 10, 130)):
            open_item = partial(self._open, index)
            yield item_spot(f"{kind}:{index}", cell, self.content, (kind, items[index]), open_item)
        yield back_button(Rect(530, 478, 220, 50), self.close)

    def _open(self, index: int) -> None:
        self.app.push(ItemScene(self.session, self.hero.id, self._kind, index))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.hero.has_room(self._kind):
            self.close()
            self._on_room()
