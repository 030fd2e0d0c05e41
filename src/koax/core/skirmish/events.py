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
