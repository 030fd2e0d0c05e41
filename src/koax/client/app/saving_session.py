"""The session of a local game: it timestamps, records and autosaves every command."""

from datetime import datetime
from time import monotonic

from msgspec.structs import replace

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.session import Session
from koax.client.views.achievements import toast_achievement
from koax.core.journey.commands import KeepSkill, Restart
from koax.core.messages import Command, Event
from koax.core.setup import Setup
from koax.storage.playthrough import Playthrough
from koax.story.narrator import Narrator
from koax.text.translation import _

LONGEST_FRAME = 0.5
"""A longer gap was spent in a menu, or away, and is not playing time."""


class SavingSession(Session):
    home: HomeLike
    narrator: Narrator

    def __init__(self, home: HomeLike, playthrough: Playthrough, then: Setup | None = None) -> None:
        """`then` is the journey for which this game is the practice."""
        super().__init__(home.app, playthrough.game, home.navigator)
        self.home, self.playthrough = home, playthrough
        self.narrator = home.store.narrator_for(self.game)
        self.tracker = playthrough.tracker
        self._then = then
        self._last_frame = monotonic()

    @property
    def seconds(self) -> float:
        return self.playthrough.seconds

    def apply(self, command: Command) -> list[Event]:
        if isinstance(command, KeepSkill | Restart):
            command = replace(command, at=datetime.now())
        battle = self.game.battle
        events = self.playthrough.apply(command)
        self.narrator.follow(events, battle)
        return events

    def show(self) -> None:
        if self._then and self.game.over:
            self.home.start(self._then)
            self.app.toast(_("That was practice. The journey begins here."), icon="move")
        else:
            super().show()

    def update(self, seconds: float) -> None:
        # A scene's seconds follow the animation speed, so playing time has a clock of its own.
        before, self._last_frame = self._last_frame, monotonic()
        self.playthrough.pass_time(min(self._last_frame - before, LONGEST_FRAME))
        self.home.show_storage_warnings()
        for achievement in self.playthrough.take_notices():
            toast_achievement(self.app, achievement)
