"""Turns what sparring measured into how strong each hero is, and how promising a journey is."""

from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from koax.bots.dummy_battle import USUAL_HIT
from koax.bots.party_health import party_health
from koax.bots.sparring import (
    ROUNDS,
    UNGUARDED_DAMAGE,
    HeroResult,
    SparringResult,
    best_weapon,
    spar_apart,
)
from koax.core.journey.journey import Journey
from koax.core.party.content import PartyContent
from koax.core.party.hero import Hero
from koax.core.party.party import Party
from koax.core.rules.cards import Attack, Card

RIVAL_ROLL = 11
CERTAIN_LEAD = 13
"""The span of rolls from never winning a clash against a usual enemy to always."""
ELEMENT_DECIDES = 0.35
ELEMENT_WINS = 0.58
"""How often the elements decide a clash, and how many of those a careful player wins."""
PLAY_SHARES = (0.4, 0.3, 0.2, 0.1)
"""How often each card is played in a Duel, the best first. More of one card would be countered."""
DUEL_TURNS = 6
"""Sparring sets off about as much, outside the hero's attacks, as so many turns of a Duel."""
HUNT_SHARE = 0.2
"""Cards cost no mana in a Hunt."""
HEALING = 0.8
UNUSED_SHIELD = 0.3
UNAVOIDABLE = 0.5
"""The share of a real enemy's damage that is taken to get past any shields and healing."""

DUELLIST_SHARES = (1, 0.7, 0.5)
LAST_SHARE = 0.35
"""The best duellist fights the most, but the others must step in."""
DUEL_WEIGHT, CROWD_WEIGHT = 0.3, 0.45
"""Exponents. The strength against crowds serves in both Skirmishes and Hunts."""
COIN = 0.0003
EXPERIENCE = 0.003
BOON = 0.015
"""Each is a share of the party's prospects: a coin, a hero's point, and a boon for one fight."""
FIGHTS_TO_COME = 5


class Strength(NamedTuple):
    duel: float
    """Damage that the hero deals in Duels before dying."""
    output: float
    """Damage a round against a crowd."""
    endurance: float
    """Damage that it takes to kill the hero."""


def strengths(party: Party) -> dict[int, Strength]:
    """For each living hero, by id."""
    results = spar_apart(party).heroes
    return {hero: _strength(party.content, result) for hero, result in results.items()}


def prospects(journey: Journey, spar: Callable[[Party], SparringResult] = spar_apart) -> float:
    """Grows with the chance of winning the journey. Only its ratios mean anything."""
    content, party = journey.content, journey.party
    if not party.living:
        return 0
    sparred = spar(party)
    heroes = [_strength(content, result) for result in sparred.heroes.values()]
    duellists = sorted((hero.duel for hero in heroes), reverse=True)
    shares = (*DUELLIST_SHARES, *[LAST_SHARE] * len(heroes))
    in_duels = sum(duel * share for duel, share in zip(duellists, shares, strict=False))
    output = sum(each.output for each in heroes) + max(0, sparred.team_damage) / ROUNDS
    in_crowds = output * sum(each.endurance for each in heroes)
    boons = sum(
        -boon.fights if content.statuses[boon.status].harmful else boon.fights
        for boon in journey.boons
    )
    # Coins are worth less as fewer shops are left.
    coins = (journey.coins + FIGHTS_TO_COME * sparred.loot) * share_ahead(journey)
    savings = COIN * coins + EXPERIENCE * sum(hero.xp for hero in party.living) + BOON * boons
    return _in_all_fights(in_duels, in_crowds) * sqrt(party_health(party)) * (1 + savings)


def _in_all_fights(in_duels: float, in_crowds: float) -> float:
    return float(in_duels**DUEL_WEIGHT * in_crowds**CROWD_WEIGHT)


def share_ahead(journey: Journey) -> float:
    """How much of the crossing is yet to come."""
    maps = len(journey.content.crossing)
    return max(0.1, 1 - (journey.depth + journey.node.row / journey.layout.nodes[-1].row) / maps)


@lru_cache(maxsize=1024)
def _strength(content: PartyContent, result: HeroResult) -> Strength:
    hero = result.build
    deck = [content.card_forms[card] for card in hero.deck]
    lost = result.health_lost - HEALING * result.healed - UNUSED_SHIELD * result.shield_left
    # The sparring's hits are too few and too small to show one more point of defence.
    share = max(0, lost) / UNGUARDED_DAMAGE
    by_defence = 100 / (100 + hero.sheet.defence)
    endurance = result.lives / (UNAVOIDABLE * by_defence + (1 - UNAVOIDABLE) * share)
    output = _output(content, hero, deck, result)
    return Strength(_exchange(content, deck, result) * endurance, output, endurance)


def _exchange(content: PartyContent, deck: list[Card], result: HeroResult) -> float:
    """Damage dealt for each point suffered in a Duel, playing the best cards most."""
    plays = [
        (_win_chance(content, card, tried.roll), tried.damage / tried.plays, tried.wait)
        for card, tried in zip(deck, result.cards, strict=True)
        if tried.plays
    ]
    plays.sort(key=lambda play: -play[0] * (play[1] + USUAL_HIT))
    dealt, won, left = result.other_damage / DUEL_TURNS, 0.0, 0.0
    for (wins, damage, wait), usual in zip(plays, PLAY_SHARES, strict=False):
        share = min(usual + left, PLAY_SHARES[0], 0.8 / max(1, wait))
        dealt, won, left = dealt + share * wins * damage, won + share * wins, left + usual - share
    return max(1, dealt) / (USUAL_HIT * (1 - won - left / 2))


def _win_chance(content: PartyContent, card: Card, roll: int) -> float:
    by_roll = min(0.9, max(0.1, 0.5 + (roll - RIVAL_ROLL) / CERTAIN_LEAD))
    if not content.elements[card.element].beats:
        return by_roll
    return (1 - ELEMENT_DECIDES) * by_roll + ELEMENT_DECIDES * ELEMENT_WINS


def _output(content: PartyContent, hero: Hero, deck: list[Card], result: HeroResult) -> float:
    """The weapon on every action but one, and cards in its place as far as the mana goes."""
    sheet = hero.sheet
    strike = result.weapon_damage * _board_factor(best_weapon(content, hero))
    faces = (content.mana_dice[die].faces for die in hero.mana_dice)
    rolled = sum(sum(face.mana for face in each) / len(each) for each in faces)
    income = max(0, sheet.mana + rolled + result.mana_gained / ROUNDS)
    wanted = gained = 0.0
    for card, tried in zip(deck, result.cards, strict=True):
        rate = 1 / max(1, tried.wait if tried.plays < 2 else min(3, tried.wait))
        wanted += rate * card.mana
        gained += rate * max(0, tried.damage / max(1, tried.plays) * _board_factor(card) - strike)
    actions = sheet.actions + sheet.free_actions / 2 - 1
    afforded = HUNT_SHARE + (1 - HUNT_SHARE) * income / (income + wanted / 2 + 1)
    extra = (result.other_damage + result.crowd_damage) / ROUNDS
    return max(1, actions * strike + afforded * gained + extra)


def _board_factor(attack: Attack) -> float:
    """What its reach and area are worth on a board, which sparring lacks."""
    reach = 0.75 if attack.reach == "melee" else min(1.1, 0.7 + 0.07 * attack.reach)
    return reach * (1 + 0.7 * attack.area)
