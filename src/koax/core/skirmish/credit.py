"""When one enemy hits another: how much damage that deals, and which hero gets the kill."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Fighter
from koax.core.skirmish import goals, ground
from koax.core.skirmish.intents import Blow

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def turned_damage(skirmish: Skirmish, hit: Cause, target: Fighter, damage: int) -> int:
    """Danger raises health faster than damage, so a turned blow is scaled as the ground is."""
    tuning = skirmish.tuning.skirmish
    if tuning is None or target.hero is not None or hit.owner is target:
        return damage
    if hit.origin not in skirmish.content.statuses:
        goals.count(skirmish, "turned_blows")
    already = max(1, hit.owner.sheet.stat("damage", 100)) if hit.attack else 100
    return ground.scaled_to_health(target, damage * tuning.turned_percent) // already


def credit_kill(skirmish: Skirmish, killer: Fighter | None, victim: Fighter) -> Fighter | None:
    """The hero who pushed either enemy, or killed one that burst, or dodged the blow."""
    if skirmish.tuning.skirmish is None or victim.hero is not None:
        return killer
    if killer is None or killer.hero is None:
        pusher = skirmish.answerable_for(victim)
        killer = pusher or (killer and (_behind_blow(skirmish, killer) or killer))
    if killer and killer.hero is not None:
        skirmish.make_answerable(killer, victim)
    return killer


def _behind_blow(skirmish: Skirmish, enemy: Fighter) -> Fighter | None:
    intent = next((each.intent for each in skirmish.intents if each.fighter == enemy.id), None)
    meant_for = intent.target if isinstance(intent, Blow) else None
    return skirmish.answerable_for(enemy) or (
        None if meant_for is None else skirmish.fighters[meant_for]
    )
