"""The overlay for taking back a card that was once replaced."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.hero_scene import HeroScene
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import Label, Panel, Rect, ScrollList, Widget, back_button, row, theme
from koax.client.ui.widgets.scrolling import GUTTER
from koax.client.views.cards import CardSpot
from koax.core.journey.commands import TakeBackCard
from koax.text.translation import _

NOTE = theme.BODY.but(align="center")


class SpareCardsScene(HeroScene):
    """The two cards swap places. That can be undone, so there is no confirmation."""

    overlay = True

    def __init__(self, session: Session, hero: int) -> None:
        super().__init__(session, hero)
        self._spare = 0

    def build(self) -> Iterator[Widget]:
        hero, forms = self.hero, self.content.card_forms
        yield Panel(Rect(110, 40, 1060, 640), _("Charon's lost property"))
        yield Label(Rect(146, 130, 230, 210), _("Pick a card to take back…"), NOTE)
        spares = range(len(hero.spare_cards))
        slots_area = Rect(396, 130, 730, 224)
        yield ScrollList("spares", slots_area, spares, self._build_spare, row_height=224, columns=4)
        yield Label(Rect(146, 380, 230, 210), _("…and then the card that it replaces."), NOTE)
        width = slots_area.w - GUTTER if len(spares) > len(hero.deck) else slots_area.w
        cells = row(Rect(slots_area.x, 380, width, 224), len(hero.deck), 8)
        for slot, (card, cell) in enumerate(zip(hero.deck, cells, strict=True)):
            swap, barred = partial(self._swap, slot), self.barred()
            yield CardSpot(
                f"slot:{slot}",
                cell,
                self.content,
                forms[card],
                swap,
                growth=hero.growth_of(forms[card].base_id),
                disabled=barred,
            )
        yield back_button(Rect(150, 600, 220, 48), self.close)

    def _build_spare(self, index: int, cell: Rect) -> Widget:
        card = self.content.card_forms[self.hero.spare_cards[index]]
        pick, picked = partial(setattr, self, "_spare", index), index == self._spare
        return CardSpot(
            f"spare:{index}",
            cell,
            self.content,
            card,
            pick,
            growth=self.hero.growth_of(card.base_id),
            selected=picked,
        )

    def _swap(self, slot: int) -> None:
        if self.session.send(TakeBackCard(self.hero.id, self._spare, slot, seat=self.hero.owner)):
            self.app.audio.play("card")
