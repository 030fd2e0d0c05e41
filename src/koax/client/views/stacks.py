"""Finds each class's own stacking status, and holds the first-time hint on stacks."""

from functools import lru_cache

from koax.client.ui.toolkit import Rect, Step
from koax.core.party.content import PartyContent
from koax.core.rules.effects import Inflict
from koax.text.translation import _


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


def stacks_step(badges: Rect) -> Step:
    words = _(
        "Some statuses stack: the gold number counts them. Your class builds one of its own, "
        "and cards and skills grow with it or spend it."
    )
    return Step(words, badges)
