"""The base class of every screen that shows a running game."""

from collections.abc import Iterator

from koax.client.screens.common.session import Session
from koax.client.screens.common.wound_lesson import teach_wounds
from koax.client.ui.scene import Scene
from koax.client.ui.widgets import Widget
from koax.client.views.progress import progress_strip
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.journey.journey import Journey
from koax.core.messages import Command, Event
from koax.storage.progress import Progress


class GameScene(Scene):
    """Shows one phase or one fight. When the game moves on, the next scene replaces it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        self.session = session

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def content(self) -> Content:
        return self.game.content

    @property
    def journey(self) -> Journey:
        assert self.game.journey is not None
        return self.game.journey

    @property
    def is_idle(self) -> bool:
        """Whether it is on top, with no animation running."""
        return self.app.running and self is self.app.scene and not self.timeline.busy

    def build_progress(self) -> Iterator[Widget]:
        """For the end of a journey: what it has unlocked and what is near. A replay has none."""
        if tracker := self.session.tracker:
            progress = Progress(tracker.profile, self.content, self.app.settings.everything_open)
            yield from progress_strip(progress, tracker.key)

    def fits(self) -> bool:
        """Whether this is still the right scene for the game's current state."""
        raise NotImplementedError

    def show(self, events: list[Event]) -> None:
        """Queue animations for these events. The game's state already includes them."""

    def send(self, command: Command, *, quietly: bool = False) -> bool:
        accepted = self.session.send(command, quietly=quietly)
        self._catch_up()
        return accepted

    def update(self, seconds: float) -> None:
        self.session.update(seconds)
        self._catch_up()
        if self.is_idle and self.fits():
            teach_wounds(self, self.session)
        elif self.is_idle:
            self.session.show()

    def refresh(self) -> None:
        # During its closing animation, the phase that it builds from is already over.
        if self.fits():
            super().refresh()

    def _catch_up(self) -> None:
        if events := self.session.take_events():
            self.show(events)
            if not self.timeline.busy and not self.real_time:
                self.refresh()
