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
    from koax.core.rules.conditions import When
    from koax.core.rules.effects import Effects
    from koax.core.rules.stat_sheet import ArmedTrigger

Moment = Literal[
    "enter",  # joins the fight
    "turn_start",
    "turn_end",
    "play",  # plays a card, whether or not it lands
    "hit",  # lands an attack on "other"
    "hurt",  # is hit by an attack of "other"
    "block",  # is hit by an attack of "other" while guarding or shielded
    "react",  # sets off a reaction on "other"
    "stun",  # stuns "other"
    "heal",  # is healed
    "guard",  # takes up a guard, in a Duel or a Skirmish
    "swap",  # is swapped in, in a Hunt
    "clash_won",  # against "other", in a Duel
    "clash_lost",
    "status_gained",  # from "other"
    "inflict",  # gives a status to "other", of the other side
    "spend",  # takes stacks away, from anyone
    "kill",
    "fall",  # reaches 0 health: healing now is a rescue
    "wound",  # stands again after a wound
    "death",
    "victory",
]

MAX_CHAIN = 500
"""Two triggers can feed each other for ever, so a chain is cut after this many links."""


def fire(battle: Battle, moment: Moment, cause: Cause) -> None:
    """Queue what `cause.owner` has for this moment, in the order of its sheet; then its allies."""
    owner = cause.owner
    if not owner.alive and moment != "death":
        return
    if moment in owner.sheet.triggers:
        for armed in owner.sheet.triggers[moment]:
            _queue_trigger(battle, armed, cause)
    if moment in battle.content.ally_moments:
        for ally in battle.fighters:
            if ally.side is owner.side and ally.alive and ally is not owner:
                for armed in ally.sheet.ally_triggers.get(moment, ()):
                    _queue_trigger(battle, armed, replace(cause, owner=ally, ally=owner))


def _queue_trigger(battle: Battle, armed: ArmedTrigger, cause: Cause) -> None:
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
        if effect.spends_stacks:
            cause = replace(cause, stacks=0)  # It adds what it takes, for the effects after it.
        if _comes_about(battle, cause, effect.when, effect.chance):
            for fighter in choose_recipients(battle, cause, effect.to, effect.radius):
                if (fighter.alive or effect.works_on_the_dead) and fighter.id not in cause.spared:
                    effect.apply(battle, cause, fighter)


def _comes_about(battle: Battle, cause: Cause, when: When | None, chance: int) -> bool:
    holds = when is None or when.holds(battle, cause)
    return holds and (chance == 100 or battle.dice.chance(chance))


def _activates(battle: Battle, armed: ArmedTrigger, cause: Cause) -> bool:
    trigger = armed.trigger
    if not _comes_about(battle, cause, trigger.when, trigger.chance):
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
