"""A game on screen: scenes send commands through the session, and are told its events."""

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.navigation import Navigator
from koax.client.ui.scene_stack import SceneStack
from koax.core.game import Game
from koax.core.messages import Command, Event, Rejected
from koax.core.party.battle import PartyBattle
from koax.text.refusals import refusal
from koax.text.translation import _


class Session:
    """Subclasses save the game, play a replay into it, or share it with a server.

    A scene never animates what `send` returns. It waits to be told, so that it looks the same
    whether the command came from this player, from a replay or from a friend.
    """

    seat = 0
    watching = False
    """Whether commands come from elsewhere, and this player only looks on."""
    keeps_time = True
    """Whether this window ticks a Hunt that it plays. Online, the server does."""
    shared = False
    """Whether a server has the game, so that it goes on without this player."""
    home: HomeLike | None = None
    """The menu and the saves that it came from, if any."""

    def __init__(self, app: SceneStack, game: Game, navigator: Navigator) -> None:
        self.app = app
        self.game = game
        self.navigator = navigator
        self._untold: list[Event] = []
        self._news: list[Event] = []

    @property
    def seconds(self) -> float:
        """The playing time, or 0 if nobody counts it."""
        return 0

    @property
    def ended_battle(self) -> PartyBattle | None:
        """The last fight as it finished, if that is not the very object that was on show."""
        return None

    def menu_note(self) -> str:
        """What the menu says of pausing and leaving a shared game."""
        return ""

    def player_name(self, seat: int) -> str | None:
        return None

    def barred_from_leaving(self) -> str | None:
        """Why this player cannot walk on from Charon, if they cannot."""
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
            self._untold += self.apply(command)
        except Rejected as refused:
            if not quietly:
                self.app.audio.play("refuse")
                self.app.toast(refusal(refused.reason))
            return False
        return True

    def apply(self, command: Command) -> list[Event]:
        return self.game.apply(command)

    def update(self, seconds: float) -> None:
        """Called once a frame by the scene on top."""

    def take_events(self) -> list[Event]:
        events, self._untold = self._untold, []
        self._news += events
        return events

    def take_news(self) -> list[Event]:
        """The same events once more, for the next calm screen: news outlives its scene."""
        events, self._news = self._news, []
        return events

    def show(self) -> None:
        """Put up the scene for the game as it now stands."""
        self.app.reset(self.navigator.scene_for(self))

    def leave(self) -> None:
        """Go to the main menu. A game that came from none just closes."""
        if self.home:
            self.home.show_menu()
        else:
            self.app.quit()
