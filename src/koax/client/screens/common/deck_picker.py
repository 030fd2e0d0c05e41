"""Overlays for picking one of the party's cards, to replace it or to upgrade it."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.common.selection import Selection
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Point,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    Widget,
    back_button,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.card_chip import card_chip
from koax.client.views.cards import draw_card
from koax.client.views.party_bar import draw_name, draw_portrait
from koax.client.views.synergy import synergy_lines
from koax.client.views.tooltips import lines
from koax.core.party.hero import Hero
from koax.core.party.party import Party
from koax.core.rules.cards import DECK_SIZE, WAYS, Card, Way
from koax.core.synergy.links import links_gained, links_of
from koax.text.cards import WAY_NAMES, describe_upgrade
from koax.text.translation import _

FRAME = Rect(30, 44, 1220, 632)
DECKS = Rect(62, 122, 680, 524)
BEFORE, AFTER = Rect(770, 176, 200, 280), Rect(1022, 176, 200, 280)
WAY_MIDDLES = dict(zip(WAYS, (300, 980), strict=True))
NOTE = theme.SMALL.but(size=16, align="center")
ASIDE, LINKS = NOTE.but(size=15, color=theme.MUTED), NOTE.but(size=15, valign="top")


class DeckPicker(Scene):
    """Lists every living hero's deck, and shows the focused card at full size."""

    overlay = True
    focused_card = BEFORE

    def __init__(self, app: SceneStack, party: Party, title: str) -> None:
        super().__init__(app)
        self.party, self.content, self._title = party, party.content, title
        self._slots = {
            f"slot:{hero.id}:{slot}": (hero, slot, self.content.card_forms[card])
            for hero in party.living
            for slot, card in enumerate(hero.deck)
        }
        self._shown = next(iter(self._slots.values()))

    def pick(self, hero: Hero, slot: int, card: Card) -> None:
        raise NotImplementedError

    def barred(self, card: Card) -> str | None:
        return None

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, self._title)
        yield ScrollList("decks", DECKS, self.party.living, self._build_deck, row_height=124)
        yield back_button(Rect(886, 596, 220, 50), self.close)

    def _build_deck(self, hero: Hero, area: Rect) -> Iterator[Widget]:
        yield Painting(Rect(area.topleft, (116, area.h)), partial(draw_named_portrait, hero))
        cells = row(Rect(area.x + 124, area.y + 3, area.w - 124, area.h - 6), DECK_SIZE, 14)
        for slot, cell in enumerate(cells):
            key = f"slot:{hero.id}:{slot}"
            card = self._slots[key][-1]
            pick, barred = partial(self.pick, hero, slot, card), self.barred(card)
            chip = card_chip(key, cell, self.content, card, pick, disabled=barred, explained=False)
            yield from self.offer(chip)

    def offer(self, chip: Hotspot) -> Iterator[Widget]:
        yield chip

    @property
    def studied(self) -> str | None:
        """The key of the card to show at full size."""
        return self.focus_key

    def draw_over(self, canvas: Canvas) -> None:
        hero, _slot, card = self._shown
        growth = hero.growth_of(card.base_id)
        draw_card(canvas, self.content, card, self.focused_card, growth=growth)

    def update(self, seconds: float) -> None:
        if (focused := self._slots.get(self.studied or "", self._shown)) is not self._shown:
            self._shown = focused
            self.refresh()


def draw_named_portrait(hero: Hero, canvas: Canvas, rect: Rect) -> None:
    draw_portrait(canvas, hero, Rect(rect.centerx - 40, rect.y + 6, 80, 80))
    name = Rect(rect.x, rect.y + 88, rect.w, 28)
    draw_name(canvas, hero, name, "center")


class ReplaceCardScene(DeckPicker):
    """`on_replace` is given the hero and the slot, once the player has confirmed."""

    def __init__(
        self, app: SceneStack, party: Party, card: Card, on_replace: Callable[[int, int], object]
    ) -> None:
        super().__init__(app, party, _("Which card makes way for it?"))
        self._card, self._on_replace = card, on_replace
        self._selection = Selection(self.app)

    def offer(self, chip: Hotspot) -> Iterator[Widget]:
        return self._selection.offer(chip, _("Replace"))

    @property
    def studied(self) -> str | None:
        return self._selection.key if self.focus_key == "yes" else self.focus_key

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        yield Label(Rect(BEFORE.x, 136, BEFORE.w, 32), _("Goes"), NOTE.but(color=theme.BAD))
        yield Label(Rect(AFTER.x, 136, AFTER.w, 32), _("Comes"), NOTE.but(color=theme.GOOD))
        note = _("A deck holds exactly four cards. The one that goes can be taken back at Charon.")
        yield Label(Rect(BEFORE.x, 550, AFTER.right - BEFORE.x, 42), note, ASIDE)
        hero, slot, held = self._shown
        for card, face in ((held, BEFORE), (self._card, AFTER)):
            links = synergy_lines(self.content, links_of(self.party, card, hero, slot))
            yield Label(Rect(face.x - 18, face.bottom + 6, face.w + 36, 86), links, LINKS)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        draw_card(canvas, self.content, self._card, AFTER)
        canvas.arrow([(BEFORE.right + 10, 316), (AFTER.x - 8, 316)], theme.GOLD)

    def pick(self, hero: Hero, slot: int, card: Card) -> None:
        self.close()
        self._on_replace(hero.id, slot)


class UpgradeCardScene(DeckPicker):
    """`on_upgrade` is given the hero, the slot and the way. `price` is shown beside the ways."""

    focused_card = Rect(881, 140, 230, 322)

    def __init__(
        self,
        app: SceneStack,
        party: Party,
        on_upgrade: Callable[[int, int, Way], object],
        price: str = "",
    ) -> None:
        super().__init__(app, party, _("Which card is upgraded?"))
        self._on_upgrade, self._price = on_upgrade, price

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        note = _("A card can be upgraded twice. Pick one to see the two ways in which it can go.")
        yield Label(Rect(BEFORE.x, 480, AFTER.right - BEFORE.x, 90), note, NOTE)

    def barred(self, card: Card) -> str | None:
        return None if card.can_upgrade else _("This card has had both of its upgrades.")

    def pick(self, hero: Hero, slot: int, card: Card) -> None:
        def upgrade(way: Way) -> None:
            self.close()
            self._on_upgrade(hero.id, slot, way)

        self.app.push(UpgradeChoiceScene(self.app, self.party, hero, slot, upgrade, self._price))


class UpgradeChoiceScene(Scene):
    """Shows a card between its two possible upgrades. The button under each is the confirmation."""

    overlay = True
    first_focus = "back"
    NOW = Rect(540, 176, 200, 280)

    def __init__(
        self,
        app: SceneStack,
        party: Party,
        hero: Hero,
        slot: int,
        on_way: Callable[[Way], object],
        price: str,
    ) -> None:
        super().__init__(app)
        self._content, self._on_way, self._price = party.content, on_way, price
        self._card = party.content.card_forms[hero.deck[slot]]
        self._growth = hero.growth_of(self._card.base_id)
        self._links_gained = partial(links_gained, party, hero, slot)

    def build(self) -> Iterator[Widget]:
        content, card = self._content, self._card
        yield Panel(FRAME, _("Stronger, or different?"))
        yield Label(Rect(540, 136, 200, 32), _("As it is"), NOTE.but(color=theme.MUTED))
        for way, middle in WAY_MIDDLES.items():
            after = content.card_forms[card.upgraded_id(way)]
            yield Label(Rect(middle - 150, 112, 300, 36), _(WAY_NAMES[way]), theme.HEADING)
            rect, paint = Rect(middle - 115, 156, 230, 322), partial(self._draw_form, after)
            yield Painting(rect, paint)
            links = synergy_lines(content, self._links_gained(after))
            change = lines(describe_upgrade(content, card, way), links)
            style = theme.PROSE.but(color=theme.GOOD, align="center")
            yield Label(Rect(middle - 220, 484, 440, 108), change, style)
            words = _("Make it stronger") if way == "stronger" else _("Make it different")
            place = Rect(middle - 150, 596, 300, 50)
            yield Button(f"way:{way}", place, words, partial(self._upgrade, way), icon="upgrade")
        yield Label(Rect(530, 500, 220, 80), self._price, NOTE.but(size=19, color=theme.GOLD))
        yield back_button(Rect(530, 596, 220, 50), self.close)

    def _draw_form(self, card: Card, canvas: Canvas, rect: Rect) -> None:
        draw_card(canvas, self._content, card, rect, growth=self._growth)

    def draw_over(self, canvas: Canvas) -> None:
        draw_card(canvas, self._content, self._card, self.NOW, growth=self._growth)
        canvas.arrow([(self.NOW.x - 16, 316), (440, 316)], theme.GOLD)
        canvas.arrow([(self.NOW.right + 16, 316), (840, 316)], theme.GOLD)

    def on_click(self, point: Point) -> bool:
        """A click on a form only shows its button, for the deck lay there a moment ago."""
        for way, middle in WAY_MIDDLES.items():
            if abs(point[0] - middle) < self.NOW.w:
                self.focus(f"way:{way}")
        return False

    def _upgrade(self, way: Way) -> None:
        self.close()
        self._on_way(way)
