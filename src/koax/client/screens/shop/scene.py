"""The shop screen: buy cards, relics, equipment, mana dice and services."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.deck_picker import ReplaceCardScene
from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.screens.shop.inventory import InventoryScene
from koax.client.screens.shop.services import ask_to_pay, service_buttons, too_dear
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Point,
    Puppet,
    Rect,
    Widget,
    inset,
    row,
    theme,
)
from koax.client.views.cards import CardSpot, card_tip, draw_card_back
from koax.client.views.items import draw_item, item_tip
from koax.client.views.rarity import draw_rays, play_fanfare
from koax.client.views.relics import draw_relic, relic_rules, relic_tip
from koax.client.views.synergy import synergy_lines, with_synergy
from koax.client.views.tooltips import lines
from koax.core.journey.commands import Buy, Leave
from koax.core.journey.events import CoinsChanged, ShopRestocked
from koax.core.journey.shop import Shop, Ware
from koax.core.messages import Event
from koax.core.party.definitions import ItemKind
from koax.core.synergy.links import Link, links_of
from koax.text.names import name_of
from koax.text.translation import N_, _

KEEPER = (320, 565)
SPEECH = Rect(70, 124, 500, 92)
CARDS, ITEMS = Rect(620, 124, 636, 245), Rect(620, 422, 636, 150)
SERVICES = Rect(24, 626, 700, 52)
TAG = theme.FIGURE.but(size=19, outline=False)
KIND = theme.Style("bold", 13, theme.MUTED, "center")
KIND_NAMES = {"relics": N_("Relic"), "equipment": N_("Equipment"), "mana_dice": N_("Mana die")}

GREETING = N_("Fresh from the world above! Fell in the river only this morning.")
THANKS = N_("A wise choice. No refunds: my customers rarely come back.")
HAGGLE = N_("I rob myself, paying that. Still, I am a rat.")
RESTOCKED = N_("Wait, I have another sack. This one is hardly damp.")


class ShopScene(JourneyScene):
    phase_kind = Shop
    background = "shop"
    aligned_background = True
    music = "charon"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._keeper = Puppet("shopkeeper", 300)
        self._saying = GREETING
        self._shelves: list[tuple[int, Ware, Rect]] = []

    def enter(self) -> None:
        self._show_stock()

    def _show_stock(self) -> None:
        if isinstance(shop := self.journey.phase, Shop):
            self._shelves = _lay_out(shop)
            play_fanfare(self, self._rare_places(), "rare")

    def build_stage(self) -> Iterator[Widget]:
        shop, barred = self.journey.phase, self.session.barred()
        assert isinstance(shop, Shop)
        yield Panel(SPEECH, finish="cream")
        style = theme.Style("italic", 19, theme.BLACK, "center")
        yield Label(inset(SPEECH, 34, 14), _(self._saying), style)
        self._shelves = _lay_out(shop)
        for index, ware, cell in self._shelves:
            tag = Rect(cell.centerx - 52, cell.bottom + 8, 104, 34)
            yield _with_price_tag(tag, self._ware_spot(index, ware, cell))
            yield from self._build_tag(ware, tag)
        yield from service_buttons(self, shop, SERVICES)
        has_pieces = any(hero.equipment for hero in self.game.party.living)
        nothing = None if has_pieces else _("The party has no equipment to sell.")
        sell, leave = row(Rect(776, 626, 480, 52), 2, 10)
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
        dear = too_dear(self.journey, ware.price(self.journey))
        barred = _("Sold.") if ware.sold else self.session.barred() or dear
        if kind == "cards":
            return self._card_spot(index, ware, cell, barred)
        if kind == "relics":
            tip = relic_tip(content, content.relics[ware.item])
            press = partial(self._ask_buy_relic, index, ware)
        else:
            tip, press = item_tip(content, kind, ware.item), partial(self._buy_item, index, kind)
        tip = with_synergy(tip, content, self._links(ware))
        return Hotspot(key, cell, partial(self._draw_item, ware), press, tip=tip, disabled=barred)

    def _card_spot(self, index: int, ware: Ware, cell: Rect, barred: str | None) -> Widget:
        content, key, card = self.content, f"ware:{index}", ware.entry(self.content)
        if ware.sold:
            return Hotspot(
                key, cell, lambda canvas, _: draw_card_back(canvas, cell), disabled=barred
            )

        def buy(hero: int, slot: int) -> None:
            self.send(Buy(index, hero, slot))

        decks = partial(ReplaceCardScene, self.app, self.game.party, card, buy)
        tip = with_synergy(card_tip(content, card), content, self._links(ware))
        return CardSpot(
            key, cell, content, card, lambda: self.app.push(decks()), tip=tip, disabled=barred
        )

    def _links(self, ware: Ware) -> list[Link]:
        if ware.sold or ware.kind == "mana_dice":
            return []
        return links_of(self.game.party, ware.entry(self.content))

    def _buy_item(self, index: int, kind: ItemKind) -> None:
        self.app.push(InventoryScene(self, kind, index))

    def _ask_buy_relic(self, index: int, ware: Ware) -> None:
        title = _("Buy {relic}?").format(relic=name_of(self.content, "relics", ware.item))
        rules = relic_rules(self.content, self.content.relics[ware.item])
        rules = lines(rules, synergy_lines(self.content, self._links(ware)))
        buy = Buy(index, self.game.party.living[0].id)
        ask_to_pay(self, title, rules, ware.price(self.journey), buy)

    def _draw_item(self, ware: Ware, canvas: Canvas, spot: Hotspot) -> None:
        rect, kind = spot.rect, ware.kind
        canvas.panel(rect, "plain")
        heading = KIND.but(size=KIND.size / canvas.text_scale)
        canvas.text(_(KIND_NAMES[kind]), Rect(rect.x + 5, rect.y + 5, rect.w - 10, 18), heading)
        picture = Rect(rect.x, rect.y + 24, rect.w, 78)
        if kind == "relics":
            draw_relic(canvas, self.content.relics[ware.item], picture, dim=ware.sold)
        elif kind != "cards":
            draw_item(canvas, self.content.items(kind)[ware.item], picture, dim=ware.sold)
        style = theme.SMALL.but(align="center", color=theme.GOLD if kind == "relics" else None)
        box = Rect(rect.x + 5, rect.y + 102, rect.w - 10, 44)
        canvas.text(name_of(self.content, kind, ware.item), box, style)

    def _rare_places(self) -> list[Point]:
        return [
            cell.center
            for _index, ware, cell in self._shelves
            if ware.kind in ("cards", "relics")
            and not ware.sold
            and ware.entry(self.content).rarity == "rare"
        ]

    def _build_tag(self, ware: Ware, rect: Rect) -> Iterator[Widget]:
        price = ware.price(self.journey)
        words: list[Piece] = [_("Sold")] if ware.sold else [Icon("coin"), f" {price}"]
        ink = theme.MUTED if ware.sold else theme.BAD if price > self.journey.coins else theme.GOLD
        yield Panel(rect, finish="plain")
        if self._links(ware):
            words = [*words, " ", Icon("link")]
        yield Label(inset(rect, 6, 2), words, TAG.but(color=ink))

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, CoinsChanged):
                self._saying = THANKS if event.change < 0 else HAGGLE
                self._keeper.play("cheer" if event.change < 0 else "guard")
                self.app.audio.play("coin")
                self.effects.sparks(self._keeper.rect(KEEPER).center, theme.GOLD)
        if any(isinstance(event, ShopRestocked) for event in events):
            self._saying = RESTOCKED
            self._show_stock()

    def update(self, seconds: float) -> None:
        self._keeper.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._keeper.draw(canvas, KEEPER)
        for place in self._rare_places():
            draw_rays(canvas, place, 400 if place[1] < ITEMS.y else 260, "rare")
        x, y = SPEECH.centerx + 30, SPEECH.bottom - 4
        canvas.polygon([(x, y), (x + 40, y), (x + 6, y + 44)], theme.CREAM)


def _lay_out(shop: Shop) -> list[tuple[int, Ware, Rect]]:
    """Each ware with its index and its place: cards on the upper shelf, and the rest below."""
    cards = [each for each in enumerate(shop.wares) if each[1].kind == "cards"]
    items = [each for each in enumerate(shop.wares) if each[1].kind != "cards"]
    cells = [*row(CARDS, len(cards), 36, 175), *row(ITEMS, len(items), 8, 140)]
    return [(*each, cell) for each, cell in zip([*cards, *items], cells, strict=True)]


def _with_price_tag(tag: Rect, ware: Widget) -> Hotspot:
    """A price tag looks like the thing to press, so it counts as a part of its ware."""

    def paint(canvas: Canvas, spot: Hotspot) -> None:
        ware.focused = spot.focused
        ware.draw(canvas)

    whole, press = ware.rect.union(tag), partial(ware.press, None)
    return Hotspot(ware.key, whole, paint, press, ring=None, tip=ware.tip, disabled=ware.disabled)
