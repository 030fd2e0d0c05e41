"""Applies and ends auras, statuses and stuns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.core.rules.cause import NEUTRAL, Cause
from koax.core.rules.events import (
    AuraChanged,
    Recovered,
    StacksLost,
    StatusEnded,
    StatusGained,
    Stunned,
)
from koax.core.rules.fighter import ActiveStatus, Fighter
from koax.core.rules.modifiers import current_stat
from koax.core.rules.triggers import fire, run_queue
from koax.core.rules.units import NEVER, TURN

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle


def leave_aura(battle: Battle, target: Fighter, element: str, hit: Cause | None = None) -> None:
    """`hit` is what leaves it, if its owner's modifiers count."""
    if element != NEUTRAL and target.innate is None:
        ticks = battle.tuning.aura_ticks
        ticks = current_stat(battle, hit, "aura_ticks", ticks) if hit else ticks
        target.aura = element
        target.aura_until = until = battle.tick + battle.TIMER_DELAY + ticks
        battle.events.append(AuraChanged(target.id, element, until))


def clear_aura(battle: Battle, target: Fighter) -> None:
    if target.aura and target.innate is None:
        target.aura, target.aura_until = None, 0
        battle.events.append(AuraChanged(target.id, None, 0))


def inflict(
    battle: Battle,
    source: Fighter,
    target: Fighter,
    status: str,
    ticks: int | None,
    stacks: int = 1,
) -> None:
    """Give a status, for the whole fight if `ticks` is None.

    One that is there already keeps the longer of the two times, and gains stacks if it can.
    """
    start = battle.tick + battle.TIMER_DELAY
    until, next_pulse, had, others = NEVER if ticks is None else start + ticks, start + TURN, 0, []
    for each in target.statuses:
        if each.status == status:
            until, next_pulse, had = max(until, each.until), each.next_pulse, each.stacks
        else:
            others.append(each)
    total = min(had + stacks, battle.content.statuses[status].max_stacks)
    target.statuses = (*others, ActiveStatus(status, source.id, until, next_pulse, total))
    battle.events.append(StatusGained(target.id, status, until, total))
    if not had:
        battle.update_stats(target)
    fire(battle, "status_gained", Cause(target, source, status, status=status, stacks=stacks))
    if target.side is not source.side:
        fire(battle, "inflict", Cause(source, target, status, status=status, stacks=stacks))


def remove_stacks(battle: Battle, target: Fighter, status: str, most: int | None) -> int:
    """Take up to `most` stacks of a status, or all of them, and return how many were taken."""
    held = next((each for each in target.statuses if each.status == status), None)
    if held is None:
        return 0
    if most is None or most >= held.stacks:
        end_statuses(battle, target, [held])
        return held.stacks
    left = replace(held, stacks=held.stacks - most)
    target.statuses = tuple(left if each is held else each for each in target.statuses)
    battle.events.append(StacksLost(target.id, status, left.stacks))
    return most


def end_statuses(battle: Battle, target: Fighter, ending: list[ActiveStatus]) -> None:
    if ending:
        left = list(target.statuses)
        for each in ending:
            left.remove(each)
            battle.events.append(StatusEnded(target.id, each.status))
        target.statuses = tuple(left)
        battle.update_stats(target)


def run_statuses(battle: Battle, bearer: Fighter) -> None:
    """Pulse the statuses that are due, and then end those whose time is up."""
    tick = battle.tick
    for index, due in enumerate(bearer.statuses):
        if due.next_pulse <= tick:
            statuses = list(bearer.statuses)
            statuses[index] = replace(due, next_pulse=due.next_pulse + TURN)
            bearer.statuses = tuple(statuses)
            effects = battle.content.statuses[due.status].each_turn
            if effects and bearer.on_field:
                cause = Cause(battle.fighters[due.source], bearer, due.status, status=due.status)
                battle.queue.append((effects, cause))
    run_queue(battle)
    if ending := [each for each in bearer.statuses if each.until <= tick]:
        end_statuses(battle, bearer, ending)


def stun(battle: Battle, source: Fighter, target: Fighter, ticks: int) -> None:
    if target.stunned_until or battle.tick < target.steady_until:
        return
    # Where there are turns, a stun costs exactly one, and the fight itself ends it.
    target.stunned_until = NEVER if battle.has_turns else battle.tick + ticks
    target.guarding = False
    battle.events.append(Stunned(target.id, target.stunned_until))
    fire(battle, "stun", Cause(source, target, ""))


def recover(battle: Battle, target: Fighter) -> None:
    if target.stunned_until:
        target.stunned_until = 0
        target.steady_until = battle.tick + battle.TIMER_DELAY + battle.tuning.stun_respite_ticks
        battle.events.append(Recovered(target.id))
