"""Shows how far a hero's card has grown over the journey."""

from dataclasses import dataclass

from koax.client.ui.toolkit import Canvas, Icon, Rect, Span, Tip, around, theme
from koax.client.views.cards import CardSpot
from koax.client.views.tooltips import lines
from koax.core.party.hero import Hero
from koax.text.translation import _

BADGE = theme.Style("bold", 15, theme.GOOD, "center")


def draw_growth(canvas: Canvas, growth: int, card: Rect) -> None:
    """Draw a badge at the top of a card, if it has grown."""
    if growth:
        badge = around((card.centerx, card.y + 15), 54, 22)
        canvas.box(badge, theme.BLACK, radius=11)
        canvas.box(badge, theme.GOOD, radius=11, width=1.5)
        canvas.text([Icon("regrowth"), str(growth)], badge, BADGE)


@dataclass(eq=False, kw_only=True)
class GrownCard(CardSpot):
    """A hero's card, with its growth on its face and in its tooltip."""

    holder: Hero

    def __post_init__(self) -> None:
        super().__post_init__()
        self._growth = self.holder.growth_of(self.card.base_id)
        if self._growth and self.tip:
            grown = _("Growth so far: {count}.").format(count=self._growth)
            self.tip = Tip(self.tip.title, lines([Span(grown, theme.GOOD, True)], self.tip.body))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_growth(canvas, self._growth, self.rect)
