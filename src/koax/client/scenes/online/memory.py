"""What the player's store keeps of online play from one window to the next."""

from typing import Self

from msgspec import Struct

from koax.net.address import DEFAULT_PORT
from koax.storage.store import Store

KEY = ("online", "")


class Ticket(Struct):
    """The way back to a seat."""

    address: str
    room: str
    token: str
    hosted_here: bool
    seconds: float = 0


class Memory(Struct):
    name: str = ""
    address: str = ""
    port: int = DEFAULT_PORT
    lets_others_in: bool = False
    ticket: Ticket | None = None

    @classmethod
    def of(cls, store: Store) -> Self:
        return store.database.read(*KEY, cls) or cls()

    def keep(self, store: Store) -> None:
        """The profile is written with it."""
        store.commit({KEY: self})
