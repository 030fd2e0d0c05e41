"""Gives a hero experience, ranks and rank skills, and returns the entries for the history."""

from __future__ import annotations

from koax.core.party.content import PartyContent
from koax.core.party.hero import Hero
from koax.core.party.history import Entry, EquipmentDiscarded, HeroRankChanged, SkillUnlocked
from koax.core.party.ranks import RANK_STEPS, RANK_THRESHOLDS, Rank


def earn(content: PartyContent, hero: Hero, xp: int) -> tuple[list[Entry], list[Entry]]:
    """Add experience, and return the ranks apart from the skills, since ranks are told first."""
    ranks: list[Entry] = []
    skills: list[Entry] = []
    before, hero.xp = hero.xp, hero.xp + xp
    for step in RANK_STEPS:
        threshold, colour = step
        if threshold > hero.xp:
            break
        if threshold > before:
            if step in RANK_THRESHOLDS:
                ranks.append(HeroRankChanged(hero.id, hero.name, colour))
            skills += _take_step(content, hero, colour)
    return ranks, skills


def unlock(content: PartyContent, hero: Hero, skill: str) -> list[Entry]:
    hero.learn(content, skill)
    return [*discard_excess(content, hero), SkillUnlocked(hero.id, hero.name, skill)]


def discard_excess(content: PartyContent, hero: Hero) -> list[Entry]:
    """Discard from the end of the reserve until the hero is within the limit."""
    return [
        EquipmentDiscarded(hero.id, hero.name, hero.remove_item(content, "equipment", index))
        for index in reversed(range(hero.capacity, len(hero.equipment)))
    ]


def _take_step(content: PartyContent, hero: Hero, colour: Rank) -> list[Entry]:
    """A yellow step teaches at once. The others wait for the player's choice."""
    if colour is Rank.YELLOW:
        return [entry for skill in hero.unowned(colour) for entry in unlock(content, hero, skill)]
    hero.rank_steps += (colour,)
    hero.drop_empty_steps()
    return []
