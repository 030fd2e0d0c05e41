"""The session of a player at their own machine: every step is dated, recorded and saved."""

from collections.abc import Callable
from datetime import datetime
from time import monotonic
from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.client.screens.common.session import Session
from koax.client.ui.scene import Scene
from koax.core.journey.commands import KeepSkill, Restart
from koax.core.messages import Command, Event
from koax.storage.playthrough import Playthrough

if TYPE_CHECKING:
    from koax.client.app.home import Home

LONGEST_FRAME = 0.5
"""A longer gap was spent in a menu, or away, and is not playing time."""


class SavingSession(Session):
    home: "Home"

    def __init__(
        self, home: "Home", playthrough: Playthrough, route: Callable[[Session], Scene]
    ) -> None:
        super().__init__(home.app, playthrough.game, route)
        self.home, self.playthrough = home, playthrough
        self._last_frame = monotonic()

    @property
    def seconds(self) -> float:
        return self.playthrough.seconds

    def apply(self, command: Command) -> list[Event]:
        if isinstance(command, KeepSkill | Restart):
            command = replace(command, at=datetime.now())
        return self.playthrough.apply(command)

    def update(self, seconds: float) -> None:
        # A scene's seconds follow the animation speed, so playing time has a clock of its own.
        before, self._last_frame = self._last_frame, monotonic()
        self.playthrough.pass_time(min(self._last_frame - before, LONGEST_FRAME))
        self.home.tell_trouble()
        for achievement in self.playthrough.take_notices():
            self.app.audio.play("level_up")
            self.app.toast(achievement, icon="trophy")
