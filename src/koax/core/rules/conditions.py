"""The conditions that content can put on an effect, a trigger or a modifier."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, field

from koax.core.fields import (
    CardId,
    Chance,
    Data,
    ElementId,
    FightKind,
    ReactionId,
    Stacks,
    StatusId,
)

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.cause import Cause
    from koax.core.rules.fighter import Fighter


class Facts(Data, frozen=True, kw_only=True):
    """Every field that is given must hold."""

    fight: FightKind | None = None

    element: ElementId | None = None
    reaction: ReactionId | None = None
    reach: Literal["melee", "ranged"] | None = None
    cards_only: bool = False
    card: CardId | None = None
    of_status: StatusId | None = None
    """The status that is being gained, given or spent, or that is acting."""

    health_below: Chance | None = None
    status: StatusId | None = None
    stacks: Stacks = 1
    """At least so many of `status`."""
    shielded: bool = False

    other_health_below: Chance | None = None
    other_status: StatusId | None = None
    other_stacks: Stacks = 1
    other_aura: ElementId | None = None
    other_stunned: bool = False
    other_dead: bool = False

    def __post_init__(self) -> None:
        if self.stacks > 1 and not self.status:
            raise ValueError("`stacks` needs a `status`")
        if self.other_stacks > 1 and not self.other_status:
            raise ValueError("`other_stacks` needs an `other_status`")

    def holds(self, battle: Battle, cause: Cause) -> bool:
        owner, attack = cause.owner, cause.attack
        return (
            (self.status is None or owner.stacks(self.status) >= self.stacks)
            and (self.health_below is None or _is_below(owner, self.health_below))
            and (not self.shielded or owner.shield > 0)
            and (self.element is None or self.element == cause.element)
            and (self.reaction is None or self.reaction == cause.reaction)
            and (self.of_status is None or self.of_status == cause.status)
            and (not self.cards_only or cause.slot is not None)
            and (self.card is None or (attack is not None and attack.base_id == self.card))
            and (
                self.reach is None
                or (attack is not None and attack.is_melee == (self.reach == "melee"))
            )
            and (self.fight is None or self.fight == battle.kind)
            and self._fits_other(cause.other)
        )

    def _fits_other(self, other: Fighter | None) -> bool:
        if other is None:
            return not (
                self.other_health_below
                or self.other_status
                or self.other_aura
                or self.other_stunned
                or self.other_dead
            )
        return (
            (self.other_health_below is None or _is_below(other, self.other_health_below))
            and (self.other_status is None or other.stacks(self.other_status) >= self.other_stacks)
            and (self.other_aura is None or self.other_aura == other.aura)
            and (not self.other_stunned or other.stunned_until > 0)
            and not (self.other_dead and other.alive)
        )


class When(Facts, frozen=True, kw_only=True):
    """A condition: its own facts hold, so does one of `any`, and `not` does not."""

    unless: Facts | None = field(default=None, name="not")
    any_of: Annotated[tuple[Facts, ...], Meta(max_length=4)] = field(default=(), name="any")

    def holds(self, battle: Battle, cause: Cause) -> bool:
        return (
            Facts.holds(self, battle, cause)
            and not (self.unless and self.unless.holds(battle, cause))
            and (not self.any_of or any(each.holds(battle, cause) for each in self.any_of))
        )


def _is_below(fighter: Fighter, percent: int) -> bool:
    return fighter.health * 100 < fighter.sheet.max_health * percent
