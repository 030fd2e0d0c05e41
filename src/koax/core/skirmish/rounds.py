"""The course of a round: intents, mana, and after the players have committed, the turns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.statuses import recover
from koax.core.rules.triggers import run_queue
from koax.core.rules.units import TURN
from koax.core.skirmish import initiative
from koax.core.skirmish.actions import HeroAction
from koax.core.skirmish.events import (
    ActionLapsed,
    GuardChanged,
    ManaRolled,
    RoundEnded,
    RoundStarted,
    TurnEnded,
    TurnStarted,
)
from koax.core.skirmish.intents import Bombard, Intent, choose_intent
from koax.core.skirmish.messages import ActionPerformed, IntentDeclared
from koax.core.skirmish.spawning import reinforce

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

Performer = Callable[["Skirmish", Fighter, HeroAction | Intent], None]


def open_round(skirmish: Skirmish) -> None:
    skirmish.events.append(RoundStarted(skirmish.turn))
    initiative.rewind(skirmish)
    reinforce(skirmish)
    if skirmish.contested:
        _declare_intents(skirmish)
        for hero in skirmish.heroes:
            _roll_mana(skirmish, hero)
        run_queue(skirmish)
    # What happens on arrival, or on a face of a die, can decide the fight before any turn.
    if not skirmish.contested:
        skirmish.events.append(RoundEnded(skirmish.turn))
        skirmish.finish()


def resolve_round(skirmish: Skirmish) -> None:
    ended = RoundEnded(skirmish.turn)
    play_round(skirmish, perform)
    skirmish.plans, skirmish.intents, skirmish.committed = (), (), ()
    skirmish.events.append(ended)
    if skirmish.contested:
        open_round(skirmish)
    else:
        skirmish.finish()


def play_round(skirmish: Skirmish, performer: Performer) -> None:
    """Every turn, and then the timers."""
    play_turns(skirmish, performer)
    if skirmish.contested:
        skirmish.advance(TURN)


def play_turns(skirmish: Skirmish, performer: Performer, until: int | None = None) -> None:
    """Give turns in queue order: to everyone, or up to and including that of fighter `until`."""
    scripts: dict[int, list[HeroAction | Intent]] = {}
    for declared in skirmish.plans:
        scripts.setdefault(declared.fighter, []).append(declared.action)
    for announced in skirmish.intents:
        scripts[announced.fighter] = [announced.intent]
    while skirmish.waiting and skirmish.contested:
        fighter = skirmish.fighters[skirmish.waiting[0].fighter]
        _take_turn(skirmish, fighter, scripts.get(fighter.id, ()), performer)
        if fighter.id == until or (until is not None and not skirmish.fighters[until].alive):
            return


def perform(skirmish: Skirmish, fighter: Fighter, action: HeroAction | Intent) -> None:
    skirmish.events.append(ActionPerformed(fighter.id, action))
    if not action.perform(skirmish, fighter):
        skirmish.events.append(ActionLapsed(fighter.id))


def _take_turn(
    skirmish: Skirmish,
    fighter: Fighter,
    actions: Sequence[HeroAction | Intent],
    performer: Performer,
) -> None:
    skirmish.events.append(TurnStarted(fighter.id))
    if fighter.guarding:
        fighter.guarding = False
        skirmish.events.append(GuardChanged(fighter.id, False))
    if fighter.stunned_until:
        recover(skirmish, fighter)
    else:
        for action in actions:
            if fighter.alive and not fighter.stunned_until:
                performer(skirmish, fighter, action)
    if fighter.alive:
        initiative.move_to_back(skirmish, fighter)
    skirmish.events.append(TurnEnded(fighter.id))


def _declare_intents(skirmish: Skirmish) -> None:
    pursuers = {hero.id: 0 for hero in skirmish.heroes}
    enemies = (skirmish.fighters[place.fighter] for place in skirmish.waiting)
    skirmish.intents = tuple(
        IntentDeclared(enemy.id, choose_intent(skirmish, enemy, pursuers))
        for enemy in enemies
        if enemy.side is Side.ENEMIES and not enemy.stunned_until
    )
    skirmish.marks = tuple(
        (each.intent.cell, each.intent.card(skirmish, skirmish.fighters[each.fighter]).radius)
        for each in skirmish.intents
        if type(each.intent) is Bombard
    )
    skirmish.events += skirmish.intents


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
