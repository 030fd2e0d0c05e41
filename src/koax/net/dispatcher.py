"""A server apart from its transport: it reads messages, keeps the limits and finds the rooms."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from koax.core.journey.content import Content
from koax.core.messages import Rejected
from koax.net import protocol as wire
from koax.net.address import tidy_code
from koax.net.limits import Allowance, Limits
from koax.net.open_rooms import OpenRooms
from koax.net.protocol import NetReason
from koax.net.room import Room
from koax.net.room_store import CannotResume, RoomStore
from koax.net.seats import Peer, turn_away
from koax.net.shared_game import TICK_SECONDS

log = logging.getLogger(__name__)

SWEEP_EVERY = 1.0
COSTS: dict[type, int] = {wire.Resync: 30, wire.Plan: 4, wire.Start: 4}
"""What a message takes from the allowance beyond its own 1, for the work that it makes."""


@dataclass
class Visitor:
    address: str
    arrived_at: float
    allowance: Allowance
    room: Room | None = None


class Dispatcher:
    def __init__(
        self, content: Content, room_store: RoomStore, limits: Limits, clock: Callable[[], float]
    ) -> None:
        self._content, self._room_store, self._limits, self._clock = (
            content,
            room_store,
            limits,
            clock,
        )
        self._swept_at = clock()
        self.rooms = OpenRooms(content, room_store, limits)
        self.on_tick: Callable[[float], object] | None = None
        """Told how many seconds late each tick of a Hunt went out."""
        self._visitors: dict[Peer, Visitor] = {}
        self._tries: dict[str, Allowance] = {}

    def connect(self, peer: Peer, address: str) -> None:
        limits, now = self._limits, self._clock()
        neighbours = sum(each.address == address for each in self._visitors.values())
        if len(self._visitors) >= limits.connections:
            turn_away(peer, NetReason.SERVER_FULL)
        elif neighbours >= limits.connections_an_address:
            turn_away(peer, NetReason.TOO_MANY_CONNECTIONS)
        else:
            allowance = Allowance(limits.message_burst, limits.messages_a_second, now)
            self._visitors[peer] = Visitor(address, now, allowance)

    def disconnect(self, peer: Peer) -> None:
        visitor = self._visitors.pop(peer, None)
        if visitor and (room := visitor.room) and self.rooms.get(room.code) is room:
            with self._sheltering_others_from(room):
                room.part(peer, self._clock())

    def receive(self, peer: Peer, data: bytes | str) -> None:
        if (visitor := self._visitors.get(peer)) is None:
            return
        request, now = None, self._clock()
        try:
            request = self._read(visitor, data, now)
            if isinstance(request, wire.Ping):
                peer.send(wire.encode(request))
            elif room := visitor.room:
                with self._sheltering_others_from(room, Rejected):
                    room.handle(peer, request, now)
            else:
                self._greet(peer, visitor, request, now)
        except Rejected as refused:
            if visitor.room is None or (request is None and refused.reason is NetReason.TOO_FAST):
                mods = refused.mods if isinstance(refused, CannotResume) else ()
                turn_away(peer, refused.reason, mods)
                self.disconnect(peer)
            else:
                serial = request.serial if isinstance(request, wire.Act) else None
                peer.send(wire.encode(wire.Refused(refused.reason, serial)))

    def pulse(self) -> float:
        """Do whatever has come due, and return the seconds until more will have."""
        now = self._clock()
        if now - self._swept_at >= SWEEP_EVERY:
            self._sweep(now)
        soonest = now + TICK_SECONDS
        for room in list(self.rooms.values()):
            if (due := room.due) > soonest or room.asleep:
                continue
            if due <= now:
                ticking = room.table is not None and room.table.ticking
                with self._sheltering_others_from(room):
                    room.pulse(now)
                if ticking and self.on_tick:
                    self.on_tick(self._clock() - due)
            soonest = min(soonest, room.due)
        return max(0, soonest - self._clock())

    def close(self) -> None:
        for room in list(self.rooms.values()):
            with self._sheltering_others_from(room):
                if not room.asleep:
                    self._room_store.save(room)
                self._room_store.archive(room)
        self._visitors.clear()
        self._room_store.close()

    def _read(self, visitor: Visitor, data: bytes | str, now: float) -> wire.Request:
        if not visitor.allowance.spend(now):
            raise Rejected(NetReason.TOO_FAST)
        if len(data) > self._limits.message_bytes:
            raise Rejected(NetReason.TOO_LARGE)
        request = wire.read_request(data)
        if not visitor.allowance.spend(now, COSTS.get(type(request), 0)):
            raise Rejected(NetReason.TOO_FAST)
        return request

    def _greet(self, peer: Peer, visitor: Visitor, request: wire.Request, now: float) -> None:
        if not isinstance(request, wire.Greeting):
            raise Rejected(NetReason.OUT_OF_PLACE)
        ours, theirs = wire.build_of(self._content), request.build
        if (theirs.protocol, theirs.rules) != (ours.protocol, ours.rules):
            raise Rejected(NetReason.OTHER_VERSION)
        if theirs.content != ours.content:
            raise Rejected(NetReason.OTHER_CONTENT)
        if isinstance(request, wire.Open):
            room = self.rooms.open(visitor.address, now)
        else:
            room = self._find(visitor.address, request, now)
        visitor.room = room
        try:
            with self._sheltering_others_from(room, Rejected):
                if isinstance(request, wire.Return):
                    room.readmit(peer, request.token, now)
                elif isinstance(request, wire.Join) and request.watch:
                    room.admit_watcher(peer, request.name, now)
                else:
                    room.seat(peer, request.name, now)
        except Rejected:
            visitor.room = None
            raise

    def _find(self, address: str, request: wire.Join | wire.Return, now: float) -> Room:
        """Once the tries are spent, a right code gets the same answer as a wrong one.

        A right token is still let in, so that a guesser next door cannot lock a player out.
        """
        code, room, obstacle = tidy_code(request.room), None, None
        try:
            room = self.rooms.find(code, now)
        except CannotResume as refused:
            obstacle = refused
        if room and isinstance(request, wire.Return) and room.seat_of(request.token):
            return room
        fresh = Allowance(self._limits.wrong_tries, 1 / self._limits.wrong_try_forgiven, now)
        tries = self._tries.setdefault(address, fresh)
        if tries.left(now) < 1:
            raise Rejected(NetReason.TOO_MANY_TRIES)
        if obstacle:
            raise obstacle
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
        for peer, visitor in list(self._visitors.items()):
            if visitor.room is None and now - visitor.arrived_at >= limits.greeting_time:
                peer.close()
                del self._visitors[peer]
        for room in [each for each in self.rooms.values() if each.is_dead(now)]:
            self._retire(room)
        try:
            self.rooms.sweep(now)
        except Exception:
            log.exception("An expired room cannot be deleted")

    def _retire(self, room: Room) -> None:
        with self._sheltering_others_from(room):
            self.rooms.delete(room.code)
            for peer in room.peers:
                turn_away(peer, NetReason.ROOM_CLOSED)
            self._unload(room)

    def _unload(self, room: Room) -> None:
        self.rooms.unload(room.code)
        for peer in [peer for peer, visitor in self._visitors.items() if visitor.room is room]:
            peer.close()
            del self._visitors[peer]

    @contextmanager
    def _sheltering_others_from(self, room: Room, *but: type[Exception]) -> Iterator[None]:
        """A room that fails, or cannot be saved, goes back to its last save. Its players return."""
        try:
            yield
        except but:
            raise
        except Exception:
            log.exception("Room %s has failed, and goes back to its last save", room.code)
            self._unload(room)
