"""Previews the round as it would go if the player pressed whatever has focus."""

from collections.abc import Callable
from typing import NamedTuple

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.cell_actions import Actions, CellActions
from koax.client.screens.skirmish.inspector import about_offer, paragraphs_about
from koax.client.screens.skirmish.preview_marks import marks
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.views.battle_view import BattleView
from koax.core.messages import Reason


class Focus(NamedTuple):
    key: str | None
    previews_click: bool
    """Whether to show what a press on it would declare."""

    def number(self, *kinds: str) -> int | None:
        """The number in its key, if it is a widget of one of these kinds."""
        kind, _colon, number = (self.key or "").partition(":")
        return int(number) if kind in kinds else None


class FocusPreview:
    """Made anew with each `CellActions`, and updated as the focus moves."""

    def __init__(
        self, cell_actions: CellActions, board: BoardView, view: BattleView, focus: Focus
    ) -> None:
        self._cell_actions, self._board, self._view = cell_actions, board, view
        self._stages: list[Callable[[], None]] = []
        self._declared = RoundPreview(cell_actions.skirmish)
        self._start(focus)
        while self._stages:
            self.follow(focus)

    def follow(self, focus: Focus) -> None:
        """Call each frame. The preview, its marks and its text take one each; then it searches."""
        if focus != self._focus:
            self._start(focus)
        elif self._stages:
            self._stages.pop(0)()
        elif self.preview.search_further():
            self._stages = [self._update_text]

    def _start(self, focus: Focus) -> None:
        self._focus, self._offer = focus, self._offer_of(focus)
        self._pending = (
            RoundPreview(self._cell_actions.with_declared(self._offer))
            if self._offer
            else self._declared
        )
        self._stages = [self._update_marks, self._update_text]

    def _offer_of(self, focus: Focus) -> Actions:
        cell = focus.number("cell")
        if cell is None or not focus.previews_click:
            return ()
        there = self._cell_actions.fighter_at(cell)
        actions = () if there and there.hero is not None else self._cell_actions.actions_for(cell)
        return () if isinstance(actions, Reason) else actions

    def _update_marks(self) -> None:
        self.pointed = self._focus.number("cell")
        there = None if self.pointed is None else self._cell_actions.fighter_at(self.pointed)
        self.watched = (there or self._cell_actions.hero).id
        portrayed = self._focus.number("queue", "hero")
        if portrayed is not None and portrayed in self._declared.actions:
            self.watched = portrayed
        self.preview = self._pending
        self.marks = marks(self.preview, self._board, self.watched)

    def _update_text(self) -> None:
        self.heading = self._view[self.watched].name
        self.paragraphs = [
            *about_offer(self._cell_actions, self._offer, self.watched),
            *paragraphs_about(self.preview, self._view, self.watched, self.pointed),
        ]
