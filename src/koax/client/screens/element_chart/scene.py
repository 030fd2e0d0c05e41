"""The overlay that shows which element beats which, and every reaction."""

import math
from collections.abc import Iterator

from koax.client.ui.toolkit import (
    Action,
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    Tip,
    Vector,
    Widget,
    around,
    row,
    theme,
)
from koax.client.views.tooltips import lines, terms
from koax.core.journey.content import Content
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.elements import Reaction
from koax.core.rules.units import TURN
from koax.text.fighters import describe_advantage, describe_aura
from koax.text.grammar import turns
from koax.text.names import name_of
from koax.text.powers import describe_reaction
from koax.text.translation import _

ADVANTAGE, REACTIONS = Rect(40, 40, 400, 574), Rect(452, 40, 788, 574)
WHEEL, WHEEL_RADIUS = Vector(240, 326), 122
OTHERS = Rect(64, 526, 352, 72)
NOTE = theme.SMALL.but(align="center")


class ElementChartScene(Scene):
    overlay = True
    toggled_by = Action.CHART
    first_focus = "close"

    def __init__(self, app: SceneStack, content: Content) -> None:
        super().__init__(app)
        self.content = content
        rivals = _round_the_wheel(content)
        self._wheel = {
            element: WHEEL + Vector(0, -WHEEL_RADIUS).rotate(360 * index / len(rivals))
            for index, element in enumerate(rivals)
        }

    def build(self) -> Iterator[Widget]:
        yield Panel(ADVANTAGE, _("Advantage"))
        rule = _("In a Duel, an element beats those that it points at, whatever the rolls.")
        yield Label(Rect(64, 106, 352, 42), rule, NOTE)
        # Neighbours on the wheel must not touch, however many elements mods add.
        side = min(60, 1.3 * WHEEL_RADIUS * math.sin(math.pi / max(2, len(self._wheel))))
        yield _Arrows(self.content, self._wheel, side)
        for element, place in self._wheel.items():
            # Names go on the outside of the wheel, clear of its arrows.
            above = place.y < WHEEL.y
            cell = around((place.x, place.y + (-12 if above else 12)), side + 24, side + 24)
            yield self._sign(element, cell, name_above=above)
        yield Label(Rect(64, 484, 352, 40), _("With any other pair, the higher roll wins."), NOTE)
        others = [each for each in self.content.elements if each not in self._wheel]
        for element, cell in zip(others, row(OTHERS, len(others), 6, 104), strict=True):
            yield self._sign(element, cell)

        yield Panel(REACTIONS, _("Reactions"))
        rule = _(
            "A hit leaves its aura for {time}. The right hit on that aura reacts. Order matters."
        )
        lasts = turns(self.content.tuning.aura_ticks // TURN)
        yield Label(Rect(476, 106, 740, 34), rule.format(time=lasts), NOTE)
        reactions = list(self.content.reactions.values())
        yield ScrollList("reactions", Rect(470, 142, 752, 458), reactions, self._row, row_height=48)
        close = Rect(530, 628, 220, 50)
        yield Button("close", close, _("Close"), self.close, shortcut=Action.BACK)

    def _sign(self, element: str, cell: Rect, *, name_above: bool = False) -> Hotspot:
        name = name_of(self.content, "elements", element)

        def paint(canvas: Canvas, spot: Hotspot) -> None:
            radius = min(cell.w, cell.h - 26) / 2
            center = cell.centerx, cell.bottom - radius if name_above else cell.y + radius
            canvas.circle(center, radius, theme.UMBER)
            canvas.circle(center, radius, self.content.elements[element].colour, width=2.5)
            canvas.icon(element, center, radius * 1.4)
            canvas.text(
                name, Rect(cell.x, cell.y if name_above else cell.bottom - 24, cell.w, 24), NOTE
            )

        aura = _("Leaves no aura.") if element == NEUTRAL else describe_aura(self.content, element)
        tip = Tip(name, lines(describe_advantage(self.content, element), aura))
        return Hotspot(f"element:{element}", cell, paint, tip=tip)

    def _row(self, reaction: Reaction, cell: Rect) -> Hotspot:
        content = self.content
        name = name_of(content, "reactions", reaction.id)

        def paint(canvas: Canvas, spot: Hotspot) -> None:
            x, y = spot.rect.topleft
            canvas.panel(spot.rect, "well")
            for left, element in ((6, reaction.aura), (134, reaction.hit)):
                canvas.icon(element, (x + left + 18, y + 24), 30)
                label = name_of(content, "elements", element)
                canvas.text(label, Rect(x + left + 37, y, 74, 48), theme.SMALL)
            canvas.text("→", Rect(x + 112, y, 24, 48), NOTE.but(color=theme.MUTED))
            canvas.icon(reaction.id, (x + 272, y + 24), 36)
            canvas.text(name, Rect(x + 296, y, 102, 48), theme.NAME.but(color=theme.GOLD))
            result = describe_reaction(content, reaction)
            canvas.text(result, Rect(x + 410, y + 2, spot.rect.w - 418, 44), theme.SMALL)

        meanings = terms(content, reaction.effects)
        tip = Tip(name, meanings) if meanings else None
        return Hotspot(f"reaction:{reaction.id}", cell, paint, tip=tip)


def _round_the_wheel(content: Content) -> list[str]:
    """The elements that win or lose, each followed by one that it beats where that can be done."""
    left = [each for each in content.elements if describe_advantage(content, each)]
    order: list[str] = []

    def rank(element: str) -> tuple[bool, int]:
        # Those with the fewest ways on go first, so that they are not stranded.
        ways_on = sum(each in left for each in content.elements[element].beats)
        return element not in content.elements[order[-1]].beats, ways_on or len(left)

    while left:
        order.append(min(left, key=rank) if order else left[0])
        left.remove(order[-1])
    return order


class _Arrows(Label):
    """Draws an arrow from each element on the wheel to those that it beats."""

    def __init__(self, content: Content, wheel: dict[str, Vector], side: float) -> None:
        super().__init__(ADVANTAGE, "")
        self._content, self._wheel, self._clearance = content, wheel, side / 2 + 14

    def draw(self, canvas: Canvas) -> None:
        for element, place in self._wheel.items():
            definition = self._content.elements[element]
            for beaten in definition.beats:
                start = place.move_towards(self._wheel[beaten], self._clearance)
                end = self._wheel[beaten].move_towards(place, self._clearance)
                canvas.arrow([(start.x, start.y), (end.x, end.y)], definition.colour, 6)
