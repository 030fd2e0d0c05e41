"""Reads from a list of events what a player cares about: damage, falls, reactions and stuns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

from koax.core.messages import Event
from koax.core.preview.rolls import Outcome
from koax.core.rules.content import RulesContent
from koax.core.rules.effects import Effects, Stun
from koax.core.rules.elements import Reaction
from koax.core.rules.events import Damaged, Died, Reacted, StoodAgain, Stunned

Fall = Literal["wound", "death"]


def health_lost(events: Iterable[Event]) -> dict[int, int]:
    """The health lost by each fighter who is hit."""
    lost: dict[int, int] = {}
    for event in events:
        if type(event) is Damaged:
            lost[event.target] = lost.get(event.target, 0) + event.amount
    return lost


def falls(events: Iterable[Event]) -> dict[int, Fall]:
    """The worst that comes to each fighter who falls."""
    return {
        event.fighter: "death" if type(event) is Died else "wound"
        for event in events
        if type(event) is Died or type(event) is StoodAgain
    }


def worst_fall(possible: Iterable[Fall | None]) -> Fall | None:
    return max(possible, key=(None, "wound", "death").index, default=None)


def lands(events: Iterable[Event], origin: str, target: int) -> bool:
    """Whether the card or weapon `origin` gets past the target's immunity and hide."""
    return any(
        type(each) is Damaged and each.origin == origin and each.target == target for each in events
    )


def has_stun(effects: Effects) -> bool:
    """Whether they include a stun on whoever is hit."""
    return any(type(each) is Stun and each.to in ("other", "near_other") for each in effects)


def only_stuns(reaction: Reaction) -> bool:
    return reaction.damage_percent == 100 and all(type(each) is Stun for each in reaction.effects)


def failed_stuns(content: RulesContent, events: Sequence[Event]) -> list[Reacted]:
    """The reactions that should stun, and whose target is left standing and not stunned."""
    failed = []
    for index, event in enumerate(events):
        if type(event) is Reacted and has_stun(content.reactions[event.reaction].effects):
            later, target = events[index:], event.target
            hits = (each for each in later if type(each) is Damaged and each.target == target)
            stunned = any(type(each) is Stunned and each.target == target for each in later)
            if not stunned and next((hit.health for hit in hits), 0):
                failed.append(event)
    return failed


def reactions(content: RulesContent, events: Sequence[Event]) -> list[Reacted]:
    """The reactions that do something. A Freeze on a fighter who cannot be stunned does not."""
    found = [each for each in events if type(each) is Reacted]
    for failed in failed_stuns(content, events) if found else ():
        if only_stuns(content.reactions[failed.reaction]):
            found.remove(failed)
    return found


def sure_reaction(
    content: RulesContent, hits: list[Outcome], source: int, target: int
) -> str | None:
    """The first reaction that one fighter sets off on another, if all these outcomes agree."""
    firsts = set()
    for outcome in hits:
        found = reactions(content, outcome.events)
        own = (each.reaction for each in found if (each.source, each.target) == (source, target))
        firsts.add(next(own, None))
    return firsts.pop() if len(firsts) == 1 else None
