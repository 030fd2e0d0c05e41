"""Every bound that a server keeps, and the allowance by which it counts rates."""

from msgspec import Struct

FEWEST_SEATS, MOST_SEATS = 2, 4
HEROES_A_SEAT = 2
MOST_TICKS_AHEAD = 40
"""How far from the server's tick, either way, a Hunt's command may be dated."""


class Limits(Struct, frozen=True, kw_only=True):
    """Times are in seconds."""

    message_bytes: int = 4096
    messages_a_second: float = 40
    message_burst: int = 120
    backlog_bytes: int = 1_000_000
    """What may wait to be sent to one client, which is dropped beyond that."""
    connections: int = 1000
    connections_an_address: int = 32
    greeting_time: float = 10

    rooms: int = 200
    rooms_an_address: int = 8
    watchers: int = 8
    wrong_tries: int = 8
    wrong_try_forgiven: float = 15
    steps: int = 150_000
    """Of one room's recording, so that its replay stays small enough to be read."""
    replays: int = 1000

    empty_lobby: float = 10 * 60
    finished_room: float = 60 * 60
    empty_room: float = 7 * 24 * 60 * 60

    away_in_lobby: float = 60
    away: float = 10
    away_in_hunt: float = 1
    idle: float = 90
    idle_in_hunt: float = 15
    longest_decision: float = 5 * 60
    bot_pace: float = 1.5
    """Between a stand-in's decisions, so that the others can follow them."""
    gathering: float = 20
    """How long a Hunt waits for windows that are still showing what came before it."""
    lead_in: float = 1.5
    hunt_saved_every: float = 2


class Allowance:
    """A token bucket: `burst` at once, and `rate` more each second."""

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
