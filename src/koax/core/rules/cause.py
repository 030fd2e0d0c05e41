"""`Cause`, the context in which an effect runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

if TYPE_CHECKING:
    from koax.core.rules.cards import Attack
    from koax.core.rules.fighter import Fighter

NEUTRAL = "neutral"


class Cause(Struct, gc=False):
    """Lives only while a command is applied, and is never part of the state."""

    owner: Fighter
    """Whose card, skill or status this is: "self" to an effect."""
    other: Fighter | None
    """The one hit, or the one who hit: "other" to an effect."""
    origin: str
    amount: int = 0
    """The damage or healing in question, of which an effect may take a share."""
    element: str = NEUTRAL
    attack: Attack | None = None
    slot: int | None = None
    """Where the owner holds the card in question, if it is a card."""
    reaction: str | None = None
    spent: bool = False
    """The hit felled `other` or was resisted, so its remaining effects skip `other`."""
    spared: tuple[int, ...] = ()
    """The fighters who have fallen since this was queued. Its effects skip them."""
    has_own_limit: bool = False
    """It is a trigger with a `limit`, which stands in for the tuning's limits on lasting gains."""
    status: str | None = None
    """The status that was gained, given or spent, or that is acting."""
    stacks: int = 0
    """How many stacks of it were gained, given or spent."""
    ally: Fighter | None = None
    """For a trigger that answers an ally: who did the deed."""
    suffered: bool = False
    """`attack` is the other's, and the owner is its target."""

    def as_suffered_by(self, target: Fighter) -> Cause:
        """The same hit, as its target's triggers and modifiers see it."""
        return replace(
            self, owner=target, other=self.owner, slot=None, spent=False, spared=(), suffered=True
        )
