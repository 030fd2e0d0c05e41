"""The shop screen: buy cards, equipment and mana dice."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.deck_picker import ReplaceCardScene
from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.screens.shop.inventory import InventoryScene
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Puppet,
    Rect,
    Widget,
    inset,
    row,
    theme,
)
from koax.client.views.cards import CardSpot, draw_card_back
from koax.client.views.items import draw_item, item_tip
from koax.core.journey.commands import Buy, Leave
from koax.core.journey.events import CoinsChanged
from koax.core.journey.shop import Shop, Ware
from koax.core.messages import Event
from koax.core.party.definitions import ItemKind
from koax.text.names import name_of
from koax.text.translation import N_, _

KEEPER = (320, 565)
SPEECH = Rect(70, 124, 500, 92)
CARDS, ITEMS = Rect(660, 124, 596, 245), Rect(660, 422, 596, 150)
TAG = theme.FIGURE.but(size=19, outline=False)

GREETING = N_("Fresh from the world above! Fell in the river only this morning.")
THANKS = N_("A wise choice. No refunds: my customers rarely come back.")
HAGGLE = N_("I rob myself, paying that. Still, I am a rat.")


class ShopScene(JourneyScene):
    phase_kind = Shop
    background = "shop"
    aligned_background = True
    music = "charon"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._keeper = Puppet("shopkeeper", 300)
        self._saying = GREETING

    def build_stage(self) -> Iterator[Widget]:
        shop, barred = self.journey.phase, self.session.barred()
        assert isinstance(shop, Shop)
        yield Panel(SPEECH, finish="cream")
        style = theme.Style("italic", 19, theme.BLACK, "center")
        yield Label(inset(SPEECH, 34, 14), _(self._saying), style)
        cards = [each for each in enumerate(shop.wares) if each[1].kind == "cards"]
        items = [each for each in enumerate(shop.wares) if each[1].kind != "cards"]
        for wares, cells in (
            (cards, row(CARDS, len(cards), 24, 175)),
            (items, row(ITEMS, len(items), 12, 140)),
        ):
            for (index, ware), cell in zip(wares, cells, strict=True):
                tag = Rect(cell.centerx - 56, cell.bottom + 8, 112, 34)
                yield _with_price_tag(tag, self._ware_spot(index, ware, cell))
                yield from self._build_tag(ware, tag)

        has_pieces = any(hero.equipment for hero in self.game.party.living)
        nothing = None if has_pieces else _("The party has no equipment to sell.")
        sell, leave = row(Rect(660, 626, 596, 52), 2, 20)
        selling = partial(InventoryScene, self, "equipment")
        yield Button(
            "sell",
            sell,
            _("Sell equipment"),
            lambda: self.app.push(selling()),
            icon="coin",
            disabled=self.session.barred(self.session.seat) or nothing,
        )
        go = partial(self.send, Leave())
        yield Button("leave", leave, _("Walk on"), go, icon="move", disabled=barred)

    def _ware_spot(self, index: int, ware: Ware, cell: Rect) -> Widget:
        content, key, kind = self.content, f"ware:{index}", ware.kind
        short = ware.price(self.journey) - self.journey.coins
        too_dear = _("Too dear by {coins}.").format(coins=short) if short > 0 else None
        barred = _("Sold.") if ware.sold else self.session.barred() or too_dear
        if kind != "cards":
            paint = partial(self._draw_item, kind, ware)
            tip, inventories = (
                item_tip(content, kind, ware.item),
                partial(InventoryScene, self, kind, index),
            )
            return Hotspot(
                key, cell, paint, lambda: self.app.push(inventories()), tip=tip, disabled=barred
            )
        if ware.sold:
            return Hotspot(
                key, cell, lambda canvas, _: draw_card_back(canvas, cell), disabled=barred
            )
        card = content.cards[ware.item]

        def buy(hero: int, slot: int) -> None:
            self.send(Buy(index, hero, slot))

        decks = partial(ReplaceCardScene, self.app, self.game.party, card, buy)
        return CardSpot(key, cell, content, card, lambda: self.app.push(decks()), disabled=barred)

    def _draw_item(self, kind: ItemKind, ware: Ware, canvas: Canvas, spot: Hotspot) -> None:
        rect = spot.rect
        canvas.panel(rect, "plain")
        draw_item(canvas, kind, ware.item, Rect(rect.x, rect.y + 8, rect.w, 96), dim=ware.sold)
        name, box = name_of(self.content, kind, ware.item), Rect(rect.x + 6, rect.y + 106, 128, 38)
        canvas.text(name, box, theme.SMALL.but(align="center"))

    def _build_tag(self, ware: Ware, rect: Rect) -> Iterator[Widget]:
        price = ware.price(self.journey)
        words: list[Piece] = [_("Sold")] if ware.sold else [Icon("coin"), f" {price}"]
        ink = theme.MUTED if ware.sold else theme.BAD if price > self.journey.coins else theme.GOLD
        yield Panel(rect, finish="plain")
        yield Label(inset(rect, 6, 2), words, TAG.but(color=ink))

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, CoinsChanged):
                self._saying = THANKS if event.change < 0 else HAGGLE
                self._keeper.play("cheer" if event.change < 0 else "guard")
                self.app.audio.play("coin")
                self.effects.sparks(self._keeper.rect(KEEPER).center, theme.GOLD)

    def update(self, seconds: float) -> None:
        self._keeper.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._keeper.draw(canvas, KEEPER)
        x, y = SPEECH.centerx + 30, SPEECH.bottom - 4
        canvas.polygon([(x, y), (x + 40, y), (x + 6, y + 44)], theme.CREAM)


def _with_price_tag(tag: Rect, ware: Widget) -> Hotspot:
    """A price tag looks like the thing to press, so it counts as a part of its ware."""

    def paint(canvas: Canvas, spot: Hotspot) -> None:
        ware.focused = spot.focused
        ware.draw(canvas)

    whole, press = ware.rect.union(tag), partial(ware.press, None)
    return Hotspot(ware.key, whole, paint, press, ring=None, tip=ware.tip, disabled=ware.disabled)
