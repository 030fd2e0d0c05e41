"""Turns the seconds of frames into ticks. It knows nothing of drawing, or of the rules."""

from collections.abc import Iterator

from koax.core.rules.units import TICKS_PER_SECOND

WAITS_FOR_KEYS = 0
"""The speed at which time passes only when the player asks."""
TICKS_A_KEY = 10
ROUNDING = 1e-9
"""Three sixtieths of a second must make a tick, though as floats they fall short."""


class Clock:
    def __init__(self) -> None:
        self._owed = 0.0
        self._granted = 0
        self._frozen_for = 0.0
        self._followed, self._since, self._interval = 0, 0.0, 1 / TICKS_PER_SECOND

    @property
    def fraction(self) -> float:
        """How far the next tick has come, from 0 to 1."""
        return min(1, max(0, self._owed))

    @property
    def idle(self) -> bool:
        """Whether it is standing still until a key is pressed."""
        return self._owed >= 1

    def grant(self) -> None:
        """A key was pressed: if it waits for keys, let half a second pass."""
        self._granted = TICKS_A_KEY

    def halt(self) -> None:
        """Something has happened that a player who takes their time will want to answer."""
        self._granted = 0

    def freeze(self, seconds: float) -> None:
        """Hit-stop: stand still for an instant, which gives a blow its weight."""
        self._frozen_for = max(self._frozen_for, seconds)

    def due(self, seconds: float, speed: int, *, running: bool) -> Iterator[None]:
        """Yield once for each tick of a frame. `speed` is a percentage.

        If it waits for keys, time also passes while the hero is `running`.
        """
        frozen = min(seconds, self._frozen_for)
        self._frozen_for -= frozen
        self._owed += (seconds - frozen) * TICKS_PER_SECOND * (speed or 100) / 100
        while self._owed >= 1 - ROUNDING:
            if speed == WAITS_FOR_KEYS and not (running or self._granted):
                self._owed = 1
                return
            self._owed -= 1
            self._granted = max(0, self._granted - 1)
            yield

    def follow(self, seconds: float, tick: int) -> None:
        """Ticks come from elsewhere: expect the next one as soon as the last one came."""
        self._since += seconds
        if tick != self._followed:
            self._interval = min(max(self._since, ROUNDING), 4 / TICKS_PER_SECOND)
            self._followed, self._since = tick, 0
        self._owed = self._since / self._interval
