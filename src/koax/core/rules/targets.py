"""Chooses the fighters that an effect applies to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.cause import Cause
    from koax.core.rules.fighter import Fighter

Who = Literal[
    "self",
    "other",
    "ally",  # who did the deed, in a trigger that answers an ally
    "allies",  # self's whole side on the field, self included
    "enemies",
    "near_self",  # self's enemies within the radius
    "around_self",  # everyone else within the radius, of either side
    "near_other",  # other, and its allies within the radius
    "chain",  # the two nearest allies of other within the radius, or else other again
]

CHAIN_JUMPS = 2


def choose_recipients(battle: Battle, cause: Cause, who: Who, radius: int) -> Sequence[Fighter]:
    owner, other = cause.owner, cause.other
    if who == "other":
        return (other,) if other and other.on_field and not cause.spent else ()
    if who == "self":
        return (owner,)
    if who == "ally":
        return (cause.ally,) if cause.ally else ()
    if who == "allies":
        return battle.allies_of(owner)
    if who == "enemies":
        return battle.enemies_of(owner)
    if who == "near_self":
        return [each for each in battle.enemies_of(owner) if each.is_within(radius, owner)]
    if who == "around_self":
        others = [each for each in battle.fighters if each.on_field and each is not owner]
        return [each for each in others if each.is_within(radius, owner)]
    if other is None:
        return ()

    itself = list(choose_recipients(battle, cause, "other", radius))
    near = [
        each
        for each in battle.allies_of(other)
        if each is not other and each.is_within(radius, other)
    ]
    if who == "near_other":
        return itself + near
    return sorted(near, key=other.distance_squared)[:CHAIN_JUMPS] or itself
