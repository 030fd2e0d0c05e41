"""The one path of damage: immunity, defence, reaction, shield, health."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.core.rules.cause import NEUTRAL, Cause
from koax.core.rules.events import Reacted, Resisted
from koax.core.rules.health import lose_health
from koax.core.rules.statuses import clear_aura, leave_aura
from koax.core.rules.triggers import fire

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.fighter import Fighter


def deal(battle: Battle, hit: Cause, target: Fighter, damage: int) -> bool:
    """Send a roll with its bonuses down the whole path, and tell whether it got past immunity.

    `hit` is filled in with the damage left before shields, the reaction, and whether it is spent.
    """
    element, sheet = hit.element, target.sheet
    if element == target.innate or damage < sheet.hide or battle.tick < target.safe_until:
        battle.events.append(Resisted(target.id, element, hit.owner.id))
        hit.spent = True
        return False

    damage = damage * 100 // (100 + sheet.defence) or 1

    reaction = battle.content.reaction_of.get((target.aura, element)) if target.aura else None
    if reaction is None:
        leave_aura(battle, target, element)
    else:
        damage = damage * reaction.damage_percent // 100
        hit.reaction = reaction.id
        battle.events.append(Reacted(reaction.id, hit.owner.id, target.id))
        clear_aura(battle, target)

    hit.amount = damage
    hit.spent = pierce(battle, hit.owner, target, damage, element, hit.origin)
    if reaction is not None:
        battle.queue.append((reaction.effects, replace(hit, origin=reaction.id)))
        if "react" in hit.owner.sheet.triggers:
            fire(battle, "react", hit)
        battle.on_reaction(hit)
    return True


def pierce(
    battle: Battle,
    source: Fighter,
    target: Fighter,
    damage: int,
    element: str = NEUTRAL,
    origin: str = "",
) -> bool:
    """Join the path at the shield, and tell whether the target was felled."""
    if battle.tick < target.safe_until:
        return False
    through = damage // 2 if target.guarding else damage
    if target.shield:
        stopped = min(target.shield, through)
        target.shield -= stopped
        through -= stopped
    return lose_health(battle, source, target, through, damage - through, element, origin)
