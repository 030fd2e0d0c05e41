"""Connects scenes to a game: it applies their commands and queues the events for them."""

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.navigation import Navigator
from koax.client.ui.scene_stack import SceneStack
from koax.core.game import Game
from koax.core.journey.story_definitions import BossMoment
from koax.core.messages import Command, Event, Rejected
from koax.core.party.battle import PartyBattle
from koax.core.rules.encounter import BattleSetup
from koax.core.setup import Setup
from koax.storage.profile_tracker import ProfileTracker
from koax.story.narrator import Narrator, Speech
from koax.text.refusals import refusal
from koax.text.translation import _


class Session:
    """Subclasses save the game, play a replay into it, or share it with a server.

    A scene animates only what `take_events` returns, so that it looks the same
    whether the command came from this player, from a replay or from a friend.
    """

    seat = 0
    watching = False
    """Whether this player is a spectator, who cannot send commands."""
    keeps_time = True
    """Whether this window ticks a Hunt that it plays. Online, the server does."""
    shared = False
    """Whether a server has the game, so that it goes on without this player."""
    is_trial = False
    """Whether it was set up on the command line, and so is neither saved nor counted."""
    home: HomeLike | None = None
    """Set in a local game, which has saves and a main menu to go back to."""
    narrator: Narrator | None = None
    """Set in a game that this player plays. Nobody speaks in a replay."""
    tracker: ProfileTracker | None = None
    """Set in a game that counts for the player's profile."""

    def __init__(self, app: SceneStack, game: Game, navigator: Navigator) -> None:
        self.app = app
        self.game = game
        self.navigator = navigator
        self.introduced: BattleSetup | None = None
        """The last fight whose boss has made its entrance."""
        self._pending_events: list[Event] = []
        self._pending_notifications: list[Event] = []

    @property
    def seconds(self) -> float:
        """The playing time, or 0 if nobody counts it."""
        return 0

    @property
    def ended_battle(self) -> PartyBattle | None:
        """The last fight's final state, if a rollback may have replaced the object on screen."""
        return None

    @property
    def awaited(self) -> list[str]:
        """The names of the other players that the game is waiting for."""
        return []

    def menu_note(self) -> str:
        """The pause menu's note on pausing and leaving an online game."""
        return ""

    def player_name(self, seat: int) -> str | None:
        return None

    def barred_from_leaving(self) -> str | None:
        """Why this player cannot leave Charon, if they cannot."""
        return self.barred()

    def barred(self, seat: int = 0) -> str | None:
        """Why this player cannot make a decision that belongs to a seat, if they cannot."""
        if self.watching:
            return _("You are only watching.")
        return None if seat == self.seat else _("Another player decides this.")

    def send(self, command: Command, *, quietly: bool = False) -> bool:
        """Give a command. If it is refused, say why, unless `quietly`."""
        if self.watching:
            return False
        try:
            self._pending_events += self.apply(command)
        except Rejected as refused:
            if not quietly:
                self.app.refuse(refusal(refused.reason))
            return False
        return True

    def apply(self, command: Command) -> list[Event]:
        return self.game.apply(command)

    def update(self, seconds: float) -> None:
        """Called once a frame by the scene on top."""

    def take_events(self) -> list[Event]:
        events, self._pending_events = self._pending_events, []
        self._pending_notifications += events
        return events

    def take_notifications(self) -> list[Event]:
        """The events not yet notified. They wait until a screen between fights is idle."""
        events, self._pending_notifications = self._pending_notifications, []
        return events

    @property
    def speaking(self) -> Narrator | None:
        """The narrator, unless the player has turned the remarks off."""
        return self.narrator if self.app.settings.remarks else None

    def say(self, moment: BossMoment, *, phase: int | None = None) -> Speech:
        """What the present fight's boss says, if anything. Each call uses a line up."""
        return self.speaking.boss_line(moment, phase) if self.speaking else ()

    def show(self) -> None:
        """Replace all scenes with the one for the game's current state."""
        self.app.reset(self.navigator.scene_for(self))

    def play_again(self, setup: Setup) -> None:
        """Start another game of this sort. Only a session with a `home` can."""
        assert self.home is not None
        self.home.start(setup)

    def leave(self) -> None:
        """Go to the main menu, or quit if there is none."""
        if self.home:
            self.home.show_menu()
        else:
            self.app.quit()
