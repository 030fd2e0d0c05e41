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
"""Each expired room is loaded to write its replay, so many at once would delay the others."""


class RoomCreation(NamedTuple):
    address: str
    at: float


class OpenRooms(Mapping[str, Room]):
    """The loaded rooms, by code. `find` loads any other from the `RoomStore`."""

    def __init__(self, content: Content, room_store: RoomStore, limits: Limits) -> None:
        self._content, self._room_store, self._limits = content, room_store, limits
        self._rooms: dict[str, Room] = {}
        self._creations: dict[str, RoomCreation] = {}
        self._failures: dict[str, tuple[str, ...]] = {}
        """Rooms that have just failed to load, with their missing mods, so a retry is cheap."""

    def __getitem__(self, code: str) -> Room:
        return self._rooms[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rooms)

    def __len__(self) -> int:
        return len(self._rooms)

    def open(self, address: str, now: float) -> Room:
        """A new room, or `Rejected`. No game is ever deleted to make way for it."""
        limits = self._limits
        own = {code for code, each in self._creations.items() if each.address == address}
        in_use = {code for code, room in self._rooms.items() if room.in_use}
        if len(own & in_use) >= limits.rooms_an_address:
            raise Rejected(NetReason.TOO_MANY_ROOMS)
        if len(own) >= limits.stored_rooms_an_address:
            raise Rejected(NetReason.TOO_MANY_ROOMS)
        if len(in_use) >= limits.rooms or self._room_store.count() >= limits.stored_rooms:
            raise Rejected(NetReason.SERVER_FULL)
        room = Room(new_code(), self._content, limits, self._room_store, now)
        self._rooms[room.code], self._creations[room.code] = room, RoomCreation(address, now)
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
        self._room_store.delete(code)
        self._creations.pop(code, None)
        self.unload(code)

    def sweep(self, now: float) -> None:
        """Unload games that have been empty for a while, and delete stored ones that are due."""
        limits, self._failures = self._limits, {}
        for code, room in list(self._rooms.items()):
            if room.shared_game and not room.peers and now - room.left_at >= limits.unloaded_after:
                self.unload(code)
        self._creations = {
            code: each
            for code, each in self._creations.items()
            if code in self._rooms or now - each.at < limits.counted_for
        }
        expired_codes = [
            code for code in self._room_store.expired_codes() if code not in self._rooms
        ]
        for code in expired_codes[:EXPIRED_AT_ONCE]:
            with suppress(CannotResume):
                self.find(code, now)
            self.delete(code)
