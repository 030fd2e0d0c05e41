"""The online menu: host a room, join one, or rejoin a saved seat."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from koax.client.platform.backend import installed
from koax.client.screens.common.home import HomeLike
from koax.client.screens.online.room_connection import RoomConnection
from koax.client.screens.online.saved_seats import OnlineSettings, SavedSeat
from koax.client.screens.online.seat_list import SeatListScene, seat_tip
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Label,
    Panel,
    Puppet,
    Rect,
    Scene,
    TextField,
    Toggle,
    Widget,
    row,
    theme,
)
from koax.core.journey.content import Content
from koax.net import protocol as wire
from koax.net.address import LOOPBACK, Address, BadAddress, read_address, tidy_code
from koax.text.translation import _
from koax.website.location import WEB_PORT

if TYPE_CHECKING:
    from koax.net.hosting import Hosting

HOST, JOIN = Rect(150, 190, 480, 404), Rect(650, 190, 480, 404)
BACK, LATEST_SEAT = Rect(150, 614, 200, 54), Rect(370, 614, 440, 54)
ALL_SEATS, BACK_ALONE = Rect(830, 614, 300, 54), Rect(400, 614, 480, 54)
LONGEST_ADDRESS, HIGHEST_PORT = 80, 65535
NOTE = theme.PROSE.but(size=17, color=theme.BONE)


def join_invitation(
    home: HomeLike, address: Address, room: str, name: str | None, *, watch: bool
) -> None:
    """Join `room`, or open a new one, for `koax join` or a link. It asks for a name if need be."""
    if content := home.content():
        menu = OnlineMenuScene(home, content, address, room, name)
        home.app.push(menu)
        menu.with_name(partial(menu.join, watch=watch) if room else menu.open_room)


def _server_of_this_page() -> Address | None:
    """In a browser: the server that the page came from, or beside `koax web`, the usual one."""
    with suppress(BadAddress):
        address = read_address(installed().page_address() or "")[0]
        is_koax_web = address.host in (LOOPBACK, "localhost") and address.port == WEB_PORT
        return Address(LOOPBACK) if is_koax_web else address
    return None


class OnlineMenuScene(Scene):
    background = "charon"
    aligned_background = True
    motes = theme.GOLD
    closes_on_back = True

    def __init__(
        self,
        home: HomeLike,
        content: Content,
        address: Address | None = None,
        room: str = "",
        name: str | None = None,
    ) -> None:
        super().__init__(home.app)
        self._home, self._content, self._build = home, content, wire.build_of(content)
        self._settings = settings = OnlineSettings.of(home.store)
        settings.address = str(address or settings.address or _server_of_this_page() or "")
        settings.name = name or settings.name
        self._cannot_host = (
            None if installed().can_host else _("A browser can join a room, but cannot host one.")
        )
        self._room = room
        self._frog, self._wisp = Puppet("frog", 160), Puppet("bog_wisp", 90, facing=-1)
        usual = "open" if self._cannot_host else "host"
        self.first_focus = "return" if settings.seats else usual if settings.name else "name"

    def build(self) -> Iterator[Widget]:
        settings = self._settings
        yield Label(Rect(140, 40, 1000, 64), _("Cross with friends"), theme.TITLE)
        yield TextField(
            "name",
            Rect(400, 120, 480, 50),
            _("Your name"),
            settings.name,
            partial(setattr, settings, "name"),
            placeholder=_("What friends call you"),
            max_length=wire.LONGEST_NAME,
        )
        yield from self._build_host(HOST.x + 30, HOST.w - 60)
        yield from self._build_join(JOIN.x + 30, JOIN.w - 60)
        seats = settings.listed_seats()
        yield Button("back", BACK if seats else BACK_ALONE, _("Back"), self.close)
        if seats:
            words = _("Your seat in {room}").format(room=seats[0].room)
            back = partial(self._rejoin, seats[0])
            yield Button("return", LATEST_SEAT, words, back, icon="play", tip=seat_tip(seats[0]))
            words = _("All your seats ({count})").format(count=len(seats))
            yield Button("seats", ALL_SEATS, words, self._list_seats, icon="party")

    def _build_host(self, x: float, width: float) -> Iterator[Widget]:
        settings = self._settings
        yield Panel(HOST, _("Host"))
        if self._cannot_host:
            instead = _(
                "Open a friend's invitation, or open a room on a server that is running. To host, "
                "use Koax on a computer."
            )
            yield Label(Rect(x, 270, width, 290), f"{self._cannot_host}\n\n{instead}", NOTE)
            return
        yield Toggle(
            "others",
            Rect(x, 270, width, 48),
            _("Open to my network"),
            settings.lets_others_in,
            partial(setattr, settings, "lets_others_in"),
        )
        place = Rect(x, 326, width, 48)
        yield TextField("port", place, _("Port"), str(settings.port), self._set_port, max_length=5)
        note = (
            _(
                "Friends on your network can join. From further away they need a VPN, or this "
                "port forwarded by your router. Nothing is encrypted."
            )
            if settings.lets_others_in
            else _("Only windows on this computer can join. Open it to let your friends in.")
        )
        yield Label(Rect(x, 388, width, 116), note, NOTE)
        host = partial(self.with_name, self._host)
        yield Button("host", Rect(x, 514, width, 54), _("Host a room"), host, icon="charon")

    def _build_join(self, x: float, width: float) -> Iterator[Widget]:
        address = self._settings.address
        yield Panel(JOIN, _("Join"))
        yield TextField(
            "address",
            Rect(x, 270, width, 48),
            "",
            address,
            self._set_address,
            placeholder=_("The server's address"),
            max_length=LONGEST_ADDRESS,
        )
        place, set_room = Rect(x, 326, width, 48), self._set_room
        yield TextField("room", place, _("Room code"), self._room, set_room, max_length=16)
        nowhere = None if address else _("Give the server's address first.")
        no_room = nowhere or (None if self._room else _("Give the room's code first."))
        join, watch = row(Rect(x, 392, width, 54), 2, 10)
        for key, cell, words, icon in (
            ("join", join, _("Join"), "party"),
            ("watch", watch, _("Watch"), "eye"),
        ):
            go = partial(self.with_name, partial(self.join, watch=key == "watch"))
            yield Button(key, cell, words, go, icon=icon, disabled=no_room)
        yield Label(Rect(x, 456, width, 50), _("Or, if the server has no room yet:"), theme.FLAVOR)
        found, words = partial(self.with_name, self.open_room), _("Open a room there")
        yield Button("open", Rect(x, 514, width, 54), words, found, icon="lily", disabled=nowhere)

    def _set_port(self, typed: str) -> None:
        if typed.isdecimal() and int(typed) <= HIGHEST_PORT:
            self._settings.port = int(typed)
        else:
            self.app.toast(_("A port is a number up to {most}.").format(most=HIGHEST_PORT))

    def _set_room(self, typed: str) -> None:
        self._room = tidy_code(typed)

    def _set_address(self, typed: str) -> None:
        """An address that includes a room code fills in that field too."""
        try:
            address, room = read_address(typed)
            self._settings.address, self._room = str(address), room or self._room
        except BadAddress as error:
            self.app.toast(str(error))

    # Connecting

    def with_name(self, then: Callable[[], object]) -> None:
        def take(name: str) -> None:
            self._settings.name = name
            if name:
                then()

        if self._settings.name:
            then()
        else:
            self.app.ask_text(_("Your name"), "", take, wire.LONGEST_NAME)

    def join(self, *, watch: bool) -> None:
        settings = self._settings
        address = read_address(settings.address)[0]
        saved_seat = None if watch else settings.seat_in(self._room)
        if saved_seat is None:
            self._connect(address, wire.Join(self._build, settings.name, self._room, watch))
        elif saved_seat.address == settings.address:
            self._rejoin(saved_seat)
        else:
            self._connect(address, wire.Return(self._build, saved_seat.room, saved_seat.token))

    def open_room(self) -> None:
        settings = self._settings
        self._connect(read_address(settings.address)[0], wire.Open(self._build, settings.name))

    def _list_seats(self) -> None:
        self.app.push(SeatListScene(self._home, self._content, self._settings, self._rejoin))

    def _host(self) -> None:
        self._connect(self._serve(self._settings.port), wire.Open(self._build, self._settings.name))

    def _rejoin(self, saved_seat: SavedSeat) -> None:
        """Rejoin a seat. A room hosted here is served on its former port, if that is free."""
        address = read_address(saved_seat.address)[0]
        server = (
            self._serve(address.port, self._settings.port)
            if saved_seat.hosted_here and not self._cannot_host
            else address
        )
        self._connect(server, wire.Return(self._build, saved_seat.room, saved_seat.token))

    def _serve(self, *ports: int) -> Hosting:
        # Imported late, since a platform that cannot host lacks what a server needs.
        from koax.net.hosting import Hosting, ServerConfig

        home, config = self._home, ServerConfig(self._content, ports, self._settings.lets_others_in)
        if home.hosting and not home.hosting.satisfies(config):
            home.hosting.close()
            home.hosting = None
        home.hosting = home.hosting or Hosting(config)
        return home.hosting

    def _connect(self, server: Address | Hosting, greeting: wire.Greeting) -> None:
        self._settings.save(self._home.store)
        RoomConnection(self._home, self._content, self._settings, server, greeting).begin()

    def update(self, seconds: float) -> None:
        self._frog.update(seconds)
        self._wisp.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._frog.draw(canvas, (74, 560))
        self._wisp.draw(canvas, (1204, 560 + 16 * canvas.pulse(3)), shadow=False)
