"""The commands and events of a Hunt, and its own reasons for refusing."""

from enum import StrEnum, auto

from koax.core.hunt.arena import Area
from koax.core.hunt.mechanic_definitions import DeedKind
from koax.core.messages import Command, Event


class HuntReason(StrEnum):
    TOO_SOON = auto()
    SWAP_NOT_READY = auto()
    DASH_NOT_READY = auto()
    NO_RESERVE = auto()
    NO_SUCH_DIRECTION = auto()


class Tick(Command, frozen=True):
    """Advance the clock by a twentieth of a second. Only seat 0 may."""


class Steer(Command, frozen=True):
    """Hold a direction until the next is given. Each part is -1, 0 or 1, and y grows downwards."""

    dx: int
    dy: int


class Aim(Command, frozen=True):
    """Pick the enemy that cards and strikes go for, or with None go back to the nearest."""

    target: int | None


class Strike(Command, frozen=True):
    """Attack with the weapon in hand."""


class Swap(Command, frozen=True):
    """Put the team's next living hero on the field."""


class SwapTo(Command, frozen=True):
    """Swap straight to one of the heroes in reserve, whoever is next."""

    fighter: int


class Dash(Command, frozen=True):
    """Leap the way that is held, or else away from the target, through bodies and attacks."""


class Dashed(Event, frozen=True):
    fighter: int


class Dodged(Event, frozen=True):
    """A dash has taken a hero through an attack."""

    fighter: int


class Relayed(Event, frozen=True):
    """A hero has set off a reaction on an aura that another hero left."""

    source: int
    target: int


class MechanicRaised(Event, frozen=True):
    beast: int
    mechanic: str
    until: int


class MechanicAdvanced(Event, frozen=True):
    """A hero's deed, such as "relay" or "fizzle", has moved the meter. It is full at 100."""

    source: int
    deed: DeedKind
    worth: int
    meter: int


class MechanicBroken(Event, frozen=True):
    beast: int
    mechanic: str
    source: int


class MechanicFailed(Event, frozen=True):
    """Its time ran out, and the beast's fury has grown to `fury`."""

    beast: int
    mechanic: str
    fury: int


class Swapped(Event, frozen=True):
    seat: int
    leaving: int
    entering: int
    forced: bool


class WeaponStruck(Event, frozen=True):
    fighter: int
    weapon: str
    target: int


class WindowOpened(Event, frozen=True):
    beast: int
    until: int


class WindowClosed(Event, frozen=True):
    beast: int


class Staggered(Event, frozen=True):
    beast: int
    source: int


class ThreatMarked(Event, frozen=True):
    """An enemy shows where its attack will land."""

    source: int
    card: str
    areas: tuple[Area, ...]
    lands_at: int


class ThreatLanded(Event, frozen=True):
    """The warning is over: the areas are struck, or missiles set off along them."""

    source: int
    card: str
    areas: tuple[Area, ...]
    as_missiles: bool


class Summoned(Event, frozen=True):
    fighter: int
    enemy: str


class BeastEnraged(Event, frozen=True):
    """A beast has gone on to a later phase, counted from 0."""

    beast: int
    phase: int
