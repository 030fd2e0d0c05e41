"""Tells which modifiers and triggers work against the hero who has them."""

from koax.core.rules.content import RulesContent
from koax.core.rules.effects import AnyEffect, Damage, Inflict, Loot, Mana, Shatter, Spend, Stun
from koax.core.rules.modifiers import Modifier
from koax.core.rules.powers import Trigger

BETTER_LOWER = ("damage_taken", "cooldown", "prices")


def is_penalty(modifier: Modifier) -> bool:
    """Whether all that it changes is for the worse."""
    sign = -1 if modifier.stat in BETTER_LOWER else 1
    changes = [sign * each for each in (modifier.add, modifier.percent, modifier.multiply - 100)]
    return min(changes) < 0 and max(changes) <= 0


def is_harmful(content: RulesContent, trigger: Trigger) -> bool:
    """Whether all that it does is to its owner's harm."""
    return all(_harms_own_side(content, effect) for effect in trigger.effects)


def _harms_own_side(content: RulesContent, effect: AnyEffect) -> bool:
    if effect.to not in ("self", "ally", "allies"):
        return False
    match effect:
        case Inflict(status=status):
            return content.statuses[status].harmful
        case Spend(status=status):
            return not content.statuses[status].harmful
        case Mana(amount=change) | Loot(coins=change):
            return change < 0
        case _:
            return isinstance(effect, Damage | Stun | Shatter)
