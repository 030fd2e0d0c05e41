"""`Cause`, the context in which an effect runs, and the conditions that can test it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from koax.core.fields import Chance, Data, ElementId, ReactionId, StatusId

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


class When(Data, frozen=True, kw_only=True):
    """A condition. Every field that is given must hold."""

    element: ElementId | None = None
    reaction: ReactionId | None = None
    reach: Literal["melee", "ranged"] | None = None
    cards_only: bool = False
    health_below: Chance | None = None
    status: StatusId | None = None
    shielded: bool = False
    other_health_below: Chance | None = None
    other_status: StatusId | None = None
    other_aura: ElementId | None = None
    other_stunned: bool = False

    def holds(self, cause: Cause) -> bool:
        return (
            self._fits_attack(cause)
            and self._fits_owner(cause.owner)
            and self._fits_other(cause.other)
        )

    def _fits_attack(self, cause: Cause) -> bool:
        if self.reach and not (cause.attack and cause.attack.is_melee == (self.reach == "melee")):
            return False
        return (
            self.element in (None, cause.element)
            and self.reaction in (None, cause.reaction)
            and (not self.cards_only or cause.slot is not None)
        )

    def _fits_owner(self, owner: Fighter) -> bool:
        return (
            (self.health_below is None or _is_below(owner, self.health_below))
            and (self.status is None or self.status in owner.sheet.ids)
            and (not self.shielded or owner.shield > 0)
        )

    def _fits_other(self, other: Fighter | None) -> bool:
        if other is None:
            return not (
                self.other_health_below
                or self.other_status
                or self.other_aura
                or self.other_stunned
            )
        return (
            (self.other_health_below is None or _is_below(other, self.other_health_below))
            and (self.other_status is None or self.other_status in other.sheet.ids)
            and self.other_aura in (None, other.aura)
            and (not self.other_stunned or other.stunned_until > 0)
        )


def _is_below(fighter: Fighter, percent: int) -> bool:
    return fighter.health * 100 < fighter.sheet.max_health * percent
