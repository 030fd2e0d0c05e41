"""The events that any fight can emit. Fighters are named by id."""

from koax.core.messages import Event


class BattleStarted(Event, frozen=True):
    encounter: str


class BattlePaused(Event, frozen=True):
    pass


class BattleResumed(Event, frozen=True):
    pass


class BattleFinished(Event, frozen=True):
    won: bool


class RewardsGranted(Event, frozen=True):
    experience: int
    coins: int


class GameOver(Event, frozen=True):
    """Every hero is dead."""

    encounter: str


class CardPlayed(Event, frozen=True):
    fighter: int
    slot: int
    card: str
    ready_at: int


class Damaged(Event, frozen=True):
    """`amount` came off health and `absorbed` was stopped by a shield or a guard.

    `origin` is the id of the card, weapon, status, skill or reaction that did it, or `RIVER`.
    """

    source: int | None
    target: int
    amount: int
    absorbed: int
    health: int
    shield: int
    element: str
    origin: str


class Resisted(Event, frozen=True):
    """A hit did nothing, for the target is immune to its element or to blows so small."""

    target: int
    element: str
    source: int | None = None


class Healed(Event, frozen=True):
    target: int
    amount: int
    health: int


class Shielded(Event, frozen=True):
    target: int
    amount: int
    shield: int


class AuraChanged(Event, frozen=True):
    target: int
    aura: str | None
    until: int


class Reacted(Event, frozen=True):
    reaction: str
    source: int
    target: int


class StatusGained(Event, frozen=True):
    target: int
    status: str
    until: int
    stacks: int = 1
    """How many it has now."""


class StacksLost(Event, frozen=True):
    """Some stacks of a status are gone, and `stacks` are left."""

    target: int
    status: str
    stacks: int


class StatusEnded(Event, frozen=True):
    target: int
    status: str


class Stunned(Event, frozen=True):
    target: int
    until: int


class Recovered(Event, frozen=True):
    """A stun has ended."""

    target: int


class CooldownsChanged(Event, frozen=True):
    target: int
    ready_at: tuple[int, ...]


class ManaChanged(Event, frozen=True):
    target: int
    mana: int


class Looted(Event, frozen=True):
    fighter: int
    coins: int


class CardGrew(Event, frozen=True):
    """For the rest of the journey. `card` is an id without upgrades."""

    fighter: int
    card: str
    growth: int


class Triggered(Event, frozen=True):
    """A skill, piece, status, oath or a creature's own nature has gone off."""

    fighter: int
    power: str


class StoodAgain(Event, frozen=True):
    """A hero who took a wound is up again, free of aura and statuses."""

    fighter: int
    health: int


class PhaseBegan(Event, frozen=True):
    """An enemy has passed to the next of its phases, which are counted from 0."""

    fighter: int
    phase: int


class PhaseHeld(Event, frozen=True):
    """Some damage was lost, since it would have ended a phase that has only just begun."""

    fighter: int


class Died(Event, frozen=True):
    fighter: int
    killer: int | None


class RiverRose(Event, frozen=True):
    damage: int
