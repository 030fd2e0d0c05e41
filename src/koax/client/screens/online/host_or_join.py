"""The online menu: host a room, join one, or rejoin a saved seat."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.hosting import Hosting, Offer
from koax.client.screens.online.room_connection import Visit
from koax.client.screens.online.saved_seats import Memory, Ticket
from koax.client.screens.online.seat_list import SeatListScene, ticket_tip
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
from koax.net.address import Address, BadAddress, read_address, tidy_code
from koax.text.translation import _

HOST, JOIN = Rect(150, 190, 480, 404), Rect(650, 190, 480, 404)
BACK, LATEST_SEAT = Rect(150, 614, 200, 54), Rect(370, 614, 440, 54)
ALL_SEATS, BACK_ALONE = Rect(830, 614, 300, 54), Rect(400, 614, 480, 54)
LONGEST_ADDRESS, HIGHEST_PORT = 80, 65535
NOTE = theme.PROSE.but(size=17, color=theme.BONE)


def enter(home: HomeLike, address: Address, room: str, name: str | None, *, watch: bool) -> None:
    """Join `room`, or open a new one, for `koax join`. It asks for a name if there is none."""
    if content := home.content():
        entrance = EntranceScene(home, content, address, room, name)
        home.app.push(entrance)
        entrance.named(partial(entrance.join, watch=watch) if room else entrance.open_there)


class EntranceScene(Scene):
    background = "charon"
    aligned_background = True
    motes = theme.GOLD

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
        self._memory = memory = Memory.of(home.store)
        memory.address, memory.name = str(address or memory.address), name or memory.name
        self._room = room
        self._frog, self._wisp = Puppet("frog", 160), Puppet("bog_wisp", 90, facing=-1)
        self.first_focus = "return" if memory.tickets else "host" if memory.name else "name"

    def build(self) -> Iterator[Widget]:
        memory = self._memory
        yield Label(Rect(140, 40, 1000, 64), _("Cross with friends"), theme.TITLE)
        yield TextField(
            "name",
            Rect(400, 120, 480, 50),
            _("Your name"),
            memory.name,
            partial(setattr, memory, "name"),
            placeholder=_("What friends call you"),
            max_length=wire.LONGEST_NAME,
        )
        yield from self._build_host(HOST.x + 30, HOST.w - 60)
        yield from self._build_join(JOIN.x + 30, JOIN.w - 60)
        tickets = memory.offered()
        yield Button("back", BACK if tickets else BACK_ALONE, _("Back"), self.close)
        if tickets:
            words = _("Your seat in {room}").format(room=tickets[0].room)
            back = partial(self._go_back, tickets[0])
            yield Button(
                "return", LATEST_SEAT, words, back, icon="play", tip=ticket_tip(tickets[0])
            )
            words = _("All your seats ({count})").format(count=len(tickets))
            yield Button("seats", ALL_SEATS, words, self._list_seats, icon="party")

    def _build_host(self, x: float, width: float) -> Iterator[Widget]:
        memory = self._memory
        yield Panel(HOST, _("Host"))
        yield Toggle(
            "others",
            Rect(x, 270, width, 48),
            _("Open to my network"),
            memory.lets_others_in,
            partial(setattr, memory, "lets_others_in"),
        )
        place = Rect(x, 326, width, 48)
        yield TextField("port", place, _("Port"), str(memory.port), self._set_port, max_length=5)
        note = (
            _(
                "Friends on your network can join. From further away they need a VPN, or this "
                "port forwarded by your router. Nothing is encrypted."
            )
            if memory.lets_others_in
            else _("Only windows on this computer can join. Open it to let your friends in.")
        )
        yield Label(Rect(x, 388, width, 116), note, NOTE)
        host = partial(self.named, self._host)
        yield Button("host", Rect(x, 514, width, 54), _("Host a room"), host, icon="charon")

    def _build_join(self, x: float, width: float) -> Iterator[Widget]:
        address = self._memory.address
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
            go = partial(self.named, partial(self.join, watch=key == "watch"))
            yield Button(key, cell, words, go, icon=icon, disabled=no_room)
        yield Label(Rect(x, 456, width, 50), _("Or, if the server has no room yet:"), theme.FLAVOR)
        found, words = partial(self.named, self.open_there), _("Open a room there")
        yield Button("open", Rect(x, 514, width, 54), words, found, icon="lily", disabled=nowhere)

    def _set_port(self, typed: str) -> None:
        if typed.isdecimal() and int(typed) <= HIGHEST_PORT:
            self._memory.port = int(typed)
        else:
            self.app.toast(_("A port is a number up to {most}.").format(most=HIGHEST_PORT))

    def _set_room(self, typed: str) -> None:
        self._room = tidy_code(typed)

    def _set_address(self, typed: str) -> None:
        """An address that includes a room code fills in that field too."""
        try:
            address, room = read_address(typed)
            self._memory.address, self._room = str(address), room or self._room
        except BadAddress as error:
            self.app.toast(str(error))

    # Connecting

    def named(self, then: Callable[[], object]) -> None:
        def take(name: str) -> None:
            self._memory.name = name
            if name:
                then()

        if self._memory.name:
            then()
        else:
            self.app.ask_text(_("Your name"), "", take, wire.LONGEST_NAME)

    def join(self, *, watch: bool) -> None:
        memory = self._memory
        address = read_address(memory.address)[0]
        ticket = None if watch else memory.ticket_for(self._room)
        if ticket is None:
            self._visit(address, wire.Join(self._build, memory.name, self._room, watch))
        elif ticket.address == memory.address:
            self._go_back(ticket)
        else:
            self._visit(address, wire.Return(self._build, ticket.room, ticket.token))

    def open_there(self) -> None:
        memory = self._memory
        self._visit(read_address(memory.address)[0], wire.Open(self._build, memory.name))

    def _list_seats(self) -> None:
        self.app.push(SeatListScene(self._home, self._content, self._memory, self._go_back))

    def _host(self) -> None:
        self._visit(self._serve(self._memory.port), wire.Open(self._build, self._memory.name))

    def _go_back(self, ticket: Ticket) -> None:
        """Rejoin a seat. A room hosted here is served on its former port, if that is free."""
        address = read_address(ticket.address)[0]
        server = self._serve(address.port, self._memory.port) if ticket.hosted_here else address
        self._visit(server, wire.Return(self._build, ticket.room, ticket.token))

    def _serve(self, *ports: int) -> Hosting:
        home, offer = self._home, Offer(self._content, ports, self._memory.lets_others_in)
        if home.hosting and not home.hosting.satisfies(offer):
            home.hosting.close()
            home.hosting = None
        home.hosting = home.hosting or Hosting(offer)
        return home.hosting

    def _visit(self, server: Address | Hosting, greeting: wire.Greeting) -> None:
        self._memory.keep(self._home.store)
        Visit(self._home, self._content, self._memory, server, greeting).begin()

    def on_back(self) -> None:
        self.close()

    def update(self, seconds: float) -> None:
        self._frog.update(seconds)
        self._wisp.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._frog.draw(canvas, (74, 560))
        self._wisp.draw(canvas, (1204, 560 + 16 * canvas.pulse(3)), shadow=False)
