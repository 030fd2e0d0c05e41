"""The content that shapes a Duel: its part of the tuning, and an enemy's tells."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from koax.core.fields import Chance, Data, Few, Positive, Some
from koax.core.rules.cards import SIDES, Card
from koax.core.rules.conditions import When

GUARD_NAME = "guard"
"""How a tell names Guard."""

PickName = Annotated[str, Meta(extra={"names": "cards", "or": GUARD_NAME})]
Sign = Annotated[str, Meta(min_length=1, max_length=60, extra={"translated": True})]


class Tell(Data, frozen=True, kw_only=True, cache_hash=True):
    """Something that an enemy is seen to do before some of its picks."""

    sign: Sign
    before: Annotated[tuple[PickName, ...], Meta(min_length=1, max_length=5)]
    """Ids from its `cards`, or "guard". The sign is given only while the first is ready."""
    odds: Some = 3
    """The sign is so many times as likely before the first pick as before each other."""
    when: When | None = None
    """With the enemy as "self" and the champion as "other"."""


class DuelRules(Data, frozen=True, kw_only=True):
    """Each rule is off unless its field is given."""

    clash_limit: Positive | None = None
    """The most that a card's value and half its die count for in a clash."""
    least_cooldown: Few = 0
    """A hero's card sits out at least so many turns."""
    friend_calls: Few = 0
    """How many heroes may help the champion in one Duel, once each."""
    innate_percent: Chance = 0
    """The share of its roll with which a card of the target's innate element lands, as neutral."""

    def excess(self, card: Card) -> int:
        """The part of a card's value that adds to its damage, and not to its clash."""
        if self.clash_limit is None:
            return 0
        over = card.value + SIDES[card.die] // 2 - self.clash_limit
        return min(over, card.value) if over > 0 else 0


def check_tells(tells: Sequence[Tell], cards: Sequence[str]) -> None:
    """Raises `ValueError` unless there are no tells, or they name just these cards."""
    named = {name for tell in tells for name in tell.before} - {GUARD_NAME}
    if unknown := sorted(named - set(cards)):
        raise ValueError(f"`tells` name `{unknown[0]}`, which is not one of the enemy's `cards`")
    if tells and (unnamed := sorted(set(cards) - named)):
        raise ValueError(f"none of the `tells` names `{unnamed[0]}`, so it would never be played")
