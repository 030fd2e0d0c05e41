"""Animates the events that change the ground, the announced waves and the side goal."""

from msgspec.structs import replace

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.ground import Ground
from koax.client.screens.skirmish.layout import GOAL
from koax.client.ui.toolkit import Icon, Scene, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.elements import drawn_as
from koax.client.views.event_feedback import Feedback
from koax.core.messages import Event
from koax.core.rules.cause import NEUTRAL
from koax.core.skirmish import events as told
from koax.core.skirmish.board import NO_CELLS
from koax.core.skirmish.skirmish import Skirmish
from koax.text.translation import _

PAUSES: dict[type[Event], float] = {
    told.GroundChanged: 0.3,
    told.GroundSurged: 0.3,
    told.WaveAnnounced: 0.4,
    told.RisingBlocked: 0.3,
    told.WavesCalledOff: 0.2,
    told.GoalAdvanced: 0,
    told.GoalEnded: 0.5,
}
MOST_BURSTS = 12
"""A mod's patch may be hundreds of cells."""


class GroundAnimator:
    def __init__(
        self, scene: Scene, board: BoardView, view: BattleView, feedback: Feedback
    ) -> None:
        self._scene, self._board, self._view, self._feedback = scene, board, view, feedback
        self.shown = Ground((), NO_CELLS, NO_CELLS, None)

    def animate(self, event: Event) -> bool:
        """Queue an event on the timeline, if it is one of these."""
        if type(event) in PAUSES:
            self._scene.timeline.call(lambda: self._show(event)).wait(PAUSES[type(event)])
        return type(event) in PAUSES

    def open_crate(self, cell: int) -> None:
        self.shown = self.shown._replace(searched=self.shown.searched | {cell})

    def rise(self, cells: tuple[int, ...]) -> None:
        """Fighters have appeared on these cells."""
        self.shown = self.shown._replace(risings=self.shown.risings.difference(cells))

    def _show(self, event: Event) -> None:
        shown, feedback = self.shown, self._feedback
        match event:
            case told.GroundChanged(cells, hazard):
                self.shown = shown.with_hazard(cells, hazard)
                self._burst(cells, self._element_of(hazard))
            case told.GroundSurged(cells, element):
                self._burst(cells, element)
            case told.WaveAnnounced(cells):
                self.shown = shown._replace(risings=shown.risings.union(cells))
                for cell in cells:
                    self._scene.effects.sparks(self._board.feet(cell), theme.GLOW, 14, 220)
                feedback.sound("rising")
            case told.RisingBlocked(cell=cell, fighter=fighter):
                self.rise((cell,))
                feedback.say(fighter, _("Blocked!"), theme.GLOW, 40)
                feedback.sound("collision")
            case told.WavesCalledOff():
                self._burst(tuple(shown.risings), NEUTRAL)
                self.shown = shown._replace(risings=NO_CELLS)
            case told.GoalAdvanced(progress=progress) if shown.goal:
                self.shown = shown._replace(goal=replace(shown.goal, progress=progress))
                self._scene.effects.sparks(GOAL.center, theme.GOLD, 12, 240)
            case told.GoalEnded(met=met) if shown.goal:
                self.shown = shown._replace(goal=replace(shown.goal, met=met))
                self._end_goal(met)

    def _element_of(self, hazard: str | None) -> str:
        """The element whose effect and sound suit new ground of this kind."""
        battle = self._view.battle
        assert isinstance(battle, Skirmish)
        if hazard is None:
            return NEUTRAL
        kinds = battle.hazard_kinds
        changes = (change for each in kinds.values() for change in each.changes)
        makers = (change.element for change in changes if change.into == hazard)
        return next(makers, kinds[hazard].element)

    def _burst(self, cells: tuple[int, ...], element: str) -> None:
        board, element = self._board, drawn_as(element)
        for cell in cells[:MOST_BURSTS]:
            self._scene.effects.burst(f"{element}_hit", board.centre(cell), board.side * 1.2, 0.4)
        self._feedback.sound(element)

    def _end_goal(self, met: bool) -> None:
        words, ink = (_("Goal met!"), theme.GOLD) if met else (_("Goal missed"), theme.MUTED)
        above = self._board.rect.centerx, self._board.rect.y + 120
        self._scene.effects.floating([Icon("goal"), " ", words], above, ink, 44)
        self._feedback.sound("clash_won" if met else "clash_lost")
