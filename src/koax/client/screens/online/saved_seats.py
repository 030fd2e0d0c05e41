"""Stores the online menu's settings, and the tokens for rejoining rooms."""

import time
from typing import Self

from msgspec import Struct, field

from koax.net.address import DEFAULT_PORT
from koax.storage.store import Store

KEY = ("online", "")


class SavedSeat(Struct):
    """What is needed to rejoin a room, and to list it."""

    address: str
    room: str
    token: str
    hosted_here: bool
    seconds: float = 0
    players: tuple[str, ...] = ()
    fight: str | None = None
    started: bool = True
    kept_until: float | None = None
    """The Unix time at which the room expires, if nobody comes to it meanwhile."""

    @property
    def expired(self) -> bool:
        return self.kept_until is not None and self.kept_until < time.time()


class OnlineSettings(Struct):
    name: str = ""
    address: str = ""
    port: int = DEFAULT_PORT
    lets_others_in: bool = False
    seats: list[SavedSeat] = field(default_factory=list, name="tickets")
    """Every seat that the player holds, the last one used first."""
    first_release_seat: SavedSeat | None = field(default=None, name="ticket")
    """Where the first release stored its only seat. It is read into `seats`."""

    @classmethod
    def of(cls, store: Store) -> Self:
        settings = store.database.read(*KEY, cls) or cls()
        if settings.first_release_seat:
            settings.remember(settings.first_release_seat)
            settings.first_release_seat = None
        return settings

    def listed_seats(self) -> list[SavedSeat]:
        return sorted(self.seats, key=lambda each: each.expired)

    def seat_in(self, room: str) -> SavedSeat | None:
        """Matched by room code alone, since a host's address may change."""
        return next((each for each in self.seats if each.room == room), None)

    def remember(self, seat: SavedSeat) -> None:
        self.forget(seat)
        self.seats.insert(0, seat)

    def forget(self, seat: SavedSeat) -> None:
        self.seats = [each for each in self.seats if each.token != seat.token]

    def save(self, store: Store) -> None:
        """Write it to the store. The same commit writes the profile."""
        store.commit({KEY: self})
