"""The plaque under the enemy's deck: its tell, or before the Duel begins, what to beware of."""

from collections.abc import Callable

from koax.client.ui.toolkit import Canvas, Hotspot, Icon, Rect, Span, Text, Tip, inset, theme
from koax.client.views.fitting import has_room
from koax.client.views.tooltips import lines, power_terms
from koax.core.duel.duel import Duel
from koax.text.duel import (
    describe_possible_picks,
    describe_tell,
    describe_traits,
)
from koax.text.powers import describe_power
from koax.text.translation import _

SIGN = theme.Style("italic", 19, theme.BLACK, "center")
TRAITS = theme.SMALL.but(size=16, color=theme.BLACK, align="center")
TALLY = theme.Style("bold", 14, theme.BLACK, "center")


def tell_spot(duel: Duel, rect: Rect, shown: Callable[[], bool]) -> Hotspot:
    sign = describe_tell(duel)
    advice = _(
        "Its pick is one of the lit cards. Each tell has a favourite among them, which is the "
        "same in every Duel with this enemy. A gold figure on a card counts the times that it "
        "has followed this tell."
    )

    def paint(canvas: Canvas, spot: Hotspot) -> None:
        if not shown():
            return
        canvas.panel(spot.rect, "cream")
        canvas.icon("eye", (spot.rect.x + 28, spot.rect.centery), 28)
        canvas.text(sign, Rect(rect.x + 46, rect.y + 5, rect.w - 62, rect.h - 10), SIGN)

    possible = describe_possible_picks(duel)
    body = possible if duel.tell is None else lines(possible, advice)
    return Hotspot("tell", rect, paint, tip=Tip(_("Tell"), body))


def traits_spot(duel: Duel, rect: Rect, shown: Callable[[], bool]) -> Hotspot:
    traits = describe_traits(duel)
    short: Text = [Icon("eye"), " ", Span(_("Point here to see what it does."), bold=True)]

    def paint(canvas: Canvas, spot: Hotspot) -> None:
        if not shown():
            return
        canvas.panel(spot.rect, "cream")
        room = inset(spot.rect, 16, 8)
        canvas.text(traits if has_room(canvas, traits, room, TRAITS) else short, room, TRAITS)

    rules = describe_power(duel.content, duel.foe) if duel.foe.advice else ""
    tip = Tip(_("Before you choose"), lines(traits, rules, power_terms(duel.content, duel.foe)))
    return Hotspot("traits", rect, paint, tip=tip)


def draw_times_picked(canvas: Canvas, count: int, card: Rect) -> None:
    pill = Rect(card.right - 36, card.y + 3, 34, 20)
    with canvas.layer():
        canvas.box(inset(pill, -2), theme.BLACK, radius=12)
        canvas.box(pill, theme.GOLD, radius=10)
        style = TALLY.but(size=TALLY.size / canvas.text_scale)
        canvas.text(f"{count}\N{MULTIPLICATION SIGN}", pill, style)
