"""The session of a trial: a game set up on the command line, which no save or record sees."""

import sys
from collections.abc import Callable
from datetime import datetime

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.session import Session
from koax.core.game import Game
from koax.core.messages import Command, Event
from koax.core.setup import Setup
from koax.storage.recorder import Recorder
from koax.storage.trial_replays import keep_trial_replay
from koax.story.memory import StoryMemory
from koax.story.narrator import Narrator
from koax.text.translation import _


class TrialSession(Session):
    is_trial = True
    narrator: Narrator

    def __init__(self, home: HomeLike, game: Game, start_trial: Callable[[Setup], None]) -> None:
        super().__init__(home.app, game, home.navigator)
        self.home, self._start_trial = home, start_trial
        # Bosses and heroes speak as if for the first time, and the profile hears none of it.
        self.narrator = Narrator(game, StoryMemory(), 1, lambda: None)
        self.recorder, self._started_at = Recorder(game), datetime.now()

    def apply(self, command: Command) -> list[Event]:
        battle = self.game.battle
        events = self.recorder.apply_or_restore(command)
        self.narrator.follow(events, battle)
        if battle and battle.won is not None:
            self.keep_replay()
        return events

    def play_again(self, setup: Setup) -> None:
        self._start_trial(setup)

    def keep_replay(self) -> None:
        replay = self.recorder.replay()
        try:
            if replay.summary.commands:
                keep_trial_replay(replay, self._started_at)
        except OSError as error:  # The window may be closing, and a trial has a terminal.
            message = _("The trial's replay could not be written ({cause}).")
            print(message.format(cause=error), file=sys.stderr)
