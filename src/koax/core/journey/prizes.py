"""Pays the prize that the map showed at a fight or a rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.journey.events import PrizeWon

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey
    from koax.core.journey.phase import Phase


def pay_prize(journey: Journey, prize: str) -> list[Phase]:
    """Returns the choices that it leaves to the player."""
    journey.events.append(PrizeWon(prize))
    dice, phases = journey.dice("prize"), list["Phase"]()
    for outcome in journey.content.prizes[prize].outcomes:
        if outcome.is_possible(journey) and outcome.has_effect(journey):
            phases += outcome.apply(journey, dice)
    return phases
