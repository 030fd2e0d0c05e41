"""How the greedy bot plays a Duel: the pick that gains most against the enemy's likely picks."""

from typing import NamedTuple

from koax.bots.card_trials import try_card
from koax.bots.duel_matchup import clash_share
from koax.bots.enemy_guess import guess_odds
from koax.bots.hit_damage import hit_damage, median_roll
from koax.bots.strength import strengths
from koax.core.dice import Dice
from koax.core.duel.clash import clash_base
from koax.core.duel.duel import Duel
from koax.core.duel.friends import lent_aura, ready_friends
from koax.core.duel.messages import GUARD, ChooseChampion, Guard, PlayWithFriend
from koax.core.duel.odds import winning_faces
from koax.core.duel.payoffs import EFFECT_WORTH, POINT, payoffs, potency
from koax.core.duel.tells import enemy_picks
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.party.hero import Hero
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter

BEYOND = 0.5
"""The weight of what a card brings beyond its face. At 1, too many clashes are lost for it."""
HABIT_COST = 2
"""What it is taken to cost, for each turn that a habit has held, to keep it up against cunning."""
CAUTION = 4
"""Added to Guard's gain: the table takes damage dealt to be worth as much as health kept."""
FRIEND_WORTH = 3
"""What a friend's help is worth keeping for, while the enemy has all its health."""


class Play(NamedTuple):
    pick: int
    friend: int | None = None


class Appraisal(NamedTuple):
    gains: dict[Play, float]
    """What each of the hero's plays is expected to gain, in points of health."""
    enemy_odds: dict[int, float]

    @property
    def best(self) -> Play:
        return max(self.gains, key=self.gains.__getitem__)


def choose(game: Game, dice: Dice) -> Command:
    duel = game.state.battle
    assert isinstance(duel, Duel)
    if duel.champion is None:
        return ChooseChampion(best_champion(duel).id)
    return command_of(duel, *appraise(duel).best)


def appraise(duel: Duel) -> Appraisal:
    hero, enemy = duel.champion, duel.enemy
    assert hero is not None
    mine, theirs = duel.legal_picks(hero), [min(pick, GUARD) for pick in enemy_picks(duel)]
    table = payoffs(duel, hero, mine, enemy, theirs)
    odds = dict(zip(theirs, guess_odds(duel, mine, theirs, table), strict=True))
    slots = mine[:-1]
    beyond = _beyond_faces(duel, hero, slots)
    lands = {slot: _chance_to_land(duel, hero, slot, odds) for slot in slots}
    gains = {
        pick: sum([odd * gain for odd, gain in zip(odds.values(), row, strict=True)]) / POINT
        + (BEYOND * beyond[pick] * lands[pick] if pick != GUARD else CAUTION)
        for pick, row in zip(mine, table, strict=True)
    }
    if duel.foe.mind == "cunning" and len(theirs) > 1:
        for pick, turns in _habits(duel, hero, mine):
            gains[pick] -= HABIT_COST * turns
    plays = {Play(pick): gain for pick, gain in gains.items()}
    for play, gain in _help_gains(duel, hero, lands, odds).items():
        plays[play] = gains[play.pick] + gain
    return Appraisal(plays, odds)


def command_of(duel: Duel, pick: int, friend: int | None = None) -> Command:
    assert duel.champion is not None
    seat = duel.seat_of(duel.champion)
    if friend is not None:
        return PlayWithFriend(pick, friend, seat=seat)
    return Guard(seat=seat) if pick == GUARD else PlayCard(pick, seat=seat)


def best_champion(duel: Duel) -> Hero:
    """By strength, the life that is left, and how the hero's deck meets this enemy's."""
    content, enemy, strength = duel.content, duel.enemy, strengths(duel.party)
    reverse = duel.advantage != content.advantage

    def score(hero: Hero) -> float:
        share = min(0.9, max(0.1, clash_share(content, hero.deck, enemy.cards, reverse)))
        dulled = sum(content.card_forms[card].element == enemy.innate for card in hero.deck)
        bite = 1 - dulled / (len(hero.deck) + 1)
        return strength[hero.id].duel * _life_left(hero) * bite * share / (1 - share)

    return max(duel.party.living, key=score)


def _help_gains(
    duel: Duel, hero: Fighter, lands: dict[int, float], odds: dict[int, float]
) -> dict[Play, float]:
    """What each friend adds to each card, by a second die and an aura, less the friend's worth."""
    auras = {friend: lent_aura(duel, friend) for friend in ready_friends(duel)}
    if not auras:
        return {}
    content, enemy, gains = duel.content, duel.enemy, {}
    cards = content.card_forms
    blow = sum(odd * median_roll(cards[enemy.cards[p]]) for p, odd in odds.items() if p != GUARD)
    worth = FRIEND_WORTH * enemy.health / enemy.sheet.max_health

    def potency_on(aura: str | None, element: str) -> float:
        reaction = content.reaction_of.get((aura, element))
        return potency(reaction) / 100 if reaction else 1

    for slot, alone in lands.items():
        card = cards[hero.cards[slot]]
        helped, hit = _chance_to_land(duel, hero, slot, odds, twice=True), median_roll(card)
        plain = potency_on(enemy.aura, card.element)
        for friend, aura in auras.items():
            dealt = hit * (helped * potency_on(aura or enemy.aura, card.element) - alone * plain)
            gains[Play(slot, friend)] = dealt + (helped - alone) * blow - worth
    return gains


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


def _chance_to_land(
    duel: Duel, hero: Fighter, slot: int, odds: dict[int, float], twice: bool = False
) -> float:
    cards, enemy = duel.content.card_forms, duel.enemy
    ours, chance = cards[hero.cards[slot]], odds.get(GUARD, 0)
    base = clash_base(duel, hero, slot, ours)
    for pick, odd in odds.items():
        if pick != GUARD:
            theirs = cards[enemy.cards[pick]]
            if advantage := duel.advantage.get((ours.element, theirs.element)):
                chance += odd * (advantage > 0)
            else:
                lead = base - clash_base(duel, enemy, pick, theirs)
                wins = sum(winning_faces(lead, ours.sides, theirs.sides, twice))
                chance += odd * wins / (ours.sides ** (1 + twice) * theirs.sides)
    return chance


def _habits(duel: Duel, hero: Fighter, mine: list[int]) -> list[tuple[int, int]]:
    """The picks that would carry on a habit, with the turns for which it has held.

    The habits are playing the same card again, and playing the biggest card that is ready.
    """
    cards = [duel.content.card_forms[card] for card in hero.cards]

    def biggest(slots: list[int]) -> int:
        return max(slots, key=lambda slot: cards[slot].twice_mean_roll, default=GUARD)

    turns = [past for past in reversed(duel.past) if past.clash.champion == hero.id]
    same = big = 0
    while same < len(turns) and turns[same].clash.hero_pick == turns[0].clash.hero_pick:
        same += 1
    for past in turns:
        if past.clash.hero_pick != biggest(past.hero_ready_slots):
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
