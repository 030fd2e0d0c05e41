"""Stores the online menu's settings, and the tokens for rejoining rooms."""

import time
from typing import Self

from msgspec import Struct, field

from koax.net.address import DEFAULT_PORT
from koax.storage.store import Store

KEY = ("online", "")


class Ticket(Struct):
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
    def overdue(self) -> bool:
        return self.kept_until is not None and self.kept_until < time.time()


class Memory(Struct):
    name: str = ""
    address: str = ""
    port: int = DEFAULT_PORT
    lets_others_in: bool = False
    tickets: list[Ticket] = field(default_factory=list)
    """Every seat that the player holds, the last one used first."""
    ticket: Ticket | None = None
    """Where the first release stored its only seat. It is read into `tickets`."""

    @classmethod
    def of(cls, store: Store) -> Self:
        memory = store.database.read(*KEY, cls) or cls()
        if memory.ticket:
            memory.remember(memory.ticket)
            memory.ticket = None
        return memory

    def offered(self) -> list[Ticket]:
        return sorted(self.tickets, key=lambda each: each.overdue)

    def ticket_for(self, room: str) -> Ticket | None:
        """Matched by room code alone, since a host's address may change."""
        return next((each for each in self.tickets if each.room == room), None)

    def remember(self, ticket: Ticket) -> None:
        self.forget(ticket)
        self.tickets.insert(0, ticket)

    def forget(self, ticket: Ticket) -> None:
        self.tickets = [each for each in self.tickets if each.token != ticket.token]

    def keep(self, store: Store) -> None:
        """Write it to the store. The same commit writes the profile."""
        store.commit({KEY: self})
