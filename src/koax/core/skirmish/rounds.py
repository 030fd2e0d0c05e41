"""Plays a Skirmish round once the players have committed: every turn, and then its end."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from koax.core.rules.fighter import Fighter
from koax.core.rules.statuses import recover
from koax.core.rules.units import TURN
from koax.core.skirmish import goals, ground, initiative, waves
from koax.core.skirmish.actions import HeroAction
from koax.core.skirmish.events import ActionLapsed, GuardChanged, TurnEnded, TurnStarted
from koax.core.skirmish.intents import Intent
from koax.core.skirmish.messages import ActionPerformed

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

Performer = Callable[["Skirmish", Fighter, HeroAction | Intent], None]


def play_round(skirmish: Skirmish, performer: Performer) -> None:
    """Every turn, and then the timers. `performer` is `perform`, or a preview's wrapper of it."""
    play_turns(skirmish, performer)
    run_timers(skirmish)


def play_turns(skirmish: Skirmish, performer: Performer, until: int | None = None) -> None:
    """Give turns in queue order: to everyone, or up to and including that of fighter `until`."""
    actions = declared_actions(skirmish)
    while fighter := next_to_act(skirmish):
        if start_turn(skirmish, fighter):
            for action in actions.get(fighter.id, ()):
                if can_act(fighter):
                    performer(skirmish, fighter, action)
        end_turn(skirmish, fighter)
        if fighter.id == until or (until is not None and not skirmish.fighters[until].alive):
            return


def declared_actions(skirmish: Skirmish) -> dict[int, list[HeroAction | Intent]]:
    """Each hero's plan and each enemy's intent, by fighter."""
    actions: dict[int, list[HeroAction | Intent]] = {}
    for declared in skirmish.plans:
        actions.setdefault(declared.fighter, []).append(declared.action)
    for announced in skirmish.intents:
        actions[announced.fighter] = [announced.intent]
    return actions


def next_to_act(skirmish: Skirmish) -> Fighter | None:
    """None once everyone has had a turn, or one side is dead."""
    if skirmish.waiting and skirmish.contested:
        return skirmish.fighters[skirmish.waiting[0].fighter]
    return None


def start_turn(skirmish: Skirmish, fighter: Fighter) -> bool:
    """End the fighter's guard. False if it loses this turn to recover from a stun."""
    skirmish.events.append(TurnStarted(fighter.id))
    if fighter.guarding:
        fighter.guarding = False
        skirmish.events.append(GuardChanged(fighter.id, False))
    if fighter.stunned_until:
        recover(skirmish, fighter)
        return False
    return True


def can_act(fighter: Fighter) -> bool:
    return fighter.alive and not fighter.stunned_until


def perform(skirmish: Skirmish, fighter: Fighter, action: HeroAction | Intent) -> None:
    skirmish.events.append(ActionPerformed(fighter.id, action))
    if not action.perform(skirmish, fighter):
        skirmish.events.append(ActionLapsed(fighter.id))


def end_turn(skirmish: Skirmish, fighter: Fighter) -> None:
    if fighter.alive:
        initiative.move_to_back(skirmish, fighter)
    skirmish.events.append(TurnEnded(fighter.id))


def run_timers(skirmish: Skirmish) -> None:
    """After the last turn: the ground, blocked waves, and then statuses, auras and the river."""
    if skirmish.contested:
        ground.end_round(skirmish)
        waves.block(skirmish)
        goals.end_round(skirmish)
    if skirmish.contested:
        skirmish.advance(TURN)
