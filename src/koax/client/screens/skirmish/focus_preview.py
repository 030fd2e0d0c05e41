"""What is in focus, and how the round would go if it were pressed."""

from typing import NamedTuple

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.cell_actions import Orders, Planner
from koax.client.screens.skirmish.inspector import about_offer, reading
from koax.client.screens.skirmish.preview_marks import signs
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.views.battle_view import BattleView
from koax.core.messages import Reason


class Focus(NamedTuple):
    key: str | None
    inviting: bool
    """Whether to show what a press on it would declare."""

    def number(self, *kinds: str) -> int | None:
        """The number in its key, if it is a widget of one of these kinds."""
        kind, _colon, number = (self.key or "").partition(":")
        return int(number) if kind in kinds else None


class Outlook:
    """It lasts as long as its planner, and follows the focus."""

    def __init__(self, planner: Planner, board: BoardView, view: BattleView, focus: Focus) -> None:
        self._planner, self._board, self._view = planner, board, view
        self._declared = RoundPreview(planner.skirmish)
        self._foresee(focus)
        while self._stages:
            self.follow(focus)

    def follow(self, focus: Focus) -> None:
        """The preview, its signs and its words are too much for one frame: each gets its own."""
        if focus != self._focus:
            self._foresee(focus)
        elif self._stages:
            self._stages.pop(0)()

    def _foresee(self, focus: Focus) -> None:
        self._focus, self._offer = focus, self._offer_of(focus)
        self._foreseen = (
            RoundPreview(self._planner.supposing(self._offer)) if self._offer else self._declared
        )
        self._stages = [self._look, self._read]

    def _offer_of(self, focus: Focus) -> Orders:
        cell = focus.number("cell")
        if cell is None or not focus.inviting:
            return ()
        there = self._planner.fighter_at(cell)
        orders = () if there and there.hero is not None else self._planner.orders_for(cell)
        return () if isinstance(orders, Reason) else orders

    def _look(self) -> None:
        self.pointed = self._focus.number("cell")
        there = None if self.pointed is None else self._planner.fighter_at(self.pointed)
        self.watched = (there or self._planner.hero).id
        portrayed = self._focus.number("queue", "hero")
        if portrayed is not None and portrayed in self._declared.deeds:
            self.watched = portrayed
        self.omens = self._foreseen
        self.signs = signs(self.omens, self._board, self.watched)

    def _read(self) -> None:
        self.heading = self._view[self.watched].name
        self.reading = [
            *about_offer(self._planner, self._offer, self.watched),
            *reading(self.omens, self._view, self.watched, self.pointed),
        ]
