"""The events of a Skirmish. Those that contain an action are in `messages`."""

from koax.core.messages import Event
from koax.core.party.definitions import ItemKind


class EnemiesSpawned(Event, frozen=True):
    """At the setup, and again for each wave of reinforcements."""

    fighters: tuple[int, ...]
    enemies: tuple[str, ...]


class FightersPlaced(Event, frozen=True):
    fighters: tuple[int, ...]
    cells: tuple[int, ...]


class InitiativeChanged(Event, frozen=True):
    """Those who have yet to act in this round come first."""

    queue: tuple[int, ...]


class RoundStarted(Event, frozen=True):
    round: int


class ManaRolled(Event, frozen=True):
    """`faces` has an index into the faces of each of `dice`, and `mana` is the new total."""

    fighter: int
    dice: tuple[str, ...]
    faces: tuple[int, ...]
    mana: int


class TargetSelected(Event, frozen=True):
    fighter: int
    target: int | None
    cell: int


class PlanCommitted(Event, frozen=True):
    seat: int


class TurnStarted(Event, frozen=True):
    fighter: int


class MovedToBack(Event, frozen=True):
    fighter: int


class TurnEnded(Event, frozen=True):
    fighter: int


class RoundEnded(Event, frozen=True):
    round: int


class Walked(Event, frozen=True):
    """`path` runs from the cell that was left to the one that was reached."""

    fighter: int
    path: tuple[int, ...]


class Shoved(Event, frozen=True):
    fighter: int
    start: int
    end: int


class AttackAimed(Event, frozen=True):
    """A weapon, card or item is used on a cell, and on the fighter `target` if there is one."""

    fighter: int
    origin: str
    target: int | None
    cell: int
    element: str
    melee: bool
    radius: int


class ActionLapsed(Event, frozen=True):
    """The action could no longer be done, and cost no mana or cooldown."""

    fighter: int


class GuardChanged(Event, frozen=True):
    fighter: int
    guarding: bool


class CrateSearched(Event, frozen=True):
    """With no `item`, it held coins."""

    fighter: int
    cell: int
    kind: ItemKind
    item: str | None


class CellsStruck(Event, frozen=True):
    """The cells on which an enemy's aimed blow lands."""

    fighter: int
    cells: tuple[int, ...]


class Collided(Event, frozen=True):
    """A fighter has run into `cell`, and into the fighter `other` if one stands there."""

    fighter: int
    cell: int
    other: int | None


class Sank(Event, frozen=True):
    fighter: int
    cell: int
    hazard: str


class GroundChanged(Event, frozen=True):
    """With no `hazard`, the cells are now plain floor."""

    cells: tuple[int, ...]
    hazard: str | None


class GroundSurged(Event, frozen=True):
    """An element has run through a patch of hazard, and hurts whoever stands in it."""

    cells: tuple[int, ...]
    element: str


class WaveAnnounced(Event, frozen=True):
    """These enemies will rise on these cells when the round is over."""

    cells: tuple[int, ...]
    enemies: tuple[str, ...]


class RisingBlocked(Event, frozen=True):
    """`fighter` ended the round on the cell of an announced enemy, who will never come."""

    cell: int
    enemy: str
    fighter: int


class WavesCalledOff(Event, frozen=True):
    """The leaders are dead, so no more enemies will come."""


class GoalAdvanced(Event, frozen=True):
    goal: str
    progress: int


class GoalEnded(Event, frozen=True):
    goal: str
    met: bool
