"""The rooms that a server has in memory: opening, loading, unloading and expiring them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from koax.core.journey.content import Content
from koax.core.messages import Rejected
from koax.net.address import new_code
from koax.net.limits import Limits
from koax.net.protocol import NetReason
from koax.net.room import Room
from koax.net.room_store import CannotResume, RoomStore

EXPIRED_AT_ONCE = 2
"""Each is loaded for its replay, so a long backlog would hold up the rooms in play."""


class Founding(NamedTuple):
    address: str
    at: float


class OpenRooms(Mapping[str, Room]):
    """By code. Any other room of the vault is loaded when it is asked for with `find`."""

    def __init__(self, content: Content, room_store: RoomStore, limits: Limits) -> None:
        self._content, self._room_store, self._limits = content, room_store, limits
        self._rooms: dict[str, Room] = {}
        self._foundings: dict[str, Founding] = {}
        self._failures: dict[str, tuple[str, ...]] = {}
        """The mods lacked by rooms that have just failed to load, so that asking again is cheap."""

    def __getitem__(self, code: str) -> Room:
        return self._rooms[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rooms)

    def __len__(self) -> int:
        return len(self._rooms)

    def open(self, address: str, now: float) -> Room:
        """A new room, or `Rejected`. No game is ever deleted to make way for it."""
        limits = self._limits
        own = {code for code, each in self._foundings.items() if each.address == address}
        in_use = {code for code, room in self._rooms.items() if room.in_use}
        if len(own & in_use) >= limits.rooms_an_address:
            raise Rejected(NetReason.TOO_MANY_ROOMS)
        if len(own) >= limits.stored_rooms_an_address:
            raise Rejected(NetReason.TOO_MANY_ROOMS)
        if len(in_use) >= limits.rooms or self._room_store.count() >= limits.stored_rooms:
            raise Rejected(NetReason.SERVER_FULL)
        room = Room(new_code(), self._content, limits, self._room_store, now)
        self._rooms[room.code], self._foundings[room.code] = room, Founding(address, now)
        return room

    def find(self, code: str, now: float) -> Room | None:
        """Raises `CannotResume`."""
        if code in self._failures:
            raise CannotResume(self._failures[code])
        try:
            if code not in self._rooms and (room := self._room_store.load(code, now)):
                self._rooms[code] = room
        except CannotResume as refused:
            self._failures[code] = refused.mods
            raise
        return self._rooms.get(code)

    def unload(self, code: str) -> None:
        self._rooms.pop(code, None)
        self._room_store.unload(code)

    def delete(self, code: str) -> None:
        if room := self._rooms.get(code):
            self._room_store.archive(room)
        self._room_store.forget(code)
        self._foundings.pop(code, None)
        self.unload(code)

    def sweep(self, now: float) -> None:
        """Unload games that have been empty for a while, and delete stored ones that are due."""
        limits, self._failures = self._limits, {}
        for code, room in list(self._rooms.items()):
            if room.table and not room.peers and now - room.left_at >= limits.unloaded_after:
                self.unload(code)
        self._foundings = {
            code: each
            for code, each in self._foundings.items()
            if code in self._rooms or now - each.at < limits.counted_for
        }
        overdue = [code for code in self._room_store.overdue() if code not in self._rooms]
        for code in overdue[:EXPIRED_AT_ONCE]:
            with suppress(CannotResume):
                self.find(code, now)
            self.delete(code)
