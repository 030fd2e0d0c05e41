"""Opens a Skirmish round (waves, enemy intents, mana), and goes from one round to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.dice import Dice
from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Fighter
from koax.core.rules.triggers import run_queue
from koax.core.skirmish import initiative, waves
from koax.core.skirmish.ai import choose_intents
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.events import ManaRolled, RoundEnded, RoundStarted
from koax.core.skirmish.intents import Bombard
from koax.core.skirmish.mercy import withdraw_unanswerable_blows
from koax.core.skirmish.rounds import perform, play_round
from koax.core.skirmish.spawning import reinforce

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def open_round(skirmish: Skirmish) -> None:
    skirmish.events.append(RoundStarted(skirmish.turn))
    initiative.rewind(skirmish)
    reinforce(skirmish)
    waves.open_round(skirmish)
    if skirmish.contested:
        skirmish.answerable = ()
        if skirmish.turn == 1:
            enemies = [each for each in skirmish.fighters if each.hero is None]
            skirmish.horde_starts = tuple([(each.id, cell_of(each)) for each in enemies])
        declare_intents(skirmish, skirmish.dice)
        for hero in skirmish.heroes:
            _roll_mana(skirmish, hero)
        run_queue(skirmish)
    # An "enter" trigger or the effect of a mana die can decide the fight before any turn.
    if not skirmish.contested:
        skirmish.events.append(RoundEnded(skirmish.turn))
        skirmish.finish()


def resolve_round(skirmish: Skirmish) -> None:
    ended = RoundEnded(skirmish.turn)
    play_round(skirmish, perform)
    skirmish.plans, skirmish.intents, skirmish.committed = (), (), ()
    skirmish.horde_starts = ()
    skirmish.events.append(ended)
    if skirmish.contested:
        open_round(skirmish)
    else:
        skirmish.finish()


def declare_intents(skirmish: Skirmish, dice: Dice) -> None:
    skirmish.intents = tuple(choose_intents(skirmish, dice))
    _mark_areas(skirmish)
    if skirmish.tuning.skirmish:
        withdraw_unanswerable_blows(skirmish)
        _mark_areas(skirmish)
    skirmish.events += skirmish.intents


def _mark_areas(skirmish: Skirmish) -> None:
    skirmish.marks = tuple(
        (each.intent.cell, each.intent.card(skirmish, skirmish.fighters[each.fighter]).radius)
        for each in skirmish.intents
        if type(each.intent) is Bombard
    )


def _roll_mana(skirmish: Skirmish, fighter: Fighter) -> None:
    dice, faces = skirmish.hero_of(fighter).mana_dice, []
    mana = fighter.mana + fighter.sheet.mana
    for die in dice:
        sides = skirmish.content.mana_dice[die].faces
        faces.append(skirmish.dice.roll(len(sides)) - 1)
        mana += sides[faces[-1]].mana
        if effects := sides[faces[-1]].effects:
            skirmish.queue.append((effects, Cause(fighter, None, die)))
    fighter.mana = min(mana, skirmish.tuning.max_mana)
    skirmish.events.append(ManaRolled(fighter.id, dice, tuple(faces), fighter.mana))
