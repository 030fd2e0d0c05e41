"""A hero's levels, and the three fate skills that are offered for each point."""

from __future__ import annotations

from koax.core.dice import Dice
from koax.core.messages import Reason, Rejected
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Skill
from koax.core.party.hero import Hero

THREADS = 3


def levels_waiting(content: PartyContent, hero: Hero) -> int:
    """Levels that experience has earned and Charon has yet to confirm."""
    level = hero.level
    while hero.alive and hero.xp >= content.tuning.xp_for_level(level + 1):
        level += 1
    return level - hero.level


def confirm_levels(content: PartyContent, hero: Hero) -> int:
    """Rise by every level that is waiting, for one point each, and return how many."""
    gained = levels_waiting(content, hero)
    if not gained:
        raise Rejected(Reason.NO_LEVEL_WAITING)
    hero.level += gained
    hero.points += gained
    return gained


def missing_for(hero: Hero, skill: Skill) -> list[str]:
    return [need for need in skill.needs if need not in hero.skills]


def is_closed(hero: Hero, skill: Skill) -> bool:
    """Whether the hero has gone deep into another branch."""
    return skill.deep and hero.deep_branch not in (None, skill.branch)


def open_skills(content: PartyContent, hero: Hero) -> list[str]:
    return [
        skill.id
        for skill in content.fate_skills[hero.hero_class]
        if skill.id not in hero.skills
        and skill.level <= hero.level
        and not missing_for(hero, skill)
        and not is_closed(hero, skill)
    ]


def main_paths(content: PartyContent, hero_class: str) -> list[list[Skill]]:
    """For each branch, the skill that needs the most others, after all that it needs."""

    def path_to(skill: Skill) -> list[Skill]:
        needed = (each for need in skill.needs for each in path_to(content.skills[need]))
        return [*{each.id: each for each in needed}.values(), skill]

    paths = sorted(map(path_to, content.fate_skills[hero_class]), key=len)
    return list({path[-1].branch: path for path in paths}.values())


def draw_skill_offer(content: PartyContent, hero: Hero, dice: Dice) -> None:
    """Draw the offer for the next point. One that has been drawn stands until it is taken."""
    if not hero.points or hero.threads:
        return
    skills = open_skills(content, hero)
    offer = dice.sample(skills, THREADS)
    # Otherwise bad luck could keep a hero from the build that the player has begun.
    deep = [skill for skill in skills if content.skills[skill].deep]
    if len(deep) > 1:
        onward = {skill.id for path in main_paths(content, hero.hero_class) for skill in path}
        deep = [skill for skill in deep if skill in onward] or deep
    if deep and not any(skill in deep for skill in offer):
        offer[-1] = dice.pick(deep)
    hero.threads = tuple(offer)
