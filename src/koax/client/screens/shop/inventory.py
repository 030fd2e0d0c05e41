"""The shop's overlay of the heroes' items, for selling one or choosing who gets a purchase."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.deck_picker import FRAME, NOTE, draw_named_portrait
from koax.client.screens.common.game_scene import GameScene
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    Scene,
    ScrollList,
    Widget,
    around,
    back_button,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.items import describe_item, draw_item, item_tip
from koax.core.journey.commands import Buy, Drop, Sell
from koax.core.journey.shop import Shop, Ware, resale_price
from koax.core.party.definitions import MANA_DIE_SLOTS, ItemKind
from koax.core.party.hero import Hero
from koax.text.grammar import coins
from koax.text.names import name_of
from koax.text.translation import _

INVENTORIES = Rect(62, 122, 850, 524)
SIDE = Rect(934, 130, 282, 450)
SLOTS_WIDTH = 510


class InventoryScene(Scene):
    overlay = True

    def __init__(self, shop: GameScene, kind: ItemKind, ware: int | None = None) -> None:
        """`ware` is the index of the ware being bought, or None when selling."""
        super().__init__(shop.app)
        self._shop, self._kind, self._index = shop, kind, ware
        stock = shop.journey.phase
        assert isinstance(stock, Shop)
        self._ware = None if ware is None else stock.wares[ware]
        takers = [hero for hero in shop.game.party.living if hero.has_room(kind)]
        self.first_focus = f"buy:{takers[0].id}" if takers else None

    def build(self) -> Iterator[Widget]:
        journey = self._shop.journey
        yield Panel(FRAME, _("Who will carry it?") if self._ware else _("What will you sell?"))
        yield ScrollList(
            "packs", INVENTORIES, journey.party.living, self._build_inventory, row_height=124
        )
        if self._ware:
            yield from self._build_ware(self._ware)
        else:
            terms = _("The pedlar pays {percent}% of a piece's price, and does not sell it back.")
            terms = terms.format(percent=journey.content.tuning.resale_percent)
            yield Label(Rect(SIDE.x, 300, SIDE.w, 140), terms, NOTE)
            yield Painting(around((SIDE.centerx, 210), 150), _draw_coin)
        purse: list[Piece] = [_("Purse"), " ", Icon("coin"), f" {journey.coins}"]
        yield Label(Rect(SIDE.x, 550, SIDE.w, 34), purse, theme.FIGURE.but(color=theme.GOLD))
        yield back_button(Rect(965, 596, 220, 50), self.close)

    def _build_ware(self, ware: Ware) -> Iterator[Widget]:
        content, kind = self._shop.content, self._kind
        picture = around((SIDE.centerx, 210), 150)
        item = content.items(kind)[ware.item]
        yield Painting(picture, lambda canvas, rect: draw_item(canvas, item, rect))
        yield Label(Rect(SIDE.x, 292, SIDE.w, 36), name_of(content, kind, ware.item), theme.HEADING)
        rules = describe_item(content, kind, ware.item)
        yield Label(Rect(SIDE.x, 336, SIDE.w, 206), rules, NOTE.but(valign="top"))

    def _build_inventory(self, hero: Hero, area: Rect) -> Iterator[Widget]:
        content, kind, items = self._shop.content, self._kind, hero.items(self._kind)
        yield Painting(Rect(area.topleft, (116, area.h)), partial(draw_named_portrait, hero))
        slots = max(len(items), hero.capacity if kind == "equipment" else MANA_DIE_SLOTS)
        pitch = min(100, SLOTS_WIDTH / max(1, slots))
        for place in range(slots):
            cell = Rect(area.x + 124 + place * pitch, area.y + 4, pitch - 8, area.h - 8)
            if place >= len(items):
                yield Painting(cell, _draw_empty)
                continue
            yield Hotspot(
                f"item:{hero.id}:{place}",
                cell,
                partial(self._draw_held, items[place]),
                partial(self._ask_sell_or_drop, hero, place),
                tip=item_tip(content, kind, items[place]),
                disabled=self._shop.session.barred(hero.owner),
            )
        if self._ware:
            way_out = _("No room: pick a piece to sell.") if kind == "equipment" else None
            no_room = way_out or _("No room: pick a die to throw away.")
            price: list[Piece] = [_("Buy"), " ", Icon("coin")]
            yield Button(
                f"buy:{hero.id}",
                Rect(area.right - 190, area.centery - 32, 186, 52),
                [*price, f" {self._ware.price(self._shop.journey)}"],
                partial(self._buy, hero),
                disabled=None if hero.has_room(kind) else no_room,
            )

    def _draw_held(self, item: str, canvas: Canvas, spot: Hotspot) -> None:
        rect = spot.rect
        draw_item(
            canvas, self._shop.content.items(self._kind)[item], Rect(rect.topleft, (rect.w, 84))
        )
        if self._kind == "equipment":
            offer: list[Piece] = [Icon("coin"), f" +{resale_price(self._shop.content, item)}"]
            box = Rect(rect.x, rect.y + 86, rect.w, 26)
            canvas.text(offer, box, NOTE.but(color=theme.GOLD))

    def _buy(self, hero: Hero) -> None:
        assert self._index is not None
        self.close()
        self._shop.send(Buy(self._index, hero.id))

    def _ask_sell_or_drop(self, hero: Hero, place: int) -> None:
        shop, item = self._shop, hero.items(self._kind)[place]
        name = name_of(shop.content, self._kind, item)
        if self._kind == "equipment":
            sell = partial(shop.send, Sell(hero.id, place, seat=hero.owner))
            offer = _("The pedlar offers {coins}.").format(
                coins=coins(resale_price(shop.content, item))
            )
            self.app.confirm(_("Sell {item}?").format(item=name), offer, sell, yes=_("Sell"))
        else:
            drop = partial(shop.send, Drop(hero.id, place, self._kind, seat=hero.owner))
            title = _("Throw away {item}?").format(item=name)
            self.app.confirm(title, _("The pedlar does not buy dice."), drop, yes=_("Throw away"))


def _draw_empty(canvas: Canvas, rect: Rect) -> None:
    canvas.circle((rect.centerx, rect.y + 42), min(rect.w, 84) / 2 - 2, theme.UMBER, width=3)


def _draw_coin(canvas: Canvas, rect: Rect) -> None:
    canvas.tondo(rect.center, rect.w / 2)
    canvas.icon("coin", rect.center, 90)
