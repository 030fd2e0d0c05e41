"""Keeps the horde from wounding a hero above half health before that hero has had a turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.dice import FixedDice
from koax.core.preview.results import falls
from koax.core.skirmish import rounds
from koax.core.skirmish.simulation import preview_copy

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def withdraw_unanswerable_blows(skirmish: Skirmish) -> None:
    """An enemy whose blow would do so declares nothing this round."""
    while (enemy := unanswerable_attacker(skirmish)) is not None:
        skirmish.intents = tuple([each for each in skirmish.intents if each.fighter != enemy])


def unanswerable_attacker(skirmish: Skirmish) -> int | None:
    """The first enemy who would fell such a hero, if nobody did anything about it."""
    protected = {hero.id for hero in skirmish.heroes if 2 * hero.health > hero.sheet.max_health}
    trial = preview_copy(skirmish)
    trial.dice, trial.plans = FixedDice(luck="highest"), ()
    intents = rounds.declared_actions(trial)
    while protected and (fighter := rounds.next_to_act(trial)):
        trial.events = []
        # A hero who loses the turn to a stun stays protected.
        if rounds.start_turn(trial, fighter):
            protected.discard(fighter.id)
            for intent in intents.get(fighter.id, ()):
                rounds.perform(trial, fighter, intent)
                if protected.intersection(falls(trial.events)):
                    return fighter.id
        rounds.end_turn(trial, fighter)
    return None
