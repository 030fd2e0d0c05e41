"""Calculates and deals damage: immunity, defence, reaction, guard, shield, health."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.core.rules.cause import Cause
from koax.core.rules.events import Reacted, Resisted
from koax.core.rules.health import lose_health
from koax.core.rules.modifiers import current_stat
from koax.core.rules.statuses import clear_aura, leave_aura
from koax.core.rules.triggers import fire

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.fighter import Fighter


def deal(
    battle: Battle, hit: Cause, target: Fighter, damage: int, *, more_hits: bool = False
) -> Cause | None:
    """Deal a roll with its bonuses, through every step from immunity to health.

    Returns the hit as it landed: with the damage before shields, the reaction, and whether it
    felled the target. Returns None if the target was immune. With `more_hits` to come, a reaction
    leaves the aura for them, or splitting an attack would waste most of its reaction.
    """
    element, sheet = hit.element, target.sheet
    if element == target.innate or damage < sheet.hide or battle.tick < target.safe_until:
        battle.events.append(Resisted(target.id, element, hit.owner.id))
        return None
    damage = sheet.after_defence(damage, defence_against(battle, hit, target)) or 1
    reaction = battle.content.reaction_of.get((target.aura, element))
    if reaction is None:
        leave_aura(battle, target, element, hit)
    else:
        hit = replace(hit, reaction=reaction.id)
        damage = damage * reaction.damage_percent // 100
        damage = current_stat(battle, hit, "reaction_damage", damage)
        battle.events.append(Reacted(reaction.id, hit.owner.id, target.id))
        if not (more_hits or current_stat(battle, hit, "lasting_auras", 0)):
            clear_aura(battle, target)
    felled = pierce(battle, hit, target, damage)
    landed = replace(hit, amount=damage, spent=felled)
    if reaction:
        battle.queue.append((reaction.effects, replace(landed, origin=reaction.id)))
        fire(battle, "react", landed)
        battle.on_reaction(landed)
    return landed


def defence_against(battle: Battle, hit: Cause, target: Fighter) -> int:
    defence = target.sheet.creature.defence
    if "defence" not in target.sheet.modifiers:
        return defence
    return current_stat(battle, hit.as_suffered_by(target), "defence", defence)


def pierce(battle: Battle, hit: Cause, target: Fighter, damage: int) -> bool:
    """Deal damage that only a guard and a shield lessen. Tell whether it felled the target."""
    if battle.tick < target.safe_until:
        return False
    if hit.owner.side is target.side:
        damage = battle.friendly_damage(hit, target, damage)
    through = damage // 2 if target.guarding else damage
    if target.shield:
        through -= target.take_from_shield(through)
    return lose_health(
        battle,
        target,
        through,
        source=hit.owner,
        origin=hit.origin,
        element=hit.element,
        absorbed=damage - through,
    )
