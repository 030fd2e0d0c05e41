"""Previews the round as it would go if the player pressed whatever has focus."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.cell_actions import Actions, CellActions
from koax.client.screens.skirmish.inspector import InfoCard, card_for
from koax.client.screens.skirmish.picture import BoardPicture, picture_of_round, picture_of_turn
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.screens.skirmish.turn_rows import END, Fits, rows_of
from koax.client.views.battle_view import BattleView
from koax.core.messages import Reason
from koax.core.skirmish.actions import Ability
from koax.core.skirmish.preview import Step, steps
from koax.core.skirmish.skirmish import Skirmish


class Focus(NamedTuple):
    key: str | None
    previews_click: bool
    """Whether to show what a press on it would declare."""
    ability: Ability | None = None
    """That of the quick pick over the cell, if the mouse is on one."""

    def number(self, kind: str) -> int | None:
        """The number in its key, if it is a widget of this kind."""
        own_kind, _colon, number = (self.key or "").partition(":")
        return int(number) if own_kind == kind else None


class FocusPreview:
    """Made anew with each `CellActions`, and updated as the focus moves."""

    picture: BoardPicture
    card: InfoCard | None
    offer: Actions
    """What a press would declare. The picture and the rows include it."""
    watched: int | None
    """The fighter who is pointed at: on the board, on a panel or in the queue."""
    board_frame: object
    """It is the same as before in a frame with other work to do, which then reuses the board."""

    def __init__(
        self,
        cell_actions: CellActions,
        board: BoardView,
        view: BattleView,
        fits: Fits,
        focus: Focus,
    ) -> None:
        self._cell_actions, self._board, self._view = cell_actions, board, view
        self._fits = fits
        self._stages: list[Callable[[], None]] = []
        self._declared = RoundPreview(cell_actions.skirmish)
        self._start(focus)
        while self._stages:
            self.follow(focus)

    @property
    def stepping(self) -> bool:
        """Whether the board shows a single turn."""
        return self.picture.view is not self._view

    def follow(self, focus: Focus) -> None:
        """Call each frame. The preview takes one, its picture and text the next, and drawing the
        board a third. After that it searches.
        """
        if focus != self._focus:
            self._start(focus)
        elif self._stages:
            self._stages.pop(0)()
        else:
            self._let_board_be_drawn()
            if self.preview.search_further():
                self._stages = [self._update_picture_and_text, self._let_board_be_drawn]

    def _let_board_be_drawn(self) -> None:
        self.board_frame = object()

    def _update_picture_and_text(self) -> None:
        self._update_picture()
        self._update_text()

    def _start(self, focus: Focus) -> None:
        offer = self._offer_of(focus)
        trial = self._cell_actions.with_declared(offer) if offer else None
        self._focus, self._pending = (
            focus,
            (offer, RoundPreview(trial) if trial else self._declared),
        )
        self._stages = [self._update_picture_and_text, self._let_board_be_drawn]

    def _offer_of(self, focus: Focus) -> Actions:
        cell = focus.number("cell")
        if cell is None or not focus.previews_click or self._cell_actions.selects(cell):
            return ()
        actions = self._cell_actions.actions_for(cell, focus.ability)
        return () if isinstance(actions, Reason) else actions

    @cached_property
    def _turns(self) -> dict[int, tuple[Skirmish, Step]]:
        """Each turn of the declared round, with the state before it."""
        before, turns = self._declared.skirmish, {}
        for step in steps(before):
            turns[END if step.fighter is None else step.fighter] = before, step
            before = step.after
        return turns

    def _turn_of(self, fighter: int) -> tuple[Skirmish, Step]:
        """For one who never gets a turn, the one in which it dies, or else the round's end."""
        last = (each for each in self._turns.values() if not each[1].after.fighters[fighter].alive)
        return self._turns.get(fighter) or next(last, self._turns[END])

    def _update_picture(self) -> None:
        focus, board, view = self._focus, self._board, self._view
        self.offer, self.preview = self._pending
        self.pointed = focus.number("cell")
        there = None if self.pointed is None else self._cell_actions.fighter_at(self.pointed)
        self.watched = there.id if there else focus.number("hero")
        if self.watched not in self.preview.actions:
            self.watched = None
        if (turn := focus.number("queue")) is not None:
            before, step = self._turn_of(turn)
            self.watched = step.fighter
            self.picture = picture_of_turn(board, view, self.preview, before, step)
        else:
            detailed = {self._cell_actions.hero.id, self.watched}
            self.picture = picture_of_round(board, view, self.preview, detailed)

    def _update_text(self) -> None:
        self.rows = rows_of(self.preview, self._fits)
        # Keys and the pad rest on the present hero, where a card would only hide the queue.
        at_rest = self.pointed is not None and self.watched == self._cell_actions.hero.id
        watched = None if at_rest or self.stepping else self.watched
        self.card = card_for(self.preview, self._view, watched, self.pointed)
