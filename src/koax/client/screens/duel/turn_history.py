"""The dialog that lists the Duel's past turns, newest first."""

from collections.abc import Iterator

from koax.client.ui.toolkit import (
    STAGE,
    Action,
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    Span,
    Text,
    Tip,
    Widget,
    around,
    theme,
)
from koax.core.duel.duel import Duel
from koax.core.duel.messages import STUNNED
from koax.core.duel.past_turn import PastTurn
from koax.core.duel.tells import tell_at
from koax.core.rules.cards import Card
from koax.core.rules.fighter import Side
from koax.text.duel import clashing_cards, describe_ruling
from koax.text.names import card_name
from koax.text.translation import _, translate_content

MOST_ROWS, PITCH = 8, 56
CENTERED = theme.BODY.but(align="center")
INKS = {Side.HEROES: theme.GOOD, Side.ENEMIES: theme.BAD, None: theme.MUTED}


class TurnHistoryScene(Scene):
    overlay = True
    toggled_by = Action.HISTORY
    first_focus = "close"

    def __init__(self, app: SceneStack, duel: Duel) -> None:
        super().__init__(app)
        self._duel = duel

    def build(self) -> Iterator[Widget]:
        height = PITCH * max(1, min(len(self._duel.past), MOST_ROWS))
        frame = around(STAGE.center, 1000, height + 166)
        rows = Rect(frame.x + 24, frame.y + 76, frame.w - 48, height)
        yield Panel(frame, _("Past turns"))
        if self._duel.past:
            yield ScrollList("turns", rows, self._duel.past[::-1], self._row, row_height=48)
        else:
            yield Label(rows, _("No card has been played yet."), CENTERED)
        foot = Rect(530, rows.bottom + 12, 220, 50)
        yield Button("close", foot, _("Close"), self.close, shortcut=Action.BACK)

    def _row(self, past: PastTurn, cell: Rect) -> Hotspot:
        duel, clash = self._duel, past.clash
        ours, theirs = clashing_cards(duel, clash)
        columns: list[tuple[Text, int, theme.Style]] = [
            (str(clash.turn), 50, theme.HEADING),
            ([Icon("health"), f" {past.hero_health}"], 80, theme.BODY),
            (
                self._pick(ours, clash.hero_pick, clash.hero_roll, is_enemy=False),
                250,
                theme.BODY.but(align="right"),
            ),
            (describe_ruling(duel, clash), 220, CENTERED.but(size=16, color=INKS[clash.winner])),
            (
                self._pick(theirs, clash.enemy_pick, clash.enemy_roll, is_enemy=True),
                240,
                theme.BODY,
            ),
            ([Icon("health"), f" {past.enemy_health}"], 70, theme.BODY.but(align="right")),
        ]

        def paint(canvas: Canvas, spot: Hotspot) -> None:
            canvas.panel(spot.rect, "well")
            left = spot.rect.x
            for text, width, style in columns:
                canvas.text(text, Rect(left, spot.rect.y, width, spot.rect.h), style)
                left += width

        tell = tell_at(duel, past.tell)
        tip = Tip(_("Tell"), translate_content(tell.sign)) if tell else None
        return Hotspot(f"turn:{clash.turn}", cell, paint, tip=tip)

    def _pick(self, card: Card | None, pick: int, roll: int, *, is_enemy: bool) -> Text:
        if card:
            name = card_name(card, is_enemy=is_enemy)
            return [Icon(card.element), f" {name}  ", Span(str(roll), theme.GOLD, True)]
        return (
            [Icon("stun"), " ", _("Stunned")]
            if pick == STUNNED
            else [Icon("guard"), " ", _("Guard")]
        )
