"""Finds each class's own stacking status."""

from functools import lru_cache

from koax.core.party.content import PartyContent
from koax.core.rules.effects import Inflict


@lru_cache(maxsize=4)
def class_statuses(content: PartyContent) -> dict[str, Inflict]:
    """By class, how its trait gives a stacking status: to the hero if it does, or else to a foe."""
    found = {}
    for each in content.classes.values():
        effects = (effect for trigger in each.triggers for effect in trigger.effects)
        stacking = [
            effect
            for effect in effects
            if isinstance(effect, Inflict) and content.statuses[effect.status].max_stacks > 1
        ]
        if stacking:
            found[each.id] = min(stacking, key=lambda effect: effect.to != "self")
    return found
