"""A map as a journey holds it: nodes in rows, and the paths between them."""

from typing import Literal

from msgspec import Struct

from koax.core.fields import EncounterId, FightKind, PrizeId, RelicId

NodeKind = Literal["fight", "elite", "event", "shop", "rest", "charon", "boss"]
NodeState = Literal["locked", "available", "completed"]


class Node(Struct, frozen=True, gc=False):
    id: int
    row: int
    column: int
    """The first Charon point, the last and the boss are alone in their rows, in column 0."""
    kind: NodeKind
    fight: FightKind | None
    exits: tuple[int, ...]
    encounter: EncounterId | None = None
    """Who waits here. With none, a fight is drawn on arriving."""
    prize: PrizeId | None = None
    relic: RelicId | None = None
    """One of those that a victory here offers."""


class MapLayout(Struct, frozen=True, gc=False):
    width: int
    nodes: tuple[Node, ...]
    """A node's id is its index. The first is the start and the last is the boss."""
