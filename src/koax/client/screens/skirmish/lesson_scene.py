"""The lesson before a player's first Skirmish: one round of a set puzzle, in a game of its own."""

from collections.abc import Iterator
from typing import NamedTuple

from koax.client.screens.common.practice_lesson import practice_game, practice_is_due
from koax.client.screens.common.session import Session
from koax.client.screens.skirmish.lesson import LESSON, WIDE, reading_steps
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.client.ui.toolkit import Action, Button, Canvas, Hotspot, Step, Widget, theme
from koax.client.views.cards import CardSpot
from koax.core.game import Game
from koax.core.skirmish.board import cell_at
from koax.core.skirmish.skirmish import Skirmish
from koax.text.translation import N_, _

ENCOUNTER = "first_steps"
SEED = "2"
"""With it, the Walker by the water is the one who takes hold, and the Frog has mana for a card."""
HOLDER, BRUTE, OTHER_WALKER, SAFE_CELL, PUSHED_WALKER = (
    f"cell:{cell_at(x, y)}" for x, y in ((2, 2), (4, 2), (4, 3), (2, 1), (3, 3))
)
RISING = cell_at(1, 4)
CARD = "card:1"
ALWAYS_USABLE = "pause", "chart"


class Advice(NamedTuple):
    key: str
    """The widget to press."""
    words: str


SOLUTION = (
    Advice("shove", N_("A Walker holds the Frog, with deep water behind it. Pick Shove.")),
    Advice(HOLDER, N_("Now pick that Walker. Pointing shows what would happen before you pick.")),
    Advice(
        SAFE_CELL, N_("It will drown, and the Frog is free. Step out of the Brute’s red cells.")
    ),
    Advice(CARD, N_("A hero has three actions. Cards cost mana, and hit hard: pick this one.")),
    Advice(BRUTE, N_("Aim it at the Brute.")),
    Advice("shove", N_("Now the Warrior. The Brute’s blow will land on anyone, so pick Shove…")),
    Advice(OTHER_WALKER, N_("…and push the other Walker under it. Its own blow moves with it.")),
    Advice(PUSHED_WALKER, N_("Its ghost shows where it will be. Pick that to walk up and attack.")),
)


def lesson_is_due(session: Session) -> bool:
    return practice_is_due(session, LESSON, Skirmish)


def puzzle() -> Game:
    return practice_game(SEED, ENCOUNTER)


class SkirmishLessonScene(SkirmishScene):
    """Only what the lesson points at can be pressed. When it ends, the real fight is shown."""

    def __init__(self, real: Session) -> None:
        super().__init__(Session(real.app, puzzle(), real.navigator))
        self._real = real
        self._advised: dict[str, str] = {}
        """By the deed that a step waits for, the widget whose press is that deed."""

    @property
    def advised(self) -> str | None:
        """The key of the widget that is to be pressed now."""
        return self._advised.get(self.lesson.step.until or "") if self.lesson else None

    def lesson_steps(self) -> list[Step]:
        board, queue = self.board.rect, self.turn_list.panel
        steps = reading_steps(board, queue)
        for number, (key, words) in enumerate(SOLUTION):
            self._advised[f"press {number}"] = key
            at, width = (board, WIDE) if key.startswith("cell:") else (key, 420)
            steps.append(Step(_(words), at, f"press {number}", width))
        self._advised["committed"] = "commit"
        stepping = _("No hero will be hit now. Point at a row of the list to see that turn alone.")
        rising = _("More of the dead come up here after the round, unless someone stands on it.")
        ending = _(
            "That is all. In the real fight, Undo takes any action back, Suggest fills spare "
            "ones, and Place moves the heroes before the first round."
        )
        return [
            *steps,
            Step(rising, self.board.square(RISING)),
            Step(stepping, queue, "stepped"),
            Step(_("All set? Then play the round."), "commit", "committed"),
            Step(ending, board, width=WIDE),
        ]

    def build(self) -> Iterator[Widget]:
        for widget in super().build():
            if isinstance(widget, Button | Hotspot | CardSpot) and widget.key not in ALWAYS_USABLE:
                self._guide(widget)
            yield widget

    def _guide(self, widget: Button | Hotspot | CardSpot) -> None:
        press = widget.on_press

        def press_if_advised() -> None:
            if press and self.lesson and widget.key == self.advised:
                self.did(self.lesson.step.until or "")
                press()
            else:
                self.app.refuse(_("Follow the lesson for now, or skip it."))

        if press is not None:
            widget.on_press = press_if_advised

    def update(self, seconds: float) -> None:
        if self.lesson is None or not lesson_is_due(self._real):
            self._real.show()
            return
        super().update(seconds)
        if self.lesson.step.until == "stepped" and self.focus_preview.stepping:
            self.did("stepped")

    def draw_over(self, canvas: Canvas) -> None:
        cell = self.widgets.get(self.advised or "")
        if cell and cell.key.startswith("cell:"):
            canvas.box(cell.rect, theme.GLOW, alpha=0.5 + 0.5 * canvas.pulse(1), radius=10, width=6)
        super().draw_over(canvas)

    def on_action(self, action: Action) -> bool:
        """Nothing may put down what was picked up, or turn to another hero."""
        if action in (Action.BACK, Action.SWAP, Action.PARTY):
            return False
        return super().on_action(action)

    def on_back(self) -> None:
        """There is no undoing, since the next advice builds on the last."""

    def pause(self) -> None:
        """The menu saves and leaves the real game."""
        self._real.navigator.open_pause_menu(self._real)
