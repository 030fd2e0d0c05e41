"""Gives and removes marks: the statuses that a hero bears for the rest of a journey."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.journey.events import MarkGained, MarkRemoved

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey
    from koax.core.party.hero import Hero


def add_mark(journey: Journey, hero: Hero, status: str) -> None:
    """Nothing happens to a hero who bears it as often as it stacks."""
    if hero.can_be_marked(journey.content, status):
        hero.set_marks(journey.content, (*hero.marks, status))
        journey.events.append(MarkGained(hero.id, status))


def remove_mark(journey: Journey, hero: Hero, status: str) -> None:
    """Remove one stack."""
    marks = list(hero.marks)
    marks.remove(status)
    hero.set_marks(journey.content, tuple(marks))
    journey.events.append(MarkRemoved(hero.id, status))
