"""What a skill is worth for the rest of its branch, found by sparring with the finished branch."""

from functools import lru_cache

from koax.bots.strength import prospects
from koax.core.journey.commands import PullThread
from koax.core.journey.journey import Journey
from koax.core.messages import Command
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Skill
from koax.core.party.levels import main_paths

LAST_LEVEL = 7
"""The level that a hero usually has at the last boss."""


def promise(journey: Journey, command: Command) -> float:
    """A factor on the prospects after a command, for the best branch that is then still open."""
    if not isinstance(command, PullThread):
        return 1
    content, hero = journey.content, journey.party.heroes[command.hero]
    skill = content.skills[command.skill]
    branch = hero.deep_branch or (skill.branch if skill.deep else None)
    # A later gain counts for the share of the points still to come for which it would be had.
    points = max(1, LAST_LEVEL - hero.level + hero.points - 1)
    factor = 1.0
    for path, roots in _branch_plans(content, hero.hero_class):
        steps = sum(each.id not in (*hero.skills, skill.id) for each in path)
        if steps and (branch in (None, path[-1].branch) or not path[-1].deep):
            missing = [each.id for each in (*roots, *path) if each.id not in hero.skills]
            gained = [skill.id] if skill.id in missing else []
            gain = _with(journey, hero.id, missing) / _with(journey, hero.id, gained)
            factor = max(factor, gain ** max(0, (points + 1 - steps) / (points + 1)))
    return factor


def _with(journey: Journey, hero: int, skills: list[str]) -> float:
    fork = journey.copy()
    for skill in skills:
        fork.party.heroes[hero].learn(fork.content, skill)
    return prospects(fork)


@lru_cache(maxsize=64)
def _branch_plans(content: PartyContent, hero_class: str) -> list[tuple[list[Skill], list[Skill]]]:
    """For each branch: the way to its furthest skill, and its skills that need no other."""
    roots = [skill for skill in content.fate_skills[hero_class] if not skill.needs]
    return [
        (path, [root for root in roots if root.branch == path[-1].branch and root not in path])
        for path in main_paths(content, hero_class)
    ]
