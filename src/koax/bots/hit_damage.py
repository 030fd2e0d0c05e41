"""What the hits of an attack would come to now, with every modifier that holds."""

from koax.core.rules.attacks import hit_count, with_bonuses
from koax.core.rules.battle import Battle
from koax.core.rules.cards import Attack
from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Fighter
from koax.core.rules.modifiers import current_stat


def median_roll(attack: Attack) -> int:
    return attack.value + (attack.sides + 1) // 2


def hit_damage(
    battle: Battle, hero: Fighter, attack: Attack, slot: int | None, target: Fighter
) -> int:
    """With median dice, before the target's defence and the usual share of any reaction."""
    roll = median_roll(attack) + hero.sheet.extra_dice(attack) * ((attack.sides + 1) // 2)
    hit = Cause(hero, target, "", element=attack.element, attack=attack, slot=slot)
    hits = hit_count(battle, hit, attack)
    each = with_bonuses(battle, -(-roll // hits), hit, target)
    if reaction := battle.content.reaction_of.get((target.aura, attack.element)):
        hit.reaction = reaction.id
        each = current_stat(battle, hit, "reaction_damage", each)
    return hits * each
