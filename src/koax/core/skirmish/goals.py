"""Follows a Skirmish's side goal, and pays its reward."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from koax.core.fields import GoalId
from koax.core.skirmish.definitions import Task
from koax.core.skirmish.events import GoalAdvanced, GoalEnded

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


class GoalState(Struct, frozen=True, gc=False):
    id: GoalId
    cell: int | None = None
    """Of the lantern, or of the crate that is to be reached."""
    progress: int = 0
    """How often its task has been done, or how many blows the lantern has taken."""
    met: bool | None = None
    """None while it is open."""


def count(skirmish: Skirmish, task: Task) -> None:
    """Note that something has happened which a goal may be about."""
    state = skirmish.goal
    if state is None or state.met is not None or (goal := skirmish.goal_kind).task != task:
        return
    skirmish.goal = replace(state, progress=state.progress + 1)
    skirmish.events.append(GoalAdvanced(goal.id, state.progress + 1))
    if state.progress + 1 >= goal.count:
        _end(skirmish, met=task != "lantern")


def end_round(skirmish: Skirmish) -> None:
    if skirmish.goal and skirmish.goal_kind.by_round == skirmish.turn:
        _end(skirmish, met=False)


def pay(skirmish: Skirmish) -> None:
    """At a victory, close the goal, and give its reward if it is met."""
    if skirmish.goal is None:
        return
    goal = skirmish.goal_kind
    _end(skirmish, met=goal.task == "lantern")
    if skirmish.goal.met:
        skirmish.loot += goal.coins
        party = skirmish.party
        skirmish.events += party.gain_xp([(hero, goal.experience) for hero in party.living])


def _end(skirmish: Skirmish, *, met: bool) -> None:
    if skirmish.goal and skirmish.goal.met is None:
        skirmish.goal = replace(skirmish.goal, met=met)
        skirmish.events.append(GoalEnded(skirmish.goal.id, met))
