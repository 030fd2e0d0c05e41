"""Routes clients' messages to their rooms and enforces the limits. It knows no sockets."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from koax.core.journey.content import Content
from koax.core.messages import Rejected
from koax.net import protocol as wire
from koax.net.address import tidy_code
from koax.net.limits import Limits, TokenBucket
from koax.net.open_rooms import OpenRooms
from koax.net.protocol import NetReason
from koax.net.room import Room
from koax.net.room_store import CannotResume, RoomStore
from koax.net.seats import Peer, refuse_and_close
from koax.net.shared_game import TICK_SECONDS

log = logging.getLogger(__name__)

SWEEP_EVERY = 1.0
COSTS: dict[type, int] = {wire.Resync: 30, wire.Plan: 4, wire.Start: 4}
"""What an expensive message takes from the token bucket, beyond the 1 that every message does."""


@dataclass
class ConnectionState:
    address: str
    arrived_at: float
    bucket: TokenBucket
    room: Room | None = None


class Dispatcher:
    def __init__(
        self, content: Content, room_store: RoomStore, limits: Limits, clock: Callable[[], float]
    ) -> None:
        self._content, self._room_store = content, room_store
        self._limits, self._clock = limits, clock
        self._swept_at = clock()
        self.rooms = OpenRooms(content, room_store, limits)
        self.on_tick: Callable[[float], object] | None = None
        """Called with how many seconds late each tick of a Hunt was sent."""
        self._connections: dict[Peer, ConnectionState] = {}
        self._tries: dict[str, TokenBucket] = {}

    def connect(self, peer: Peer, address: str) -> None:
        limits, now = self._limits, self._clock()
        from_same_address = sum(each.address == address for each in self._connections.values())
        if len(self._connections) >= limits.connections:
            refuse_and_close(peer, NetReason.SERVER_FULL)
        elif from_same_address >= limits.connections_an_address:
            refuse_and_close(peer, NetReason.TOO_MANY_CONNECTIONS)
        else:
            bucket = TokenBucket(limits.message_burst, limits.messages_a_second, now)
            self._connections[peer] = ConnectionState(address, now, bucket)

    def disconnect(self, peer: Peer) -> None:
        connection = self._connections.pop(peer, None)
        if connection and (room := connection.room) and self.rooms.get(room.code) is room:
            with self._isolating_failures(room):
                room.disconnect(peer, self._clock())

    def receive(self, peer: Peer, data: bytes | str) -> None:
        if (connection := self._connections.get(peer)) is None:
            return
        request, now = None, self._clock()
        try:
            request = self._read(connection, data, now)
            if isinstance(request, wire.Ping):
                peer.send(wire.encode(request))
            elif room := connection.room:
                with self._isolating_failures(room, Rejected):
                    room.handle(peer, request, now)
            else:
                self._handle_greeting(peer, connection, request, now)
        except Rejected as refused:
            if connection.room is None or (
                request is None and refused.reason is NetReason.TOO_FAST
            ):
                mods = refused.mods if isinstance(refused, CannotResume) else ()
                refuse_and_close(peer, refused.reason, mods)
                self.disconnect(peer)
            else:
                serial = request.serial if isinstance(request, wire.Act) else None
                peer.send(wire.encode(wire.Refused(refused.reason, serial)))

    def poll(self) -> float:
        """Run the timers that are due, and return the seconds until the next is."""
        now = self._clock()
        if now - self._swept_at >= SWEEP_EVERY:
            self._sweep(now)
        soonest = now + TICK_SECONDS
        for room in list(self.rooms.values()):
            if (due := room.due) > soonest or room.has_no_players:
                continue
            if due <= now:
                ticking = room.shared_game is not None and room.shared_game.ticking
                with self._isolating_failures(room):
                    room.poll(now)
                if ticking and self.on_tick:
                    self.on_tick(self._clock() - due)
            soonest = min(soonest, room.due)
        return max(0, soonest - self._clock())

    def close(self) -> None:
        for room in list(self.rooms.values()):
            with self._isolating_failures(room):
                if not room.has_no_players:
                    self._room_store.save(room)
                self._room_store.archive(room)
        self._connections.clear()
        self._room_store.close()

    def _read(self, connection: ConnectionState, data: bytes | str, now: float) -> wire.Request:
        if not connection.bucket.spend(now):
            raise Rejected(NetReason.TOO_FAST)
        if len(data) > self._limits.message_bytes:
            raise Rejected(NetReason.TOO_LARGE)
        request = wire.read_request(data)
        if not connection.bucket.spend(now, COSTS.get(type(request), 0)):
            raise Rejected(NetReason.TOO_FAST)
        return request

    def _handle_greeting(
        self, peer: Peer, connection: ConnectionState, request: wire.Request, now: float
    ) -> None:
        if not isinstance(request, wire.Greeting):
            raise Rejected(NetReason.OUT_OF_PLACE)
        ours, theirs = wire.build_of(self._content), request.build
        if (theirs.protocol, theirs.rules) != (ours.protocol, ours.rules):
            raise Rejected(NetReason.OTHER_VERSION)
        if theirs.content != ours.content:
            raise Rejected(NetReason.OTHER_CONTENT)
        if isinstance(request, wire.Open):
            room = self.rooms.open(connection.address, now)
        else:
            room = self._find(connection.address, request, now)
        connection.room = room
        try:
            with self._isolating_failures(room, Rejected):
                if isinstance(request, wire.Return):
                    room.readmit(peer, request.token, now)
                elif isinstance(request, wire.Join) and request.watch:
                    room.admit_watcher(peer, request.name, now)
                else:
                    room.seat(peer, request.name, now)
        except Rejected:
            connection.room = None
            raise

    def _find(self, address: str, request: wire.Join | wire.Return, now: float) -> Room:
        """Find a room, limiting wrong guesses. Past the limit, a right code is refused too.

        A right token is still accepted, so that a guesser at the same address cannot lock a player
        out.
        """
        code, room, load_error = tidy_code(request.room), None, None
        try:
            room = self.rooms.find(code, now)
        except CannotResume as refused:
            load_error = refused
        if room and isinstance(request, wire.Return) and room.seat_of(request.token):
            return room
        fresh = TokenBucket(self._limits.wrong_tries, 1 / self._limits.wrong_try_forgiven, now)
        tries = self._tries.setdefault(address, fresh)
        if tries.left(now) < 1:
            raise Rejected(NetReason.TOO_MANY_TRIES)
        if load_error:
            raise load_error
        if room and isinstance(request, wire.Join):
            return room
        tries.spend(now)
        if room:
            raise Rejected(NetReason.BAD_TOKEN)
        closed = self._room_store.has_closed(code)
        raise Rejected(NetReason.ROOM_CLOSED if closed else NetReason.NO_SUCH_ROOM)

    def _sweep(self, now: float) -> None:
        limits, self._swept_at = self._limits, now
        self._tries = {
            address: tries
            for address, tries in self._tries.items()
            if tries.left(now) < limits.wrong_tries
        }
        for peer, connection in list(self._connections.items()):
            if connection.room is None and now - connection.arrived_at >= limits.greeting_time:
                peer.close()
                del self._connections[peer]
        for room in [each for each in self.rooms.values() if each.has_expired(now)]:
            self._expire(room)
        try:
            self.rooms.sweep(now)
        except Exception:
            log.exception("An expired room cannot be deleted")

    def _expire(self, room: Room) -> None:
        with self._isolating_failures(room):
            self.rooms.delete(room.code)
            for peer in room.peers:
                refuse_and_close(peer, NetReason.ROOM_CLOSED)
            self._unload(room)

    def _unload(self, room: Room) -> None:
        self.rooms.unload(room.code)
        for peer in [
            peer for peer, connection in self._connections.items() if connection.room is room
        ]:
            peer.close()
            del self._connections[peer]

    @contextmanager
    def _isolating_failures(self, room: Room, *reraised: type[Exception]) -> Iterator[None]:
        """If a room raises an error, unload it. Its players reconnect to its last save."""
        try:
            yield
        except reraised:
            raise
        except Exception:
            log.exception("Room %s has failed, and goes back to its last save", room.code)
            self._unload(room)
