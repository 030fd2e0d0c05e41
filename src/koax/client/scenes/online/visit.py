"""A stay in one room. It keeps the connection going under whichever scene is on top."""

from functools import partial

from koax.client.home import Home
from koax.client.kit import Canvas
from koax.client.router import route
from koax.client.scenes.online.lobby import LobbyScene
from koax.client.scenes.online.memory import Memory, Ticket
from koax.client.scenes.online.ribbon import draw_ribbons
from koax.client.scenes.online.session import OnlineSession
from koax.core.catalogue import Content
from koax.net import protocol as wire
from koax.net.address import Address
from koax.net.background import background_loop
from koax.net.client import Client
from koax.net.connection import Connection
from koax.net.protocol import NetReason
from koax.text.online import server_refusal
from koax.text.translation import _

SEAT_IS_GONE = (
    NetReason.NO_SUCH_ROOM,
    NetReason.BAD_TOKEN,
    NetReason.DISMISSED,
    NetReason.ROOM_CLOSED,
)


class Visit:
    def __init__(
        self,
        home: Home,
        content: Content,
        memory: Memory,
        address: Address,
        greeting: wire.Greeting,
    ) -> None:
        self._home, self._app, self._memory, self._address = home, home.app, memory, address
        self.client = Client(content, partial(Connection, address, background_loop()), greeting)
        self.session: OnlineSession | None = None
        self._ticket = memory.ticket if isinstance(greeting, wire.Return) else None
        hosting = home.hosting
        self._hosting = hosting if hosting and hosting.address == address else None
        self._lobby = LobbyScene(
            self._app, content, self.client, address, self._hosting, self._leave_lobby
        )
        self._was_in_lobby = False

    def begin(self) -> None:
        self._app.companion = self
        self._app.push(self._lobby)

    def update(self, seconds: float) -> None:
        client = self.client
        if self.session:
            self.session.pump(seconds)
        else:
            client.update(hold=True)
            self._wait_in_lobby()
        if client.token and self._ticket is None:
            hosted = self._hosting is not None
            self._ticket = Ticket(str(self._address), client.room, client.token, hosted)
            self._memory.ticket = self._ticket
            self._keep()
        if client.ended:
            self._be_turned_away()

    def draw(self, canvas: Canvas) -> None:
        if self.session:
            draw_ribbons(canvas, self.session)

    def stir(self) -> None:
        if self.session:
            self.session.stir()

    def close(self) -> None:
        self._app.companion = None
        self.client.close()
        if self.session and self.session.game.over:
            self._give_up_ticket()
        self._keep()

    def _wait_in_lobby(self) -> None:
        client = self.client
        for reason in client.take_refusals():
            self._app.audio.play("refuse")
            self._app.toast(server_refusal(reason))
        self._was_in_lobby |= client.roster is not None and not client.roster.started
        if (prediction := client.prediction) is None:
            return
        self.session = OnlineSession(self._home, client, prediction, route, self._keep)
        self.session.played = self._ticket.seconds if self._ticket else 0
        if self._was_in_lobby and client.seat is not None and prediction.confirmed.journey:
            self._home.store.profile.lifetime.journeys += 1
        self.session.show()

    def _leave_lobby(self) -> None:
        if self.client.connected and self.client.seat is not None:
            self.client.send(wire.Quit())
            self._give_up_ticket()
        self.close()
        self._lobby.close()

    def _be_turned_away(self) -> None:
        reason = self.client.turned_away
        if reason in SEAT_IS_GONE:
            self._give_up_ticket()
        if self.session:
            self._home.show_menu()
        else:
            self.close()
            self._lobby.close()
        if reason:
            self._app.notice(_("The server says no"), server_refusal(reason))
        else:
            words = _("Nobody answers at {address} ({cause}).")
            cause = (self.client.failure or "")[:200]
            self._app.notice(_("No connection"), words.format(address=self._address, cause=cause))

    def _give_up_ticket(self) -> None:
        if self._memory.ticket is self._ticket:
            self._memory.ticket = None

    def _keep(self) -> None:
        if self._ticket and self.session:
            self._ticket.seconds = self.session.played
        self._memory.keep(self._home.store)
