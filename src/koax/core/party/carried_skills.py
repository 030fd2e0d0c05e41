"""Which kept skills a hero carries, on a difficulty that allows only a few."""

from collections.abc import Sequence

from koax.core.party.content import PartyContent
from koax.core.party.experience import discard_excess
from koax.core.party.hero import Hero
from koax.core.party.ranks import RANK_STEPS, Rank


def choose_carried(
    content: PartyContent, hero_class: str, kept: Sequence[str], wished: Sequence[str], limit: int
) -> list[str]:
    """The wished ones, and then those that a journey would bring latest.

    A branch's skills feed each other, so the branch of the first choice comes before the others.
    """
    skills, definition = content.skills, content.classes[hero_class]
    levels = {
        skill: _level_at(content, xp)
        for xp, rank in reversed(RANK_STEPS)
        for skill in definition.rank_skills(rank)
    }
    chosen = [skill for skill in dict.fromkeys(wished) if skill in kept]
    others = [skill for skill in kept if skill not in chosen]
    others.sort(key=lambda skill: -levels.get(skill, skills[skill].level))
    branch = next(filter(None, (skills[skill].branch for skill in (*chosen, *others))), None)
    others.sort(key=lambda skill: skills[skill].branch not in (branch, None))
    return [*chosen, *others][:limit]


def leave_behind(content: PartyContent, hero: Hero, skill: str) -> None:
    """Take away a skill that the hero has only by carrying it."""
    rank = next((rank for rank in Rank if skill in hero.definition.rank_skills(rank)), None)
    is_earned = rank is not None and _has_unused_step(hero, rank)
    hero.carried_skills = tuple(each for each in hero.carried_skills if each != skill)
    if not is_earned:
        hero.skills = tuple(each for each in hero.skills if each != skill)
        hero.update_stats(content)
        hero.wounds = min(hero.wounds, hero.sheet.wound_limit - hero.alive)
        discard_excess(content, hero)


def _has_unused_step(hero: Hero, rank: Rank) -> bool:
    """Whether a rank step gave nothing, because the hero carried what it would have taught."""
    earned = sum(colour is rank and xp <= hero.xp for xp, colour in RANK_STEPS)
    taught = {*hero.definition.rank_skills(rank)} & {*hero.skills} - {*hero.carried_skills}
    return len(taught) + hero.rank_steps.count(rank) < earned


def _level_at(content: PartyContent, xp: int) -> int:
    level = 1
    while content.tuning.xp_for_level(level + 1) <= xp:
        level += 1
    return level
