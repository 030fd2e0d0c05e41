"""Resolves the clash of a Duel's turn: both cards are rolled, and the winner's lands."""

from __future__ import annotations

from koax.core.duel.messages import GUARD, Clashed, Ruling
from koax.core.rules.attacks import land, play_card
from koax.core.rules.battle import Battle
from koax.core.rules.cards import Card
from koax.core.rules.cause import Cause
from koax.core.rules.content import RulesContent
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.statuses import leave_aura
from koax.core.rules.triggers import Moment, fire, run_queue

HEROES, ENEMIES = Side.HEROES, Side.ENEMIES


def judge(
    content: RulesContent, ours: Card | None, our_roll: int, theirs: Card | None, their_roll: int
) -> tuple[Ruling, Side | None]:
    """Who wins between the hero's card and the enemy's, and why."""
    if ours is None:
        return ("no_card", None) if theirs is None else ("unopposed", ENEMIES)
    if theirs is None:
        return "unopposed", HEROES
    advantage = content.advantage.get((ours.element, theirs.element))
    if advantage:
        return "advantage", HEROES if advantage > 0 else ENEMIES
    if our_roll == their_roll:
        return "tie", None
    return "roll", HEROES if our_roll > their_roll else ENEMIES


def clash(
    battle: Battle, hero: Fighter, hero_pick: int, enemy: Fighter, enemy_pick: int
) -> Clashed:
    content = battle.content
    ours = theirs = None
    our_roll = their_roll = 0
    if hero_pick < GUARD:
        ours = content.card_forms[hero.cards[hero_pick]]
        our_roll = play_card(battle, hero, hero_pick, ours)
    if enemy_pick < GUARD:
        theirs = content.card_forms[enemy.cards[enemy_pick]]
        their_roll = play_card(battle, enemy, enemy_pick, theirs)
    hero.guarding, enemy.guarding = hero_pick == GUARD, enemy_pick == GUARD

    ruling, winner = judge(content, ours, our_roll, theirs, their_roll)
    clashed = Clashed(
        turn=battle.turn,
        champion=hero.id,
        hero_pick=hero_pick,
        enemy_pick=enemy_pick,
        hero_roll=our_roll,
        enemy_roll=their_roll,
        ruling=ruling,
        winner=winner,
    )
    battle.events.append(clashed)
    _fire_triggers(battle, clashed, hero, enemy)
    run_queue(battle)

    if ours and winner is HEROES and hero.alive:
        land(battle, hero, ours, ours.id, (enemy,), our_roll, slot=hero_pick)
    elif theirs and winner is ENEMIES and enemy.alive:
        land(battle, enemy, theirs, theirs.id, (hero,), their_roll, slot=enemy_pick)
    # A card that loses or ties still leaves its aura on an opponent who has none.
    if ours and winner is not HEROES and enemy.aura is None and enemy.alive:
        leave_aura(battle, enemy, ours.element)
    if theirs and winner is not ENEMIES and hero.aura is None and hero.alive:
        leave_aura(battle, hero, theirs.element)
    hero.guarding = enemy.guarding = False
    return clashed


def _fire_triggers(battle: Battle, clashed: Clashed, hero: Fighter, enemy: Fighter) -> None:
    """A clash is won or lost only between two cards, and its triggers act before the hit."""
    for fighter, other in ((hero, enemy), (enemy, hero)):
        if fighter.guarding:
            fire(battle, "guard", Cause(fighter, None, ""))
        elif clashed.ruling in ("advantage", "roll"):
            moment: Moment = "clash_won" if clashed.winner is fighter.side else "clash_lost"
            fire(battle, moment, Cause(fighter, other, ""))
