"""What every screen of a running game has in common."""

from koax.client.screens.common.session import Session
from koax.client.ui.scene import Scene
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.journey.journey import Journey
from koax.core.messages import Command, Event


class GameScene(Scene):
    """Shows one phase or one fight, and gives way when the game has left it."""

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

    def fits(self) -> bool:
        """Whether this is still the scene for the game as it stands."""
        raise NotImplementedError

    def show(self, events: list[Event]) -> None:
        """Animate what has happened, on the timeline. The game is already past it."""

    def send(self, command: Command, *, quietly: bool = False) -> bool:
        accepted = self.session.send(command, quietly=quietly)
        self._catch_up()
        return accepted

    def update(self, seconds: float) -> None:
        self.session.update(seconds)
        self._catch_up()
        if self is self.app.scene and not self.timeline.busy and not self.fits():
            self.session.show()

    def refresh(self) -> None:
        # While it animates its way out, the state that it would build from is gone.
        if self.fits():
            super().refresh()

    def _catch_up(self) -> None:
        if events := self.session.take_events():
            self.show(events)
            if not self.timeline.busy and not self.real_time:
                self.refresh()
