"""Plays a Skirmish's round, or part of it, on a copy with median rolls."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from koax.core.dice import FixedDice
from koax.core.preview.results import health_lost
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.actions import Aimed, HeroAction, Walk
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.intents import Intent
from koax.core.skirmish.messages import Plans
from koax.core.skirmish.rounds import perform, play_round, play_turns

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def preview_copy(skirmish: Skirmish) -> Skirmish:
    """A copy on which every die shows its median and a crate gives nothing."""
    trial = skirmish.copy(skirmish.party.copy())
    trial.dice, trial.is_preview = FixedDice(), True
    return trial


def simulate_until_turn(
    skirmish: Skirmish, fighter: Fighter, plans: Plans | None = None
) -> Skirmish:
    """A copy, played with median rolls to the end of the actions that a hero has declared."""
    trial = preview_copy(skirmish)
    trial.plans = skirmish.plans if plans is None else plans
    play_turns(trial, perform, until=fighter.id)
    return trial


class TriedPlans(NamedTuple):
    failing: set[tuple[int, int]]
    """The actions that fail, each as its hero and its index in the plan."""
    lost: dict[int, int]
    """The health that each fighter loses."""


def try_plans(skirmish: Skirmish, plans: Plans) -> TriedPlans:
    """How the round would go with these plans and median rolls."""
    trial, failing, done = preview_copy(skirmish), set(), Counter[int]()
    trial.plans = plans

    def attempt(trial: Skirmish, fighter: Fighter, action: HeroAction | Intent) -> None:
        worked = action.perform(trial, fighter)
        if isinstance(action, Walk):
            worked = cell_of(fighter) == action.cell
        elif isinstance(action, Aimed) and action.target is not None:
            worked = worked or not trial.fighters[action.target].alive
        if not worked and fighter.hero is not None:
            failing.add((fighter.id, done[fighter.id]))
        done[fighter.id] += 1

    play_round(trial, attempt)
    return TriedPlans(failing, health_lost(trial.events))
