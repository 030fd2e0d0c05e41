"""The screen for taking one of the relics that an elite, a boss or a map event offers."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.selection import Selection
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Point,
    Rect,
    Span,
    Text,
    Tip,
    Widget,
    around,
    ease_in_out,
    inset,
    lerp,
    row,
    theme,
)
from koax.client.views.bosses import boss_tip, chief_of
from koax.client.views.rarity import RARITY_COLORS, draw_rays, play_fanfare, rarity_name
from koax.client.views.relics import TOP_ROW, draw_relic, relic_cells
from koax.client.views.synergy import synergy_lines
from koax.client.views.tooltips import power_terms
from koax.core.journey.commands import TakeRelic
from koax.core.journey.events import RelicTaken
from koax.core.journey.relics import RelicOffer
from koax.core.journey.travel import NextMap
from koax.core.messages import Event
from koax.core.rules.powers import Relic
from koax.core.synergy.links import links_of
from koax.text.relics import describe_relic
from koax.text.translation import _, translate_content

TITLE = Rect(360, 103, 560, 42)
OFFERS = Rect(40, 158, 1200, 466)
FOOT = Rect(OFFERS.x, 632, 940, 54)
OFFER_WIDTH, DISC, LINKS_HEIGHT = 372, 152, 56
LINKS = theme.SMALL.but(align="center")
RULES = theme.BODY.but(size=19, align="center")
PRICE = theme.Style("bold", 17, theme.CREAM, "center")
FLIGHT_SECONDS = 0.7


class RelicOfferScene(JourneyScene):
    phase_kind = RelicOffer

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        offer = self.journey.phase
        assert isinstance(offer, RelicOffer)
        self._offer = offer
        self._relics = [self.content.relics[each] for each in offer.relics]
        self._cells = row(OFFERS, len(self._relics), 32, OFFER_WIDTH)
        self._great = any(relic.rarity == "great" for relic in self._relics)
        self._links = {each.id: links_of(self.game.party, each) for each in self._relics}
        self._taken: Relic | None = None
        self._flown = 0.0
        self._selection = Selection(self.app)
        if self._great:
            self.background, self.music, self.motes = "hall", "victory", RARITY_COLORS["great"]

    def fits(self) -> bool:
        return self.journey.phase == self._offer

    def enter(self) -> None:
        rarity = "great" if self._great else "rare"
        rare = [self._disc_center(each) for each in self._relics if each.rarity == rarity]
        play_fanfare(self, rare, rarity)
        if self._great:
            self.effects.shake()

    def build_stage(self) -> Iterator[Widget]:
        barred = self.session.barred()
        title = _("Take one relic") if len(self._relics) > 1 else _("A relic")
        title = _("A great relic, at a price") if self._great else title
        yield Panel(TITLE, finish="plain")
        yield Label(inset(TITLE, 12, 2), title, theme.HEADING.but(size=27))
        for index, (relic, cell) in enumerate(zip(self._relics, self._cells, strict=True)):
            held = _("The party has it already.") if relic.id in self.game.party.relics else None
            terms = power_terms(self.content, relic)
            spot = Hotspot(
                f"offer:{index}",
                cell,
                partial(self._draw_offer, relic),
                partial(self.send, TakeRelic(index)),
                ring=None,
                tip=Tip("", terms) if terms else None,
                disabled=barred or held,
            )
            yield from self._selection.offer(spot, _("Take"))
        if any(isinstance(phase, NextMap) for phase in self.journey.agenda) and not barred:
            yield from self._build_next_boss()
        else:
            note = _("Every hero has the power of each relic, and it cannot be put down.")
            yield Label(FOOT, barred or note, theme.BODY.but(outline=True))
        decline = Rect(1000, 634, 240, 48)
        yield Button("leave", decline, _("Take nothing"), self.ask_to_decline, disabled=barred)

    def _build_next_boss(self) -> Iterator[Widget]:
        """A relic that suits the party may be of no use against it."""
        content, journey = self.content, self.journey
        fight = content.encounters[journey.boss_at(journey.depth + 1)]
        name = translate_content(chief_of(content, fight).name)
        heading = _("The next map’s boss is {boss}.").format(boss=name)
        rule = translate_content(fight.rule.text) if fight.rule else ""
        words: Text = [Icon(fight.kind), " ", Span(heading, theme.GOLD, True), " ", rule]
        yield Panel(FOOT, finish="plain", key="next_boss", tip=boss_tip(content, fight))
        yield Label(inset(FOOT, 12, 4), words, theme.SMALL.but(size=16))

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, RelicTaken) and event.relic in self._offer.relics:
                self._taken = relic = self.content.relics[event.relic]
                self.app.audio.play("level_up")
                self.effects.sparks(self._disc_center(relic), RARITY_COLORS[relic.rarity], 40)
                self.timeline.during(FLIGHT_SECONDS, partial(setattr, self, "_flown"))

    def _disc_center(self, relic: Relic) -> Point:
        cell = self._cells[self._relics.index(relic)]
        return cell.centerx, cell.y + DISC / 2

    def draw(self, canvas: Canvas) -> None:
        for relic in self._relics:
            if relic.rarity != "common":
                draw_rays(canvas, self._disc_center(relic), 420, relic.rarity)

    def draw_over(self, canvas: Canvas) -> None:
        """The relic that was taken flies to its place in the party's row."""
        if self._taken:
            goal = relic_cells(TOP_ROW, max(1, len(self.game.party.relics)))[-1].center
            flown = ease_in_out(self._flown)
            place = around(lerp(self._disc_center(self._taken), goal, flown), DISC * 0.72)
            canvas.art("relics", self._taken.art or self._taken.id, place, zoom=1.2 - 0.95 * flown)

    def _draw_offer(self, relic: Relic, canvas: Canvas, spot: Hotspot) -> None:
        cell = spot.rect
        tablet = Rect(cell.x, cell.y + 90, cell.w, cell.h - 90)
        canvas.panel(tablet)
        if spot.focused:
            canvas.focus_ring(tablet)
        lift = 4 + 4 * canvas.pulse(1.8) if spot.focused else 0
        disc = around(self._disc_center(relic), DISC).move(0, -lift)
        draw_relic(canvas, relic, disc, dim=self._taken is not None)
        x, width = cell.x + 22, cell.w - 44
        name = Rect(x, cell.y + DISC + 2, width, 34)
        canvas.text(translate_content(relic.name), name, theme.HEADING.but(size=24))
        kind = Rect(x, name.bottom, width, 20)
        canvas.text([rarity_name(relic.rarity)], kind, theme.SMALL.but(align="center"))
        aside = Rect(x + 8, cell.bottom - 52, width - 16, 40)
        canvas.text(translate_content(relic.flavour), aside, theme.FLAVOR.but(size=15))
        room = Rect(x, kind.bottom + 2, width, aside.y - kind.bottom - 4)
        if any(self._links.values()):
            room.h -= LINKS_HEIGHT
            links = synergy_lines(self.content, self._links[relic.id])
            canvas.text(links, Rect(x, room.bottom + 4, width, LINKS_HEIGHT - 4), LINKS)
        self._draw_rules(canvas, relic, room)

    def _draw_rules(self, canvas: Canvas, relic: Relic, room: Rect) -> None:
        benefits, drawbacks = describe_relic(self.content, relic)
        if drawbacks:
            band = Rect(room.x, room.bottom - 58, room.w, 58)
            canvas.box(band, theme.DARK_RED, radius=6)
            price = _("The price: {drawbacks}").format(drawbacks=drawbacks)
            canvas.text(price, inset(band, 8, 2), PRICE)
            room = Rect(room.topleft, (room.w, room.h - band.h - 4))
        canvas.text(benefits, room, RULES)
