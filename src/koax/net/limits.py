"""A server's limits and timeouts, and the token bucket that limits rates."""

import sys
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

FEWEST_SEATS, MOST_SEATS = 2, 4
HEROES_A_SEAT = 2
MOST_TICKS_AHEAD = 40
"""How far from the server's tick, either way, a Hunt's command may be dated."""
MOST_SOCKETS = 500 if sys.platform == "win32" else 2000
"""Windows' `select` takes 512, and the listeners and the event loop need a few of those."""
DAY = 24 * 60 * 60


class Limits(Struct, frozen=True, kw_only=True):
    """Times are in seconds."""

    message_bytes: int = 4096
    messages_a_second: float = 40
    message_burst: int = 120
    backlog_bytes: int = 1_000_000
    """What may wait to be sent to one client, which is dropped beyond that."""
    sockets: int = MOST_SOCKETS
    """Of any kind: also those that are still shaking hands, or are being refused."""
    connections: int = min(1000, MOST_SOCKETS - 50)
    connections_an_address: int = 32
    greeting_time: float = 10

    rooms: int = 200
    rooms_an_address: int = 8
    """These two count rooms in use: lobbies, and games with a player in them."""
    stored_rooms: int = 10_000
    stored_rooms_an_address: int = 64
    counted_for: float = 7 * DAY
    """How long a room that is not in use counts against the address that opened it."""
    watchers: int = 8
    wrong_tries: int = 8
    wrong_try_forgiven: float = 15
    steps: int = 150_000
    """The most steps in one replay, so that it can be read. A longer game writes several."""
    replays: int = 1000

    empty_lobby: float = 10 * 60
    finished_room: float = 60 * 60
    empty_room: float = 365 * DAY
    unloaded_after: float = 10 * 60
    """How long an empty game stays in memory. After that it is read when somebody comes."""
    closed_codes: int = 100_000
    """How many expired rooms are remembered, to tell them from rooms that were never here."""

    away_in_lobby: float = 60
    away: float = 10
    away_in_hunt: float = 1
    idle: float = 90
    idle_in_hunt: float = 15
    longest_decision: float = 5 * 60
    bot_pace: float = 1.5
    """The pause between a stand-in bot's decisions, so that the players can follow them."""
    gathering: float = 20
    """How long a Hunt waits for windows that are still showing what came before it."""
    lead_in: float = 3
    """From then until its first tick: as long as the screen's countdown."""
    hunt_saved_every: float = 2

    def for_one_address(self) -> Self:
        """The same, but one address may use the whole server, as a proxy must."""
        return replace(
            self,
            connections_an_address=self.connections,
            rooms_an_address=self.rooms,
            stored_rooms_an_address=self.stored_rooms,
        )


class TokenBucket:
    """Allows `burst` at once, and refills at `rate` a second."""

    def __init__(self, burst: float, rate: float, now: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._counted = burst, now

    def left(self, now: float) -> float:
        self._left = min(self._burst, self._left + (now - self._counted) * self._rate)
        self._counted = now
        return self._left

    def spend(self, now: float, cost: float = 1) -> bool:
        if affordable := self.left(now) >= cost:
            self._left -= cost
        return affordable
