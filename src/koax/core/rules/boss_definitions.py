"""The content definitions of an enemy's phases, and of the rule that a fight changes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from koax.core.fields import SHORT_LIST, CardId, Data, Id, Name, StatusId
from koax.core.rules.effects import Effects

Summary = Annotated[str, Meta(min_length=1, max_length=160, extra={"translated": True})]
"""What the player is told, in a sentence or two."""


class EnemyPhase(Data, frozen=True, kw_only=True):
    health: Annotated[int, Meta(ge=1, le=100)] = 100
    """It begins once the enemy is down to this share of its health."""
    name: Name
    text: Summary
    status: StatusId | None = None
    """Held until the phase ends. Nothing takes it away."""
    effects: Effects = ()
    """Run as it begins, with the enemy as "self"."""
    cards: Annotated[tuple[CardId, ...], Meta(max_length=4)] = ()
    """In place of the enemy's own, from the next turn."""
    pattern: Annotated[tuple[CardId, ...], SHORT_LIST] = ()
    """In place of the enemy's own, which does not go with other `cards`."""


def check_phase_healths(shares: Sequence[int]) -> None:
    if shares and (shares[0] != 100 or any(later >= sooner for sooner, later in pairwise(shares))):
        raise ValueError("the `health` of `phases` must start at 100 and fall")


class FightRule(Data, frozen=True, kw_only=True):
    """Announces what is different about a fight. The enemy's own part is in its powers."""

    name: Name
    text: Summary
    icon: Id | None = None
    status: StatusId | None = None
    """Held by every hero throughout the fight. Nothing takes it away."""
    reverses_elements: bool = False
    """In a Duel's clash, each element beats those that usually beat it."""
