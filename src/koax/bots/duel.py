"""How the greedy bot plays a Duel: the pick that gains most against the enemy's likely picks."""

from typing import NamedTuple

from koax.bots.card_trials import try_card
from koax.bots.enemy_guess import guess_odds
from koax.bots.hit_damage import hit_damage, median_roll
from koax.bots.strength import strengths
from koax.core.dice import Dice
from koax.core.duel.ai_cunning import EFFECT_WORTH, POINT, legal_picks, payoffs
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, ChooseChampion, Guard
from koax.core.duel.odds import winning_faces
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.party.hero import Hero
from koax.core.rules.cards import Card
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter
from koax.core.rules.powers import Enemy
from koax.core.rules.units import TURN

BEYOND = 0.5
"""The weight of what a card brings beyond its face. At 1, too many clashes are lost for it."""
HABIT_COST = 2
"""What it is taken to cost, for each turn that a habit has held, to keep it up against cunning."""


class Outlook(NamedTuple):
    gains: dict[int, float]
    """What each of the hero's picks is expected to gain, in points of health."""
    enemy_odds: dict[int, float]


def choose(game: Game, dice: Dice) -> Command:
    duel = game.state.battle
    assert isinstance(duel, Duel)
    if duel.champion is None:
        strength = strengths(duel.party)
        fittest = max(duel.party.living, key=lambda hero: strength[hero.id].duel * _life_left(hero))
        return ChooseChampion(fittest.id)
    gains = outlook(duel).gains
    return command_of(duel, max(gains, key=gains.__getitem__))


def outlook(duel: Duel) -> Outlook:
    hero, enemy = duel.champion, duel.enemy
    assert hero is not None
    mine, theirs = legal_picks(duel, hero), legal_picks(duel, enemy)
    table = payoffs(duel, hero, mine, enemy, theirs)
    odds = dict(zip(theirs, guess_odds(duel, mine, theirs, table), strict=True))
    beyond = _beyond_faces(duel, hero, [pick for pick in mine if pick != GUARD])
    gains = {
        pick: sum([odd * gain for odd, gain in zip(odds.values(), row, strict=True)]) / POINT
        + (BEYOND * beyond[pick] * _chance_to_land(duel, hero, pick, odds) if pick != GUARD else 0)
        for pick, row in zip(mine, table, strict=True)
    }
    assert isinstance(enemy.sheet.creature, Enemy)
    if enemy.sheet.creature.mind == "cunning" and not enemy.stunned_until:
        for pick, turns in _habits(duel, hero, mine):
            gains[pick] -= HABIT_COST * turns
    return Outlook(gains, odds)


def command_of(duel: Duel, pick: int) -> Command:
    assert duel.champion is not None and duel.champion.hero is not None
    seat = duel.party.heroes[duel.champion.hero].owner
    return Guard(seat=seat) if pick == GUARD else PlayCard(pick, seat=seat)


def _beyond_faces(duel: Duel, hero: Fighter, slots: list[int]) -> dict[int, float]:
    """What each card brings if it lands, beyond the table, which knows only its face."""
    enemy, content = duel.enemy, duel.content
    cards = [content.card_forms[card] for card in hero.cards]
    hits = [hit_damage(duel, hero, card, slot, enemy) for slot, card in enumerate(cards)]
    # What lifts all of a deck alike makes no card better, and no blow of the enemy's matter less.
    scale = max(1, min([hit / median_roll(card) for hit, card in zip(hits, cards, strict=True)]))
    beyond = dict.fromkeys(slots, 0.0)
    for slot in slots:
        card = cards[slot]
        if card.element != enemy.innate:
            trial = try_card(duel, hero, slot, enemy)
            reaction = content.reaction_of.get((enemy.aura, card.element))
            percent = enemy.sheet.after_defence(reaction.damage_percent if reaction else 100)
            bonus = (hits[slot] / scale - median_roll(card)) * percent / 100 + trial.damage / scale
            beyond[slot] = bonus + trial.benefit - EFFECT_WORTH * len(card.effects) / POINT
    return beyond


def _chance_to_land(duel: Duel, hero: Fighter, slot: int, odds: dict[int, float]) -> float:
    cards, theirs = duel.content.card_forms, duel.enemy.cards
    card = cards[hero.cards[slot]]
    return sum(
        odd * (1 if pick == GUARD else _win_chance(duel, hero, card, cards[theirs[pick]]))
        for pick, odd in odds.items()
    )


def _win_chance(duel: Duel, hero: Fighter, ours: Card, theirs: Card) -> float:
    if advantage := duel.content.advantage.get((ours.element, theirs.element)):
        return advantage > 0
    bonus = duel.tuning.roll_bonus
    lead = ours.value + bonus(hero.poised) - theirs.value - bonus(duel.enemy.poised)
    return sum(winning_faces(lead, ours.sides, theirs.sides)) / (ours.sides * theirs.sides)


def _habits(duel: Duel, hero: Fighter, mine: list[int]) -> list[tuple[int, int]]:
    """The picks that would carry on a habit, with the turns for which it has held.

    The habits are playing the same card again, and playing the biggest card that is ready.
    """
    cards = [duel.content.card_forms[card] for card in hero.cards]

    def biggest(slots: list[int]) -> int:
        return max(slots, key=lambda slot: 2 * cards[slot].value + cards[slot].sides, default=GUARD)

    turns = [past for past in reversed(duel.past) if past.clash.champion == hero.id]
    same = big = 0
    while same < len(turns) and turns[same].clash.hero_pick == turns[0].clash.hero_pick:
        same += 1
    for past in turns:
        ready = [s for s, at in enumerate(past.hero_ready_at) if at < past.clash.turn * TURN]
        if past.clash.hero_pick != biggest(ready):
            break
        big += 1
    habits = [(biggest(mine[:-1]), big)]
    if turns and turns[0].clash.hero_pick in mine:
        habits.append((turns[0].clash.hero_pick, same - 1))
    return habits


def _life_left(hero: Hero) -> float:
    """The share that is left of all the hero's health, counting what each wound gives back."""
    spare_wounds = hero.sheet.wound_limit - 1
    whole = hero.max_health * (2 + spare_wounds)
    return (2 * hero.health + (spare_wounds - hero.wounds) * hero.max_health) / whole
