"""What a skill is worth for the rest of its branch, found by sparring with the finished branch."""

from functools import lru_cache

from koax.bots.strength import prospects, share_ahead
from koax.core.journey.commands import PullThread
from koax.core.journey.journey import Journey
from koax.core.messages import Command
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Skill

REACHED = 0.75
"""How much of a later gain is counted, for each skill that is still missing on the way to it."""


def promise(journey: Journey, command: Command) -> float:
    """A factor on the prospects after a command, for the best branch that is then still open."""
    if not isinstance(command, PullThread):
        return 1
    content, hero = journey.content, journey.party.heroes[command.hero]
    skill = content.skills[command.skill]
    branch = hero.deep_branch or (skill.branch if skill.deep else None)
    factor = 1.0
    for path, roots in _branch_plans(content, hero.hero_class):
        steps = sum(each.id not in (*hero.skills, skill.id) for each in path)
        if steps and (branch in (None, path[-1].branch) or not path[-1].deep):
            missing = [each.id for each in (*roots, *path) if each.id not in hero.skills]
            gained = [skill.id] if skill.id in missing else []
            gain = _with(journey, hero.id, missing) / _with(journey, hero.id, gained)
            factor = max(factor, gain ** (REACHED**steps * min(1, 3 * share_ahead(journey))))
    return factor


def _with(journey: Journey, hero: int, skills: list[str]) -> float:
    fork = journey.copy()
    for skill in skills:
        fork.party.heroes[hero].learn(fork.content, skill)
    return prospects(fork)


@lru_cache(maxsize=64)
def _branch_plans(content: PartyContent, hero_class: str) -> list[tuple[list[Skill], list[Skill]]]:
    """For each branch: the way to its furthest skill, and its skills that need no other."""
    skills = content.fate_skills[hero_class]

    def path_to(skill: Skill) -> list[Skill]:
        needed = (each for need in skill.needs for each in path_to(content.skills[need]))
        return [*{each.id: each for each in needed}.values(), skill]

    longest = {path[-1].branch: path for path in sorted(map(path_to, skills), key=len)}
    roots = [skill for skill in skills if not skill.needs]
    return [
        (path, [root for root in roots if root.branch == branch and root not in path])
        for branch, path in longest.items()
    ]
