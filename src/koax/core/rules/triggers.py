"""Fires triggers, and runs their effects from one bounded first-in, first-out queue."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from koax.core.rules.events import Triggered
from koax.core.rules.targets import choose_recipients

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.cause import Cause
    from koax.core.rules.effects import Effects
    from koax.core.rules.stat_sheet import ArmedTrigger

Moment = Literal[
    "enter",  # joins the fight
    "turn_end",
    "play",  # plays a card, whether or not it lands
    "hit",  # lands an attack on "other"
    "hurt",  # is hit by an attack of "other"
    "block",  # is hit by an attack of "other" while guarding or shielded
    "react",  # sets off a reaction on "other"
    "stun",  # stuns "other"
    "heal",  # is healed
    "kill",
    "fall",  # reaches 0 health: healing now is a rescue
    "wound",  # stands again after a wound
    "death",
]

MAX_CHAIN = 500
"""Two triggers can feed each other for ever, so a chain is cut after this many links."""


def fire(battle: Battle, moment: Moment, cause: Cause) -> None:
    """Queue whatever `cause.owner` has for this moment, in the order of its sheet."""
    triggers = cause.owner.sheet.triggers
    if moment not in triggers or not (cause.owner.alive or moment == "death"):
        return
    for armed in triggers[moment]:
        if _activates(battle, armed, cause):
            battle.queue.append((armed.trigger.effects, _caused_by(armed, cause)))


def try_rescue(battle: Battle, cause: Cause) -> bool:
    """Run "fall" triggers at once, until one of them gives the owner some health."""
    for armed in cause.owner.sheet.triggers.get("fall", ()):
        if _activates(battle, armed, cause):
            effects = armed.trigger.effects
            rescue = _caused_by(armed, cause)
            # Only healing may jump the queue: anything else could fell another fighter in turn.
            _run(battle, tuple(each for each in effects if each.is_rescue), rescue)
            battle.queue.append((tuple(each for each in effects if not each.is_rescue), rescue))
            if cause.owner.health:
                return True
    return False


def run_queue(battle: Battle) -> None:
    """Run the queue until it is empty."""
    queue = battle.queue
    if not queue:
        return
    # The list grows while it is walked: that is how a chain reaction takes its place in line.
    for effects, cause in islice(queue, MAX_CHAIN):
        _run(battle, effects, cause)
    queue.clear()


def _caused_by(armed: ArmedTrigger, cause: Cause) -> Cause:
    return replace(cause, origin=armed.power.id, has_own_limit=armed.trigger.limit is not None)


def _run(battle: Battle, effects: Effects, cause: Cause) -> None:
    for effect in effects:
        if effect.when is None or effect.when.holds(cause):
            for fighter in choose_recipients(battle, cause, effect.to, effect.radius):
                if (fighter.alive or effect.works_on_the_dead) and fighter.id not in cause.spared:
                    effect.apply(battle, cause, fighter)


def _activates(battle: Battle, armed: ArmedTrigger, cause: Cause) -> bool:
    trigger = armed.trigger
    if trigger.when and not trigger.when.holds(cause):
        return False
    owner, power = cause.owner, armed.power
    if trigger.limit or trigger.every > 1:
        times, remainder = divmod(owner.count(armed.key), trigger.every)
        if remainder or (trigger.limit and times > trigger.limit):
            return False
    if power.is_one_time and owner.hero is not None:
        battle.party.spend_skill(owner.hero, power.id)
        battle.update_stats(owner)
    battle.events.append(Triggered(owner.id, power.id))
    return True
