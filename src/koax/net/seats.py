"""A player's seat in a room, its token, and its connection."""

from collections import deque
from hashlib import blake2b
from typing import Protocol

from msgspec import Struct, field

from koax.net.protocol import Act, Message, Refused, encode


class Peer(Protocol):
    """One client's connection. Neither method waits, and neither calls back at once."""

    def send(self, data: bytes) -> None: ...

    def close(self) -> None: ...


def refuse_and_close(peer: Peer, reason: str, mods: tuple[str, ...] = ()) -> None:
    peer.send(encode(Refused(reason, final=True, mods=mods)))
    peer.close()


def hash_token(token: str) -> str:
    """Only the hash is stored, so a copy of the database gives access to no seat."""
    return blake2b(token.encode(), digest_size=32).hexdigest()


class Seat(Struct, dict=True, eq=False):
    """The fields are saved. What `__post_init__` adds lasts only as long as the server."""

    name: str
    token_hash: str = field(name="sealed_token")
    heroes: tuple[str, ...]
    ready: bool = False
    serial: int = 0
    """The serial of the last command that was applied."""
    missed_changes: bool = False
    """Whether the game had to be fitted to new content, and the player has yet to be told."""

    def __post_init__(self) -> None:
        self.peer: Peer | None = None
        self.received_serial = self.serial
        self.seen_at = 0.0
        """When the player last did something, or left."""
        self.awaited_since: float | None = None
        self.stood_in_for = False
        self.asks_pause = False
        self.agrees = False
        self.queue: deque[Act] = deque()
        """The input queue: a Hunt's commands that wait for their tick."""

    def send(self, message: Message) -> None:
        if self.peer:
            self.peer.send(encode(message))
