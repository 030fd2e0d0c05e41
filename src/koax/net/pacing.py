"""How far ahead of the server a client plays a Hunt, so that its commands arrive just in time."""

from collections import deque

from koax.core.rules.units import TICKS_PER_SECOND

MARGIN = 1.5
"""Ticks of lead beyond the round trip."""
LONGEST_LEAD = 20
"""Past this many unconfirmed ticks, the picture waits for the server."""
STEERING = 0.05
MOST_STEERING = 0.25
"""The clock runs faster or slower by a share for each tick that it is out, up to this."""


class Pacer:
    def __init__(self) -> None:
        self._trips: deque[float] = deque([0.0], maxlen=8)
        self._confirmed, self._confirmed_at = 0, 0.0
        self._time: float | None = None
        """In ticks. None until the server's clock is seen to run."""
        self._read_at = 0.0

    @property
    def round_trip(self) -> float:
        """The worst of the last few, which covers the jitter."""
        return max(self._trips)

    def note_trip(self, seconds: float) -> None:
        self._trips.append(seconds)

    def stop(self, tick: int) -> None:
        self._confirmed, self._time = tick, None

    def tick(self, confirmed: int, now: float) -> int:
        """The tick to show. It does not go back, and catches up smoothly unless it is far out."""
        if confirmed != self._confirmed:
            self._confirmed, self._confirmed_at = confirmed, now
            if self._time is None:
                self._time, self._read_at = confirmed, now
        if self._time is None:
            return confirmed
        elapsed, self._read_at = (now - self._read_at) * TICKS_PER_SECOND, now
        lead = (now - self._confirmed_at + self.round_trip) * TICKS_PER_SECOND + MARGIN
        self._time += elapsed
        error = confirmed + lead - self._time
        self._time += elapsed * max(-MOST_STEERING, min(MOST_STEERING, error * STEERING))
        self._time = max(confirmed, min(self._time, confirmed + LONGEST_LEAD))
        return int(self._time)
