"""The Duel's turn counter with its river warning, and the badge for the enemy's AI grade."""

from koax.client.screens.duel import layout
from koax.client.ui.toolkit import Canvas, Hotspot, Icon, Rect, Tip, inset, theme
from koax.core.duel.duel import Duel
from koax.core.rules.powers import Enemy
from koax.text.duel import describe_river
from koax.text.fighters import describe_mind
from koax.text.translation import _

RIVER_WARNING = 5
"""The river is announced this many turns ahead."""
GRADE_COLOURS = {"simple": theme.BONE, "wary": theme.GOLD, "cunning": theme.BAD}


def turn_counter(duel: Duel) -> Hotspot:
    title = _("Turn {turn}").format(turn=duel.turn)
    river, risen = describe_river(duel), min(1, duel.turn / duel.RIVER_TURN)
    warning = duel.turn + RIVER_WARNING >= duel.RIVER_TURN

    def paint(canvas: Canvas, spot: Hotspot) -> None:
        rect, water = inset(spot.rect, 8, 3), theme.ELEMENT_COLORS["water"]
        if warning:
            canvas.box(inset(spot.rect, -5), water, alpha=0.3 + 0.7 * canvas.pulse(), radius=10)
        canvas.panel(spot.rect, "plain")
        if warning:
            canvas.text(title, Rect(rect.x, rect.y, rect.w, 22), theme.HEADING.but(size=17))
            style = theme.SMALL.but(color=theme.ELEMENT_COLORS["ice"], align="center")
            canvas.text(river, Rect(rect.x, rect.y + 22, rect.w, rect.h - 22), style)
        else:
            canvas.text(title, Rect(rect.x, rect.y, rect.w, 36), theme.HEADING)
            canvas.bar(Rect(rect.x + 4, rect.bottom - 14, rect.w - 8, 9), risen, water)

    rule = _("From then on both fighters take growing damage that nothing reduces.")
    return Hotspot("turn", layout.TURN_COUNTER, paint, tip=Tip(title, f"{river} {rule}"))


def ai_grade_badge(duel: Duel) -> Hotspot:
    creature = duel.enemy.sheet.creature
    assert isinstance(creature, Enemy)
    grade, meaning = describe_mind(creature)

    def paint(canvas: Canvas, spot: Hotspot) -> None:
        canvas.panel(spot.rect, "plain")
        style = theme.NAME.but(size=15, color=GRADE_COLOURS[creature.mind], align="center")
        canvas.text([Icon("eye"), " ", grade], inset(spot.rect, 6, 2), style)

    return Hotspot(
        "mind",
        layout.AI_GRADE,
        paint,
        tip=Tip(grade, [meaning, " ", _("It never sees your pick.")]),
    )
