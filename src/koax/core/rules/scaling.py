"""`Per`, which makes an amount scale with something that can be counted in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, assert_never

from koax.core.fields import Data, ElementId, Positive, StatusId
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.units import CELL

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.cause import Cause

Count = Literal[
    "stacks",  # of `status`, on "self"
    "other_stacks",  # of `status`, on "other"
    "spent",  # stacks, after a `spend` effect or in a trigger on "spend"
    "other_statuses",  # different harmful ones on "other"
    "allies",  # others of self's side on the field
    "shield",
    "missing_health",
    "wounds",
    "coins",
    "cards",  # of `element`, in the deck
    "elements",  # different ones in the deck, other than neutral
    "cells_moved",  # since the last attack
    "growth",  # of the card that is being played
]


class Per(Data, frozen=True, kw_only=True):
    """The amount counts once for each `every` of the thing, and at most `most` times."""

    count: Count
    status: StatusId | None = None
    element: ElementId | None = None
    every: Positive = 1
    most: Positive | None = None

    def __post_init__(self) -> None:
        if (self.status is not None) != (self.count in ("stacks", "other_stacks")):
            raise ValueError(
                "`status` goes with the counts `stacks` and `other_stacks`, and only them"
            )
        if (self.element is not None) != (self.count == "cards"):
            raise ValueError("`element` goes with the count `cards`, and only with it")

    def times(self, battle: Battle, cause: Cause) -> int:
        times = self._counted(battle, cause) // self.every
        return min(times, self.most or times)

    def _counted(self, battle: Battle, cause: Cause) -> int:  # noqa: C901 - a flat table
        owner, other, content = cause.owner, cause.other, battle.content
        hero = None if owner.hero is None else battle.party.heroes[owner.hero]
        match self.count:
            case "stacks":
                return owner.stacks(self.status or "")
            case "other_stacks":
                return other.stacks(self.status or "") if other else 0
            case "spent":
                return cause.stacks
            case "other_statuses":
                statuses = other.statuses if other else ()
                return sum(content.statuses[each.status].harmful for each in statuses)
            case "allies":
                return len(battle.allies_of(owner)) - owner.on_field
            case "shield":
                return owner.shield
            case "missing_health":
                return owner.sheet.max_health - owner.health
            case "wounds":
                return hero.wounds if hero else 0
            case "coins":
                return battle.setup.coins
            case "cards":
                return sum(content.card_forms[card].element == self.element for card in owner.cards)
            case "elements":
                return len({content.card_forms[card].element for card in owner.cards} - {NEUTRAL})
            case "cells_moved":
                return owner.moved // CELL
            case "growth":
                return hero.growth_of(cause.attack.base_id) if hero and cause.attack else 0
            case _:
                assert_never(self.count)


def times(per: Per | None, battle: Battle, cause: Cause) -> int:
    return per.times(battle, cause) if per else 1
