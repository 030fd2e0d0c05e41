"""Resolves the clash of a Duel's turn: both cards are rolled, and the winner's lands."""

from __future__ import annotations

from msgspec.structs import replace

from koax.core.duel.messages import GUARD, Clashed, Ruling
from koax.core.rules.attacks import land, roll_base, spend_card
from koax.core.rules.battle import Battle
from koax.core.rules.cards import Card
from koax.core.rules.cause import NEUTRAL, Cause
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.statuses import leave_aura
from koax.core.rules.triggers import Moment, fire, run_queue

HEROES, ENEMIES = Side.HEROES, Side.ENEMIES


def judge(
    battle: Battle, ours: Card | None, our_roll: int, theirs: Card | None, their_roll: int
) -> tuple[Ruling, Side | None]:
    """Who wins between the hero's card and the enemy's, and why."""
    if ours is None:
        return ("no_card", None) if theirs is None else ("unopposed", ENEMIES)
    if theirs is None:
        return "unopposed", HEROES
    advantage = battle.advantage.get((ours.element, theirs.element))
    if advantage:
        return "advantage", HEROES if advantage > 0 else ENEMIES
    if our_roll == their_roll:
        return "tie", None
    return "roll", HEROES if our_roll > their_roll else ENEMIES


def clash(
    battle: Battle,
    hero: Fighter,
    hero_pick: int,
    enemy: Fighter,
    enemy_pick: int,
    twice: bool = False,
) -> Clashed:
    """With `twice`, the hero rolls a second die and keeps the higher."""
    cards = battle.content.card_forms
    ours = cards[hero.cards[hero_pick]] if hero_pick < GUARD else None
    theirs = cards[enemy.cards[enemy_pick]] if enemy_pick < GUARD else None
    clashed = meet(battle, hero, hero_pick, enemy, enemy_pick, twice)
    winner = clashed.winner
    if ours and winner is HEROES and hero.alive:
        card, roll = as_it_lands(battle, ours, clashed.hero_roll, enemy)
        land(battle, hero, card, card.id, (enemy,), roll, slot=hero_pick)
    elif theirs and winner is ENEMIES and enemy.alive:
        card, roll = as_it_lands(battle, theirs, clashed.enemy_roll, hero)
        land(battle, enemy, card, card.id, (hero,), roll, slot=enemy_pick)
    # A card that loses or ties still leaves its aura on an opponent who has none.
    if ours and winner is not HEROES and enemy.aura is None and enemy.alive:
        leave_aura(battle, enemy, ours.element)
    if theirs and winner is not ENEMIES and hero.aura is None and hero.alive:
        leave_aura(battle, hero, theirs.element)
    hero.guarding = enemy.guarding = False
    return clashed


def meet(
    battle: Battle, hero: Fighter, hero_pick: int, enemy: Fighter, enemy_pick: int, twice: bool
) -> Clashed:
    """The clash up to the hit: the rolls, the ruling, and the triggers that they set off."""
    cards = battle.content.card_forms
    ours = theirs = None
    our_roll = their_roll = spare_roll = 0
    if hero_pick < GUARD:
        ours = cards[hero.cards[hero_pick]]
        base = _spend(battle, hero, hero_pick, ours)
        our_roll = base + battle.dice.roll(ours.sides)
        if twice:
            spare_roll, our_roll = sorted((our_roll, base + battle.dice.roll(ours.sides)))
    if enemy_pick < GUARD:
        theirs = cards[enemy.cards[enemy_pick]]
        their_roll = _spend(battle, enemy, enemy_pick, theirs) + battle.dice.roll(theirs.sides)
    hero.guarding, enemy.guarding = hero_pick == GUARD, enemy_pick == GUARD

    ruling, winner = judge(battle, ours, our_roll, theirs, their_roll)
    clashed = Clashed(
        turn=battle.turn,
        champion=hero.id,
        hero_pick=hero_pick,
        enemy_pick=enemy_pick,
        hero_roll=our_roll,
        enemy_roll=their_roll,
        ruling=ruling,
        winner=winner,
        spare_roll=spare_roll,
        enemy_card=theirs.id if theirs else None,
    )
    battle.events.append(clashed)
    _fire_triggers(battle, clashed, hero, enemy)
    run_queue(battle)
    return clashed


def clash_base(battle: Battle, fighter: Fighter, slot: int, card: Card) -> int:
    """What a card's die would be added to in a clash, if it were played now."""
    return roll_base(battle, fighter, slot, card) - battle.tuning.duel.excess(card)


def glances(battle: Battle, card: Card, target: Fighter) -> bool:
    """Whether it is of the target's innate element, and so lands as a weaker, neutral hit."""
    return card.element == target.innate and battle.tuning.duel.innate_percent > 0


def as_it_lands(battle: Battle, card: Card, roll: int, target: Fighter) -> tuple[Card, int]:
    """The card that has won a clash with `roll`, and the roll that it strikes with."""
    rules = battle.tuning.duel
    roll += rules.excess(card)
    if glances(battle, card, target):
        return replace(card, element=NEUTRAL), roll * rules.innate_percent // 100
    return card, roll


def _spend(battle: Battle, fighter: Fighter, slot: int, card: Card) -> int:
    """Spend a card and the fighter's poise, and return what its die is added to."""
    base = clash_base(battle, fighter, slot, card)
    spend_card(battle, fighter, slot, card)
    fighter.poised = False
    return base


def _fire_triggers(battle: Battle, clashed: Clashed, hero: Fighter, enemy: Fighter) -> None:
    """A clash is won or lost only between two cards, and its triggers act before the hit."""
    sides = (hero, clashed.hero_pick, enemy), (enemy, clashed.enemy_pick, hero)
    for fighter, pick, other in sides:
        if fighter.guarding:
            fire(battle, "guard", Cause(fighter, None, ""))
        elif clashed.ruling in ("advantage", "roll"):
            moment: Moment = "clash_won" if clashed.winner is fighter.side else "clash_lost"
            fire(battle, moment, Cause(fighter, other, "", slot=pick))
