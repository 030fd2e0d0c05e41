"""The reward screen: take a new card, an upgrade or coins."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.deck_picker import ReplaceCardScene, UpgradeCardScene
from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    Span,
    Text,
    Tip,
    Widget,
    inset,
    row,
    theme,
)
from koax.client.views.cards import CardSpot, card_tip
from koax.client.views.rarity import card_kind, draw_rays, play_fanfare
from koax.client.views.stone_floor import draw_stone_floor
from koax.client.views.synergy import LINES_IN_A_TIP, synergy_lines
from koax.client.views.tooltips import lines
from koax.core.journey.belongings import upgradable_slots
from koax.core.journey.commands import TakeCard, TakeCoins, UpgradeCard
from koax.core.journey.events import CardTaken, CardUpgraded, CoinsChanged
from koax.core.journey.rewards import Reward
from koax.core.messages import Event
from koax.core.party.party import Party
from koax.core.rules.cards import Card
from koax.core.rules.elements import Reaction
from koax.core.synergy.links import links_of
from koax.text.duel import describe_clash_limit
from koax.text.grammar import coins
from koax.text.names import card_name, name_of
from koax.text.translation import _

TITLE = Rect(420, 103, 440, 42)
OFFERS = Rect(40, 164, 1200, 266)
TIPS, NARROWEST_TIP = Rect(8, 440, 1264, 182), 360
"""Under the offers and over the button, where a tooltip can stand clear of the cards' notes."""
CARD_WIDTH = 190
NOTES_OVERHANG, TALLEST_NOTES = 16, 144
NOTES = theme.SMALL.but(align="center")
GROUND, HERO_HEIGHT = 690, 104


def reactions_with(party: Party, card: Card) -> dict[Reaction, Card]:
    """Each reaction that `card` could set off, with one of the party's cards that pairs."""
    content, found = party.content, dict[Reaction, Card]()
    for held in (content.card_forms[each] for hero in party.living for each in hero.deck):
        for order in ((held.element, card.element), (card.element, held.element)):
            if reaction := content.reaction_of.get(order):
                found.setdefault(reaction, held)
    return found


class RewardScene(JourneyScene):
    phase_kind = Reward

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        reward = self.journey.phase
        assert isinstance(reward, Reward)
        self._reward = reward
        count = len(reward.cards) + reward.upgrade + bool(reward.coins)
        self._cells = row(OFFERS, count, 44, CARD_WIDTH)
        self._rare_places = [
            cell.center
            for card, cell in zip(reward.cards, self._cells, strict=False)
            if self.content.card_forms[card].rarity == "rare"
        ]
        living = self.game.party.living
        self._stands = {
            hero.id: (self.hero_puppet(hero, HERO_HEIGHT), (cell.centerx, GROUND))
            for hero, cell in zip(
                living, row(Rect(40, 0, 460, 0), len(living), 0, 120), strict=True
            )
        }

    def fits(self) -> bool:
        return self.journey.phase is self._reward

    def enter(self) -> None:
        play_fanfare(self, self._rare_places, "rare")

    def build_stage(self) -> Iterator[Widget]:
        reward, barred = self._reward, self.session.barred()
        yield Panel(TITLE, finish="plain")
        yield Label(inset(TITLE, 12, 2), _("Take one reward"), theme.HEADING.but(size=27))
        cells = iter(self._cells)
        offers = [
            widget
            for offer, card in enumerate(reward.cards)
            for widget in self._build_card(offer, self.content.card_forms[card], next(cells))
        ]
        left = max((widget.rect.right for widget in offers), default=0) + 8
        past_the_notes = Rect(left, TIPS.y, TIPS.right - left, TIPS.h)
        if past_the_notes.w >= NARROWEST_TIP:
            for widget in offers:
                widget.tip_room = past_the_notes
        yield from offers
        if reward.upgrade:
            yield self._upgrade_spot(next(cells))
        if reward.coins:
            words = coins(reward.coins), _("To spend in a shop")
            paint, take = partial(_draw_prize, "coin", *words), partial(self.send, TakeCoins())
            yield Hotspot("coins", next(cells), paint, take, disabled=barred)
        decline = Rect(1000, 626, 240, 50)
        yield Button("leave", decline, _("Take nothing"), self.ask_to_decline, disabled=barred)

    def _build_card(self, offer: int, card: Card, cell: Rect) -> Iterator[Widget]:
        content, party = self.content, self.game.party

        def take(hero: int, slot: int) -> None:
            self.send(TakeCard(offer, hero, slot))

        title, body = card_tip(content, card)
        yield CardSpot(
            f"card:{offer}",
            cell,
            content,
            card,
            lambda: self.app.push(ReplaceCardScene(self.app, party, card, take)),
            disabled=self.session.barred(),
            tip=Tip(title, lines(body, describe_clash_limit(content, card))),
        )
        yield from self._build_notes(offer, card, cell)

    def _build_notes(self, offer: int, card: Card, cell: Rect) -> Iterator[Widget]:
        """A plaque under a card: its rarity, and what it works and reacts with."""
        content, party = self.content, self.game.party
        links, reactions = links_of(party, card), reactions_with(party, card)
        names = [name_of(content, "reactions", reaction.id) for reaction in reactions]
        in_full: list[Text] = [
            [
                *(Icon(reaction.aura), "→", Icon(reaction.hit), " ", Span(name, bold=True)),
                " " + _("with {card}").format(card=card_name(held)),
            ]
            for name, (reaction, held) in zip(names, reactions.items(), strict=True)
        ]
        sets_off = _("Can set off {reactions}").format(reactions=", ".join(names))
        brief: list[Piece] = [Icon("blast"), " ", Span(sets_off, theme.GOLD)]
        notes = lines(
            card_kind(content, card), synergy_lines(content, links), brief if names else ""
        )
        width = cell.w + NOTES_OVERHANG * 2
        height = min(TALLEST_NOTES, self.app.canvas.measure(notes, width - 20, NOTES)[1] + 14)
        plaque = Rect(cell.x - NOTES_OVERHANG, cell.bottom + 10, width, height)
        details = lines(synergy_lines(content, links, LINES_IN_A_TIP), *in_full)
        tip = Tip(_("In this party"), details) if details else None
        yield Panel(plaque, finish="plain", key=f"notes:{offer}", tip=tip)
        yield Label(inset(plaque, 10, 6), notes, NOTES)

    def _upgrade_spot(self, cell: Rect) -> Widget:
        party = self.game.party
        possible = upgradable_slots(party)
        picker = partial(UpgradeCardScene, self.app, party, lambda *at: self.send(UpgradeCard(*at)))
        return Hotspot(
            "upgrade",
            cell,
            partial(_draw_prize, "upgrade", _("Upgrade"), _("Make a card stronger, or different")),
            lambda: self.app.push(picker()),
            disabled=self.session.barred() or (None if possible else _("Every card is upgraded.")),
        )

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, CardTaken | CardUpgraded) and event.hero in self._stands:
                puppet, feet = self._stands[event.hero]
                self.app.audio.play("level_up")
                self.effects.sparks(puppet.rect(feet).center, theme.GOLD)
                name = name_of(self.content, "cards", event.card)
                self.effects.floating(name, puppet.rect(feet).midtop, theme.GOLD, 26)
                self.timeline.wait(puppet.play("cheer"))
            elif isinstance(event, CoinsChanged):
                self.app.audio.play("coin")
                self.effects.floating([f"+{event.change} ", Icon("coin")], (980, 190), theme.GOLD)
                self.timeline.wait(0.6)

    def draw(self, canvas: Canvas) -> None:
        draw_stone_floor(canvas, GROUND)
        for place in self._rare_places:
            draw_rays(canvas, place, 520, "rare")
        for puppet, feet in self._stands.values():
            puppet.draw(canvas, feet)


def _draw_prize(icon: str, name: str, note: str, canvas: Canvas, spot: Hotspot) -> None:
    rect = spot.rect
    canvas.panel(rect)
    center = rect.centerx, rect.y + 92
    canvas.tondo(center, 66)
    canvas.icon(icon, center, 80, alpha=0.4 if spot.disabled else 1)
    canvas.text(name, Rect(rect.x + 14, rect.y + 164, rect.w - 28, 32), theme.HEADING.but(size=22))
    note_box = Rect(rect.x + 20, rect.y + 196, rect.w - 40, 50)
    canvas.text(note, note_box, theme.SMALL.but(align="center"))
