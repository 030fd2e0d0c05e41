"""Keeps the connection to one room running, whichever scene is on top."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from koax.client.platform.backend import installed
from koax.client.screens.common.home import HomeLike
from koax.client.screens.online.lobby import LobbyScene
from koax.client.screens.online.saved_seats import OnlineSettings, SavedSeat
from koax.client.screens.online.session import OnlineSession
from koax.client.screens.online.status_bar import draw_status_bar
from koax.client.ui.toolkit import Canvas
from koax.content.problems import printable
from koax.core.journey.content import Content
from koax.net import protocol as wire
from koax.net.address import Address
from koax.net.client import Client, Transport
from koax.net.protocol import NetReason
from koax.text.online import server_refusal
from koax.text.translation import _

if TYPE_CHECKING:
    from koax.net.hosting import Hosting

SEAT_IS_GONE = (
    NetReason.BAD_TOKEN,
    NetReason.DISMISSED,
    NetReason.SEAT_GIVEN_UP,
    NetReason.ROOM_CLOSED,
)
"""`NO_SUCH_ROOM` is not among them: it may come from another server at the same address."""
QUIT_TIMEOUT = 2
"""Seconds to wait for the server to confirm that a lobby's seat is given up."""


class RoomConnection:
    def __init__(
        self,
        home: HomeLike,
        content: Content,
        settings: OnlineSettings,
        server: Address | Hosting,
        greeting: wire.Greeting,
    ) -> None:
        self._home, self._app, self._settings = home, home.app, settings
        if home.hosting and home.hosting.listening and home.hosting.address == server:
            server = home.hosting
        self._server, self._hosting = server, None if isinstance(server, Address) else server
        self.client = Client(content, self._dial, greeting)
        self.session: OnlineSession | None = None
        self._seat = settings.seat_in(greeting.room) if isinstance(greeting, wire.Return) else None
        self._lobby = LobbyScene(
            self._app, home.progress(content), self.client, server, self._leave_lobby
        )
        self._was_in_lobby = False
        self._roster: wire.Roster | None = None
        self._leaving_for: float | None = None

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
        if client.connected and client.token:
            self._update_saved_seat()
        if self._leaving_for is not None:
            self._leaving_for += seconds
        if client.ended:
            self._handle_disconnect()
        elif (self._leaving_for or 0) >= QUIT_TIMEOUT:
            self._return_to_menu()

    def draw(self, canvas: Canvas) -> None:
        if self.session:
            draw_status_bar(canvas, self.session)

    def note_activity(self) -> None:
        if self.session:
            self.session.note_activity()

    def close(self) -> None:
        self._app.companion = None
        self.client.close()
        if self.session and self.session.game.over:
            self._forget_seat()
        self._save()

    def _dial(self) -> Transport:
        return self._hosting.dial() if self._hosting else installed().open_socket(str(self._server))

    def _wait_in_lobby(self) -> None:
        client = self.client
        for reason in client.take_refusals():
            self._app.refuse(server_refusal(reason))
        self._was_in_lobby |= client.roster is not None and not client.roster.started
        if (prediction := client.prediction) is None:
            return
        self._leaving_for = None  # The game began before the server saw the player leave.
        self.session = OnlineSession(self._home, client, prediction, self._save)
        self.session.played = self._seat.seconds if self._seat else 0
        self.session.show()
        self._save()
        if client.game_changed:
            words = _(
                "Koax or its mods have changed since you were last here. A fight that no longer "
                "fitted has begun again, and any skill that is gone has given its point back."
            )
            self._app.notice(_("The game has changed"), words)
        if self._hosting and not self._was_in_lobby:
            addresses = ", ".join(
                each.link(client.room) for each in self._hosting.public_addresses()
            )
            self._app.toast(_("Friends find this room at {address}.").format(address=addresses))

    def _leave_lobby(self) -> None:
        """The token is kept until the server confirms, since the game may have begun meanwhile."""
        seated = self.client.connected and self.client.seat is not None
        if seated and self._leaving_for is None:
            self.client.send(wire.Quit())
            self._leaving_for = 0
        else:
            self._return_to_menu()

    def _return_to_menu(self) -> None:
        self.close()
        self._lobby.close()

    def _handle_disconnect(self) -> None:
        reason = self.client.turned_away
        if reason in SEAT_IS_GONE:
            self._forget_seat()
        if self.session:
            self._home.show_menu()
        else:
            self._return_to_menu()
        if reason != NetReason.SEAT_GIVEN_UP:
            self._app.notice(*self._explanation(reason))

    def _explanation(self, reason: str | None) -> tuple[str, str]:
        if self._hosting and self._hosting.failure:
            return _("This computer cannot host"), self._hosting.failure
        if reason is None:
            words = _("Nobody answers at {address} ({cause}).")
            cause = (self.client.failure or "")[:200]
            return _("No connection"), words.format(address=self._address(), cause=cause)
        paragraphs = [server_refusal(reason)]
        if mods := printable(", ".join(self.client.missing_mods))[:200]:
            paragraphs.append(_("Switch on: {mods}").format(mods=mods))
        if self._seat in self._settings.seats:
            paragraphs.append(_("Your seat is still remembered."))
        return _("The server says no"), "\n\n".join(paragraphs)

    def _address(self) -> Address:
        return self._server if isinstance(self._server, Address) else self._server.address

    # The saved seat

    def _update_saved_seat(self) -> None:
        """Store the seat as soon as it is taken, and again when the game begins."""
        client, before, roster = self.client, self._roster, self.client.roster
        if self._seat is None:
            hosted = self._hosting is not None
            self._seat = SavedSeat(str(self._address()), client.room, client.token, hosted)
            self._settings.remember(self._seat)
            self._save()
        if roster is None:
            return
        saved_seat, self._roster = self._seat, roster
        saved_seat.kept_until = time.time() + roster.kept_for
        if before is None or before.started != roster.started:
            if self._hosting or not saved_seat.hosted_here:
                saved_seat.address = str(self._address())
            saved_seat.players = tuple(player.name for player in roster.players)
            saved_seat.fight, saved_seat.started = roster.plan.fight, roster.started
            self._settings.remember(saved_seat)
            self._save()

    def _forget_seat(self) -> None:
        if self._seat:
            self._settings.forget(self._seat)

    def _save(self) -> None:
        if self._seat and self.session:
            self._seat.seconds = self.session.played
        self._settings.save(self._home.store)
