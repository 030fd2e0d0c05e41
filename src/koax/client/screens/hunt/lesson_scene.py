"""The lesson before a player's first Hunt: a tame beast, in a game of its own."""

from collections.abc import Iterator

from koax.client.screens.common.practice_lesson import practice_game, practice_is_due
from koax.client.screens.common.session import Session
from koax.client.screens.hunt.arena import ACROSS, DOWN, on_stage
from koax.client.screens.hunt.clock import WAITS_FOR_KEYS
from koax.client.screens.hunt.lesson import LESSON, POOL, completed_steps, steps
from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.hunt.speed import FULL_SPEED, ask_speed
from koax.client.ui.toolkit import Hotspot, Widget, around
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Event

ENCOUNTER = "first_hunt"


def hunt_lesson_is_due(session: Session) -> bool:
    return practice_is_due(session, LESSON, Hunt)


def practice() -> Game:
    return practice_game(LESSON, ENCOUNTER)


class HuntLessonScene(HuntScene):
    """Time passes only on a key press. When the lesson ends, the real fight is shown."""

    def __init__(self, real: Session) -> None:
        super().__init__(Session(real.app, practice(), real.navigator))
        self._real = real

    @property
    def speed(self) -> int:
        return WAITS_FOR_KEYS

    @property
    def has_speed_button(self) -> bool:
        return False

    def enter(self) -> None:
        self.teach(LESSON, steps(self.app))

    def update(self, seconds: float) -> None:
        if self.lesson and not self.fits():  # Either side has fallen, so no step can be done.
            self.lesson.skip()
        if self.lesson is None or not hunt_lesson_is_due(self._real):
            self._real.show()
            if self.lesson is None and self.app.settings.hunt_speed == FULL_SPEED:
                ask_speed(self.app)
            return
        super().update(seconds)
        if self.battle.threats and (team := self.team) and (team.dx or team.dy):
            self._did("ran")  # Not before the first mark, of which the next step speaks.

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        if self.lesson and self.lesson.step.at == POOL and self.battle.hazards:
            area = self.battle.hazards[0].area
            size = 2 * area.radius * ACROSS, 2 * area.radius * DOWN
            yield Hotspot(POOL, around(on_stage(area.x, area.y), *size), ring=None)

    def show(self, events: list[Event]) -> None:
        super().show(events)
        for deed in completed_steps(self.battle.teams[0], events):
            self._did(deed)

    def _did(self, deed: str) -> None:
        """The player may act in any order, so only the step that is shown can be completed."""
        if self.lesson and self.lesson.step.until == deed:
            self.did(deed)
            self.refresh()

    def pause(self) -> None:
        """The menu saves and leaves the real game."""
        self._real.navigator.open_pause_menu(self._real)
