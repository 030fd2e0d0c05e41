"""The turns of the Duel so far, newest first."""

from collections.abc import Iterator

from koax.client.kit import (
    Action,
    App,
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Rect,
    Scene,
    ScrollList,
    Span,
    Text,
    Widget,
    theme,
)
from koax.core.duel.duel import Duel
from koax.core.duel.messages import STUNNED
from koax.core.duel.past import PastTurn
from koax.core.rules.fighter import Fighter, Side
from koax.text.duel import describe_ruling, pick_name, picked_card
from koax.text.translation import _

FRAME = Rect(140, 44, 1000, 570)
ROWS = Rect(164, 116, 952, 478)
CENTERED = theme.BODY.but(align="center")
INKS = {Side.HEROES: theme.GOOD, Side.ENEMIES: theme.BAD, None: theme.MUTED}


class PastScene(Scene):
    overlay = True
    first_focus = "close"

    def __init__(self, app: App, duel: Duel) -> None:
        super().__init__(app)
        self._duel = duel

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("Past turns"))
        if self._duel.past:
            yield ScrollList("turns", ROWS, self._duel.past[::-1], self._row, row_height=48)
        else:
            yield Label(ROWS, _("No card has been played yet."), CENTERED)
        yield Button("close", Rect(530, 628, 220, 50), _("Close"), self.close, shortcut=Action.BACK)

    def on_action(self, action: Action) -> bool:
        if action is Action.HISTORY:
            self.close()
        return action is Action.HISTORY

    def _row(self, past: PastTurn, cell: Rect) -> Hotspot:
        duel, clash = self._duel, past.clash
        columns: list[tuple[Text, int, theme.Style]] = [
            (str(clash.turn), 50, theme.HEADING),
            ([Icon("health"), f" {past.hero_health}"], 80, theme.BODY),
            (
                self._pick(duel.fighters[clash.champion], clash.hero_pick, clash.hero_roll),
                250,
                theme.BODY.but(align="right"),
            ),
            (describe_ruling(duel, clash), 220, CENTERED.but(size=16, color=INKS[clash.winner])),
            (self._pick(duel.enemy, clash.enemy_pick, clash.enemy_roll), 240, theme.BODY),
            ([Icon("health"), f" {past.enemy_health}"], 70, theme.BODY.but(align="right")),
        ]

        def paint(canvas: Canvas, spot: Hotspot) -> None:
            canvas.panel(spot.rect, "well")
            left = spot.rect.x
            for text, width, style in columns:
                canvas.text(text, Rect(left, spot.rect.y, width, spot.rect.h), style)
                left += width

        return Hotspot(f"turn:{clash.turn}", cell, paint)

    def _pick(self, fighter: Fighter, pick: int, roll: int) -> Text:
        content = self._duel.content
        card, name = picked_card(content, fighter, pick), pick_name(content, fighter, pick)
        if card is None:
            return [Icon("stun" if pick == STUNNED else "guard"), " ", name]
        return [Icon(card.element), f" {name}  ", Span(str(roll), theme.GOLD, True)]
