"""Maps the Hunt's arena to the screen, and interpolates fighters between ticks."""

from koax.client.ui.toolkit import Point, Rect, Vector
from koax.core.hunt.arena import DEPTH, WIDTH, clamp_to_arena
from koax.core.hunt.hunt import Hunt

FLOOR = Rect(160, 182, 960, 428)
"""The paving of the arena backgrounds."""
WALL = Rect(160, 70, 960, 112)
HIGHEST_SIGN = 134
"""Any higher, a sign over a hero would lie under the panels at the top."""
FIELD = Rect(200, 205, 880, 330)
"""Where feet may stand, with room above for the tallest beast and below for the cards."""
ACROSS, DOWN = FIELD.w / WIDTH, FIELD.h / DEPTH

LEAP = 40
"""A longer step than this, on the stage, is a charge, a push or a correction: it is smoothed."""
LEFT_AFTER_A_SECOND = 1e-7


def on_stage(x: float, y: float) -> Point:
    return FIELD.x + x * ACROSS, FIELD.y + y * DOWN


def in_arena(point: Point) -> tuple[int, int]:
    return clamp_to_arena(round((point[0] - FIELD.x) / ACROSS), round((point[1] - FIELD.y) / DOWN))


class Motion:
    """Fighters are drawn between their places at the last two ticks."""

    def __init__(self) -> None:
        self.fraction = 1.0
        self._tick = 0
        self._steps: dict[int, tuple[Vector, Vector]] = {}
        self._lag: dict[int, Vector] = {}

    @property
    def now(self) -> float:
        """The moment on show, in ticks."""
        return self._tick - 1 + self.fraction

    def observe(self, hunt: Hunt) -> None:
        """Call this after every tick and every event. In between, it changes nothing."""
        ticked, self._tick = hunt.tick != self._tick, hunt.tick
        for fighter in hunt.fighters:
            place = Vector(*on_stage(fighter.x, fighter.y))
            before, latest = self._steps.get(fighter.id, (place, place))
            if latest.distance_to(place) > LEAP:
                self._lag[fighter.id] = Vector(*self.feet(fighter.id)) - place
                self._steps[fighter.id] = place, place
            elif ticked:
                self._steps[fighter.id] = latest, place
            elif shift := place - latest:  # A rollback has moved it, between two ticks.
                self._lag[fighter.id] = self._lag.get(fighter.id, Vector()) - shift
                self._steps[fighter.id] = before + shift, place
            else:
                self._steps[fighter.id] = before, place

    def hand_over(self, leaving: int, entering: int) -> None:
        """A hero who swaps in continues the other's movement."""
        self._steps[entering] = self._steps[leaving]
        self._lag[entering] = self._lag.get(leaving, Vector())

    def jolt(self, fighter: int, push: Vector) -> None:
        """Draw a fighter out of its place, to which it springs back."""
        self._lag[fighter] = self._lag.get(fighter, Vector()) + push

    def update(self, seconds: float, fraction: float) -> None:
        self.fraction, share = fraction, LEFT_AFTER_A_SECOND**seconds
        self._lag = {who: lag * share for who, lag in self._lag.items() if lag.length() > 0.5}

    def feet(self, fighter: int) -> Point:
        before, latest = self._steps[fighter]
        x, y = before.lerp(latest, self.fraction) + self._lag.get(fighter, (0, 0))
        return x, y

    def is_walking(self, fighter: int) -> bool:
        before, latest = self._steps[fighter]
        return before.distance_to(latest) > 1e-6
