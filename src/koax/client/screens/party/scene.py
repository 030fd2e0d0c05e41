"""The party screen: each hero's stats, deck, equipment and mana dice."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.hero_scene import HeroScene
from koax.client.screens.common.item_menu import (
    CAPTION,
    SECTION,
    ItemScene,
    item_spot,
    split_caption,
)
from koax.client.screens.common.relic_list import RelicListScene
from koax.client.ui.toolkit import (
    Action,
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    Span,
    Tip,
    Widget,
    back_button,
    row,
    theme,
)
from koax.client.views.cards import CardSpot
from koax.client.views.classes import class_tip
from koax.client.views.hero_stats import (
    RANK_COLORS,
    health_gauge,
    level_gauge,
    points_label,
    rank_gauge,
    stat_labels,
)
from koax.client.views.party_bar import boons_spot
from koax.client.views.relics import relic_spots
from koax.client.views.short_text import shortened
from koax.core.journey.commands import Rename
from koax.core.party.definitions import MANA_DIE_SLOTS, ItemKind
from koax.core.party.hero import HANDS
from koax.core.party.names import MAX_NAME_LENGTH
from koax.text.names import rank_name
from koax.text.translation import _

TONDO, TONDO_RADIUS = (226, 226), 140
SHEET = Rect(28, 368, 396, 314)
DECK, DICE = Rect(440, 84, 678, 290), Rect(1128, 84, 124, 538)
HANDS_BOX, RESERVE_BOX = Rect(440, 384, 250, 178), Rect(700, 384, 418, 178)
FOOTER = Rect(440, 572, 678, 50)


class PartyScene(HeroScene):
    first_focus = "tree"
    toggled_by = Action.PARTY

    def build(self) -> Iterator[Widget]:
        yield self.hero_tabs(Rect(28, 34, 1224, 40))
        yield from self._build_sheet()
        yield from self._build_deck()
        yield from self._build_equipment()
        yield from self._build_dice()
        yield from self._build_footer()
        session, navigator, hero = self.session, self.session.navigator, self.hero
        tree, relics, rename, history, back = row(Rect(440, 634, 812, 48), 5, 8)
        yield Button(
            "tree",
            tree,
            _("Tree"),
            partial(navigator.open_skill_tree, session, hero.id),
            icon="tree",
        )
        party = session.game.party
        none = None if party.relics else _("None yet: elites, bosses and shops have them.")
        yield Button("relics", relics, _("Relics"), self._open_relics, icon="relic", disabled=none)
        ask = partial(self.app.ask_text, _("A new name"), hero.name, self._rename, MAX_NAME_LENGTH)
        yield Button("rename", rename, _("Rename"), ask, icon="feather", disabled=self.barred())
        yield Button(
            "history",
            history,
            _("History"),
            partial(navigator.open_history, session),
            icon="history",
        )
        yield back_button(back, self.close)
        yield from relic_spots(party, on_press=self._open_relics)

    def _open_relics(self) -> None:
        self.app.push(RelicListScene(self.app, self.session.game.party))

    def draw(self, canvas: Canvas) -> None:
        color = RANK_COLORS[self.hero.rank]
        canvas.glow(TONDO, 210, color, alpha=0.55)
        canvas.circle(TONDO, TONDO_RADIUS + 5, color)
        canvas.tondo(TONDO, TONDO_RADIUS)
        self.puppet(226).draw(canvas, (TONDO[0], TONDO[1] + 104), shadow=False)

    def _rename(self, name: str) -> None:
        self.session.send(Rename(self.hero.id, name, seat=self.hero.owner))

    def _build_sheet(self) -> Iterator[Widget]:
        hero, content = self.hero, self.content
        x, y, width = SHEET.x + 24, SHEET.y, SHEET.w - 48
        yield Panel(SHEET)
        tip = class_tip(content, hero.definition)
        name = shortened(hero.name, 22)
        yield Label(Rect(x, y + 12, width, 38), name, theme.HEADING, key="name", tip=tip)
        yield from stat_labels(hero, Rect(x - 6, y + 56, width + 12, 36))
        yield health_gauge(hero, Rect(x, y + 100, width, 48))
        yield rank_gauge(hero, Rect(x, y + 154, width, 48))
        yield level_gauge(content, hero, Rect(x, y + 208, width, 48))
        yield points_label(hero, Rect(x, y + 264, width, 30))

    def _build_deck(self) -> Iterator[Widget]:
        yield from _section(DECK, _("Deck"))
        forms = self.content.card_forms
        cells = row(Rect(DECK.x + 12, DECK.y + 48, DECK.w - 24, 220), len(self.hero.deck), 8)
        for slot, (card, cell) in enumerate(zip(self.hero.deck, cells, strict=True)):
            growth = self.hero.growth_of(forms[card].base_id)
            yield CardSpot(f"card:{slot}", cell, self.content, forms[card], growth=growth)

    def _build_equipment(self) -> Iterator[Widget]:
        hero = self.hero
        yield from _section(HANDS_BOX, _("In hand"))
        yield from _section(RESERVE_BOX, _("Reserve"))
        load = _("Carries {count} of {limit}").format(
            count=len(hero.equipment), limit=hero.capacity
        )
        rule = _("Only what is in hand works. Each wound lowers the limit by one.")
        yield Label(
            Rect(RESERVE_BOX.right - 206, RESERVE_BOX.y + 10, 190, 28),
            load,
            theme.SMALL.but(align="right"),
            key="limit",
            tip=Tip(load, rule),
        )
        reserve = max(0, hero.sheet.capacity - HANDS)
        cells = [
            *row(_slots_area(HANDS_BOX), HANDS, 4),
            *row(_slots_area(RESERVE_BOX), reserve, 4, 120),
        ]
        for index, cell in enumerate(cells):
            yield self._slot("equipment", index, cell, lost=index >= hero.capacity)

    def _build_dice(self) -> Iterator[Widget]:
        yield Panel(DICE, finish="plain")
        title = Rect(DICE.x + 8, DICE.y + 10, DICE.w - 16, 52)
        yield Label(title, _("Mana dice"), SECTION.but(align="center"))
        for index in range(MANA_DIE_SLOTS):
            cell = Rect(DICE.x + 10, DICE.y + 78 + 150 * index, DICE.w - 20, 134)
            yield self._slot("mana_dice", index, cell)

    def _slot(self, kind: ItemKind, index: int, cell: Rect, *, lost: bool = False) -> Widget:
        items, key = self.hero.items(kind), f"{kind}:{index}"
        if index < len(items):
            thing, open_item = (kind, items[index]), partial(self._open, kind, index)
            return item_spot(key, cell, self.content, thing, open_item, self.barred())
        return Hotspot(key, cell, partial(_draw_gap, lost))

    def _open(self, kind: ItemKind, index: int) -> None:
        self.app.push(ItemScene(self.session, self.hero.id, kind, index))

    def _build_footer(self) -> Iterator[Widget]:
        party, journey = self.session.game.party, self.session.game.journey
        yield Panel(FOOTER, finish="plain")
        rank = Span(rank_name(party.rank), RANK_COLORS[party.rank], bold=True)
        words: list[Piece] = [Icon("party"), " ", _("The party's rank:"), " ", rank]
        rule = _("The highest among the living. Each rank above blue adds zombies to a Skirmish.")
        cell = Rect(FOOTER.x + 14, FOOTER.y + 8, 310, 34)
        yield Label(cell, words, key="party_rank", tip=Tip(_("The party's rank"), rule))
        note = theme.SMALL.but(color=theme.MUTED, align="right")
        if journey and journey.boons:
            yield Label(Rect(cell.right + 10, cell.y, 226, 34), _("Blessings and curses"), note)
            yield boons_spot(journey, Rect(FOOTER.right - 110, FOOTER.y + 4, 96, 42))
        else:
            yield Label(Rect(cell.right + 10, cell.y, 326, 34), _("No blessing or curse"), note)


def _section(box: Rect, title: str) -> Iterator[Widget]:
    yield Panel(box, finish="plain")
    yield Label(Rect(box.x + 16, box.y + 10, 180, 28), title, SECTION)


def _slots_area(box: Rect) -> Rect:
    return Rect(box.x + 10, box.y + 44, box.w - 20, box.h - 50)


def _draw_gap(lost: bool, canvas: Canvas, spot: Hotspot) -> None:
    picture, caption = split_caption(spot.rect)
    radius = min(picture.size) / 2 - 3
    canvas.circle(picture.center, radius, "#241814")
    canvas.circle(picture.center, radius, theme.DARK_RED if lost else theme.UMBER, width=2)
    if lost:
        canvas.icon("wound", picture.center, radius)
    words = _("Lost to a wound") if lost else _("Empty")
    canvas.text(words, caption, CAPTION.but(color=theme.BAD if lost else theme.MUTED))
