"""Counts a party's health, spare wounds and living heroes as one number, in points of health."""

from koax.core.party.hero import Hero
from koax.core.party.party import Party

ALIVE = 45
"""What a death costs beyond the health: experience, finds, and an absence until Charon."""
SPARE_WOUND = 15
"""What a wound costs beyond the health, since a rest restores health but seldom a wound."""


def hero_health(hero: Hero) -> float:
    if not hero.alive:
        return 0
    spare_wounds = hero.sheet.wound_limit - hero.wounds - 1
    return ALIVE + hero.health + spare_wounds * (hero.max_health / 2 + SPARE_WOUND)


def party_health(party: Party) -> float:
    return sum([hero_health(hero) for hero in party.heroes])
