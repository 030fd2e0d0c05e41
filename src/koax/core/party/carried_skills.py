"""Which kept skills a hero carries, on a difficulty that allows only a few."""

from collections import Counter
from collections.abc import Sequence

from koax.core.party.content import PartyContent
from koax.core.party.experience import discard_excess
from koax.core.party.hero import Hero
from koax.core.party.ranks import RANK_STEPS, Rank


def choose_carried(
    content: PartyContent, kept: Sequence[str], wished: Sequence[str], limit: int
) -> list[str]:
    """Of one class's kept skills: the wished ones, and then those nearest the root of its tree.

    A root works by itself and opens what lies above it, where a capstone does little without its
    branch. Rank skills come last, since a journey brings them anyway.
    """
    skills = [content.skills[each] for each in kept]
    branches = Counter(skill.branch for skill in skills)
    skills.sort(key=lambda s: (s.branch is None, bool(s.needs), s.level, -branches[s.branch]))
    chosen = [*(each for each in wished if each in kept), *(skill.id for skill in skills)]
    return list(dict.fromkeys(chosen))[:limit]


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
