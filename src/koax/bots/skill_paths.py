"""What a skill is worth for the rest of its branch, found by sparring with the finished branch."""

from functools import lru_cache

from koax.bots.strength import prospects
from koax.core.journey.commands import PullThread
from koax.core.journey.journey import Journey
from koax.core.messages import Command
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Skill
from koax.core.party.levels import is_closed, main_paths

ASIDE = 0.8
"""How much a skill that only feeds a branch counts for, beside one that leads on along it."""
FORGONE = 0.5
"""The share of a better branch's gain that is charged to a deep skill which closes it."""


def promise(journey: Journey, command: Command) -> float:
    """A factor on the prospects after a command, for the branches that it advances or closes."""
    if not isinstance(command, PullThread):
        return 1
    content, hero = journey.content, journey.party.heroes[command.hero]
    skill, now = content.skills[command.skill], prospects(journey)
    factor = best = best_left = 1.0
    for path, roots in _branch_plans(content, hero.hero_class):
        if is_closed(hero, path[-1]):
            continue
        missing = [each.id for each in (*roots, *path) if each.id not in hero.skills]
        if not skill.deep and skill.id not in missing:
            continue  # It neither advances this branch nor closes it.
        gain = _with(journey, hero.id, missing) / now
        best = max(best, gain)
        if not (skill.deep and path[-1].deep) or skill.branch == path[-1].branch:
            best_left = max(best_left, gain)
        if skill.id in missing:
            at_once = _with(journey, hero.id, [skill.id]) / now
            # Each skill already owned adds a share, or every point would begin another branch.
            share = min(1, (1 + len(roots) + len(path) - len(missing)) / len(missing))
            factor = max(1, gain ** (share * (1 if skill in path else ASIDE)) / at_once)
    return float(factor * (best_left / best) ** FORGONE)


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
