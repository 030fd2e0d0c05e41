"""Time sync: how far ahead of the server a client runs a Hunt, so its inputs arrive on time."""

from collections import deque

from koax.core.rules.units import TICKS_PER_SECOND

MARGIN = 1.5
"""Ticks of lead beyond the round trip."""
LONGEST_LEAD = 20
"""The prediction window: past this many unconfirmed ticks, the client waits for the server."""
DRIFT_CORRECTION = 0.05
MAX_DRIFT_CORRECTION = 0.25
"""The clock's speed changes by `DRIFT_CORRECTION` for each tick of error, up to this."""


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

    def add_round_trip(self, seconds: float) -> None:
        self._trips.append(seconds)

    def stop(self, tick: int) -> None:
        self._confirmed, self._time = tick, None

    def tick(self, confirmed: int, now: float) -> int:
        """The tick to predict up to. It never goes back, and corrects small errors gradually."""
        if confirmed != self._confirmed:
            if self._time is None:
                # A Hunt opens at its full lead, or the first second's inputs would all be late.
                # After a pause the same jump would be seen, so there the lead grows gradually.
                head_start = 0 if self._confirmed else self.round_trip * TICKS_PER_SECOND + MARGIN
                self._time, self._read_at = confirmed + head_start, now
            self._confirmed, self._confirmed_at = confirmed, now
        if self._time is None:
            return confirmed
        elapsed, self._read_at = (now - self._read_at) * TICKS_PER_SECOND, now
        lead = (now - self._confirmed_at + self.round_trip) * TICKS_PER_SECOND + MARGIN
        self._time += elapsed
        error = confirmed + lead - self._time
        self._time += elapsed * max(
            -MAX_DRIFT_CORRECTION, min(MAX_DRIFT_CORRECTION, error * DRIFT_CORRECTION)
        )
        self._time = max(confirmed, min(self._time, confirmed + LONGEST_LEAD))
        return int(self._time)
