"""Turns what sparring measured into how strong each hero is, and how promising a journey is.

The weights follow a regression of the health lost in real fights on the results of sparring, over
parties with random skills, cards and relics. Health kept and cards that are often ready count for
more in it than damage does, since much of a large hit is wasted.
"""

from collections.abc import Callable
from functools import lru_cache
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

from koax.bots.party_health import party_health
from koax.bots.sparring import (
    ROUNDS,
    UNGUARDED_DAMAGE,
    HeroResult,
    SparringResult,
    best_weapon,
    spar_apart,
    usual_lives,
)
from koax.core.journey.journey import Journey
from koax.core.party.content import PartyContent
from koax.core.party.hero import Hero
from koax.core.party.party import Party
from koax.core.rules.cards import Attack, Card
from koax.core.rules.effects import Push

SECOND_PLAY = 0.4
"""It finds stacks piled up and both sides hurt, which a real fight offers less often."""
OTHER_DAMAGE = 4
"""Poison, thorns and the like need no clash or reach, and go on for longer than a sparring."""
SHORTEST_WAIT = 2
"""Turns. A card that is ready sooner has to wait for the others."""
HUNT_SHARE = 0.2
"""Cards cost no mana in a Hunt."""

HEALING, UNUSED_SHIELD, PARTNER = 0.7, 0.15, 0.7
"""What a point of each counts for, beside a point of the hero's own health."""
MOST_KEPT = UNGUARDED_DAMAGE + 35
"""Real enemies hit harder than the dummy, but not without end."""
HEALTH_KEPT = 0.022
"""The share by which each point that is kept in sparring makes a hero last longer."""
RESCUE = 0.4
"""Most rescues work once a journey, where health comes back on each map."""

DAMAGE_WEIGHT, OUTPUT_WEIGHT, READY_WEIGHT, ENDURANCE_WEIGHT = 0.4, 0.1, 0.55, 0.7
"""Exponents."""
MELEE, ONCE = 0.975, 0.95
"""What is left of a party's strength for each card that brings its hero within an enemy's reach,
and for each that leaves a gap in the deck once it is played."""
PUSH = 1.03
"""For each card that moves an enemy: the ground does a third of the damage in a Skirmish."""
ROLL = 0.01
COIN = 0.0005
EXPERIENCE = 0.003
BOON = 0.015
"""Each is a share of the party's prospects: a point on every clash, a coin, a hero's point of
experience, and a boon for one fight."""
FIGHTS_TO_COME = 5


class Strength(NamedTuple):
    damage: float
    """Of its cards, with all that they set off."""
    ready: float
    """How many cards it can play in a turn."""
    roll: float
    """The mean of its cards, in a clash."""
    output: float
    """Damage a round on a board, where weapons, actions and mana count too."""
    endurance: float
    """Damage that it takes to kill the hero, with what the hero spares the others."""
    lone_endurance: float
    """The same in a Duel, where there is nobody to spare and a shield soon goes."""

    @property
    def duel(self) -> float:
        """Grows with the damage that the hero deals in a Duel before dying."""
        return self.damage * self.ready * self.lone_endurance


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
    boons = sum(
        -boon.fights if content.statuses[boon.status].harmful else boon.fights
        for boon in journey.boons
    )
    # Coins are worth less as fewer shops are left.
    coins = (journey.coins + FIGHTS_TO_COME * sparred.loot) * share_ahead(journey)
    savings = COIN * coins + EXPERIENCE * sum(hero.xp for hero in party.living) + BOON * boons
    return party_strength(content, sparred) * sqrt(party_health(party)) * (1 + savings)


def party_strength(content: PartyContent, sparred: SparringResult) -> float:
    heroes = [_strength(content, result) for result in sparred.heroes.values()]
    shared = max(0, sparred.team_damage) / len(heroes)
    # Every hero has to fight, so one giant does not make up for two who are weak.
    damage = len(heroes) * fmean([sqrt(each.damage + shared) for each in heroes]) ** 2
    cards = [content.card_forms[c] for each in sparred.heroes.values() for c in each.build.deck]
    return float(
        damage**DAMAGE_WEIGHT
        * sum(each.output for each in heroes) ** OUTPUT_WEIGHT
        * fmean([each.ready for each in heroes]) ** READY_WEIGHT
        * sum(each.endurance for each in heroes) ** ENDURANCE_WEIGHT
        * exp(ROLL * fmean([each.roll for each in heroes]))
        * MELEE ** sum(card.is_melee for card in cards)
        * PUSH ** sum(any(isinstance(e, Push) for e in card.effects) for card in cards)
        * ONCE ** sum(card.once for card in cards)
    )


def share_ahead(journey: Journey) -> float:
    """How much of the crossing is yet to come."""
    maps = len(journey.content.crossing)
    return max(0.1, 1 - (journey.depth + journey.node.row / journey.layout.nodes[-1].row) / maps)


@lru_cache(maxsize=1024)
def _strength(content: PartyContent, result: HeroResult) -> Strength:
    hero, cards = result.build, result.cards
    deck = [content.card_forms[card] for card in hero.deck]
    played = sum(c.clash_damage + SECOND_PLAY * (c.damage - c.clash_damage) for c in cards)
    return Strength(
        damage=max(1, played + OTHER_DAMAGE * (result.other_damage + result.crowd_damage / 2)),
        ready=sum(1 / max(SHORTEST_WAIT, card.wait) for card in cards),
        roll=fmean([card.roll for card in cards]),
        output=_output(content, hero, deck, result),
        endurance=_endurance(hero, result, _kept(result) + PARTNER * result.partner_saved),
        lone_endurance=_endurance(hero, result, _kept(result) / 2),
    )


def _kept(result: HeroResult) -> float:
    kept = UNGUARDED_DAMAGE - result.health_lost + HEALING * result.healed
    return kept + UNUSED_SHIELD * result.shield_left


def _endurance(hero: Hero, result: HeroResult, kept: float) -> float:
    lives = usual_lives(hero) + RESCUE * (result.lives - usual_lives(hero))
    return lives * exp(HEALTH_KEPT * min(MOST_KEPT, kept))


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
