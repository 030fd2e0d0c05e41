"""Runs the great beast's mechanics: raises them, fills the meter, and breaks or fails them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from koax.core.hunt.mechanic_definitions import FULL_METER, Deed, Mechanic
from koax.core.hunt.messages import (
    MechanicAdvanced,
    MechanicBroken,
    MechanicFailed,
    MechanicRaised,
)
from koax.core.hunt.stagger_window import STAGGER
from koax.core.rules.cause import Cause
from koax.core.rules.effects import Effects
from koax.core.rules.fighter import Fighter
from koax.core.rules.health import lose_health
from koax.core.rules.statuses import inflict, remove_stacks, stun
from koax.core.rules.triggers import run_queue

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt

MOST_FURY = 10
GRACE_TICKS = 10
"""A mechanic that has only just risen forgives a bad deed, whose key was already going down."""


class ActiveMechanic(Struct, frozen=True, gc=False):
    index: int
    """Into the encounter's `mechanics`."""
    raised_at: int
    ends_at: int


def mechanic_up(hunt: Hunt) -> Mechanic | None:
    return hunt.encounter.mechanics[hunt.mechanic.index] if hunt.mechanic else None


def next_mechanic(hunt: Hunt) -> tuple[Mechanic, int | None] | None:
    """The one that will rise next, and in how many ticks, if the clock raises it."""
    waits = [(each, each.ticks_to_rise(hunt.tick + 1)) for each in _possible(hunt)]
    if timed := [(each, wait + 1) for each, wait in waits if wait is not None]:
        return min(timed, key=lambda pair: pair[1])
    return waits[0] if waits else None


def worth_now(hunt: Hunt, deed: Deed) -> int:
    """What a deed would add to the meter."""
    if (active := hunt.mechanic) is None:
        return 0
    mechanic, teams = hunt.encounter.mechanics[active.index], len(hunt.active_heroes) or 1
    worth = mechanic.worth_of(deed, active.ends_at - hunt.tick, teams)
    return max(0, worth) if hunt.tick < active.raised_at + GRACE_TICKS else worth


def update_mechanics(hunt: Hunt) -> None:
    if not (hunt.beast.alive and hunt.active_heroes):
        return
    if hunt.mechanic and hunt.tick >= hunt.mechanic.ends_at:
        _fail(hunt, hunt.mechanic.index)
    elif hunt.mechanic is None:
        for index, mechanic in enumerate(hunt.encounter.mechanics):
            if _is_due(hunt, mechanic) and mechanic in _possible(hunt):
                _raise(hunt, index)
                return


def count_deed(hunt: Hunt, hero: Fighter, deed: Deed) -> None:
    """Move the meter, and break the mechanic if that fills it. Its effects are queued, not run."""
    mechanic, worth = mechanic_up(hunt), worth_now(hunt, deed)
    if hunt.mechanic is None or mechanic is None or not worth or not hunt.beast.alive:
        return
    hunt.meter = max(0, min(FULL_METER, hunt.meter + worth))
    hunt.events.append(MechanicAdvanced(hero.id, deed.kind, worth, hunt.meter))
    if hunt.meter == FULL_METER:
        _break(hunt, mechanic, hero)
    elif deed.kind == "fizzle" and worth < 0:
        ends_at = max(hunt.tick + 1, hunt.mechanic.ends_at - mechanic.fizzle_ticks)
        hunt.mechanic = replace(hunt.mechanic, ends_at=ends_at)


def _possible(hunt: Hunt) -> list[Mechanic]:
    phase = hunt.beast_states[0].phase if hunt.beast.alive else 0
    return [each for each in hunt.encounter.mechanics if not each.phases or phase in each.phases]


def _is_due(hunt: Hunt, mechanic: Mechanic) -> bool:
    if mechanic.after_loss is None:
        return mechanic.ticks_to_rise(hunt.tick) == 0
    beast = hunt.beast
    lost = (hunt.loss_counted_from or beast.sheet.max_health) - beast.health
    return lost * 100 >= mechanic.after_loss * beast.sheet.max_health


def _raise(hunt: Hunt, index: int) -> None:
    beast, mechanic = hunt.beast, hunt.encounter.mechanics[index]
    hunt.mechanic = ActiveMechanic(index, hunt.tick, hunt.tick + mechanic.lasts)
    hunt.events.append(MechanicRaised(beast.id, mechanic.id, hunt.mechanic.ends_at))
    if mechanic.status:
        inflict(hunt, beast, beast, mechanic.status, None)
    _interrupt_pattern(hunt, index, range(len(mechanic.opening)))
    _run_for_beast(hunt, mechanic.raised)


def _break(hunt: Hunt, mechanic: Mechanic, hero: Fighter) -> None:
    beast = hunt.beast
    hunt.meter = 0
    hunt.events.append(MechanicBroken(beast.id, mechanic.id, hero.id))
    _lower(hunt, mechanic)
    if mechanic.stuns:
        beast.stunned_until = beast.steady_until = 0
        stun(hunt, hero, beast, mechanic.stuns)
    hunt.queue.append((mechanic.broken, Cause(hero, beast, STAGGER, beast.sheet.max_health)))


def _fail(hunt: Hunt, index: int) -> None:
    """The meter is kept, so that a party with only slow answers gets there at a later try."""
    mechanic = hunt.encounter.mechanics[index]
    hunt.fury = min(MOST_FURY, hunt.fury + 1)
    hunt.events.append(MechanicFailed(hunt.beast.id, mechanic.id, hunt.fury))
    _lower(hunt, mechanic)
    _interrupt_pattern(hunt, index, range(len(mechanic.opening), len(mechanic.moves)))
    _run_for_beast(hunt, mechanic.failed)
    for hero in hunt.active_heroes if mechanic.backlash else ():
        if hunt.tick >= hero.safe_until:  # It ignores shields, or they would make failing free.
            damage = hero.sheet.max_health * mechanic.backlash * hunt.fury // 100
            lose_health(hunt, hero, damage, source=hunt.beast, origin=hunt.beast.sheet.creature.id)
    run_queue(hunt)
    if mechanic.after_loss:  # Again, since the effects may have healed it.
        hunt.loss_counted_from = hunt.beast.health


def _lower(hunt: Hunt, mechanic: Mechanic) -> None:
    hunt.mechanic, hunt.beast_states[0].next_moves = None, ()
    if mechanic.after_loss:
        hunt.loss_counted_from = hunt.beast.health
    if mechanic.status:
        remove_stacks(hunt, hunt.beast, mechanic.status, None)


def _interrupt_pattern(hunt: Hunt, index: int, places: range) -> None:
    if places:
        state = hunt.beast_states[0]
        state.next_moves = tuple((index, place) for place in places)
        state.moves_at = hunt.tick


def _run_for_beast(hunt: Hunt, effects: Effects) -> None:
    beast = hunt.beast
    nearest = min(hunt.active_heroes, key=beast.distance_squared)
    cause = Cause(beast, nearest, beast.sheet.creature.id, beast.sheet.max_health)
    hunt.queue.append((effects, cause))
    run_queue(hunt)
