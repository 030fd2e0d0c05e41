"""What a skill is worth for the deeper skills that it opens, found by sparring with its branch."""

from functools import lru_cache

from koax.bots.strength import share_ahead, strength_alone
from koax.core.journey.commands import PullThread
from koax.core.journey.journey import Journey
from koax.core.messages import Command
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Skill
from koax.core.party.levels import is_closed
from koax.core.party.party import Party

REACHED = 0.8
"""How much of a later gain is counted at the start of a journey. It may never be offered."""
LARGEST_GAIN = 1.0


def promise(journey: Journey, command: Command) -> float:
    """A factor on the prospects after a command, which is above 1 if it opens good skills."""
    if not isinstance(command, PullThread):
        return 1
    content, hero = journey.content, journey.party.heroes[command.hero]
    ahead = _opened_by(content, command.skill)
    if all(each.id in hero.skills or is_closed(hero, each) for each in ahead):
        return 1
    gain = min(LARGEST_GAIN, _gain_ahead(content, command.skill)) / len(journey.party.living)
    return 1 + REACHED * min(1, 2 * share_ahead(journey)) * gain


@lru_cache(maxsize=1024)
def _opened_by(content: PartyContent, skill: str) -> tuple[Skill, ...]:
    """The skills that need it, and those that need them."""
    children = [each for each in content.skills.values() if skill in each.needs]
    return tuple(each for child in children for each in (child, *_opened_by(content, child.id)))


@lru_cache(maxsize=1024)
def _gain_ahead(content: PartyContent, skill_id: str) -> float:
    """The share that those skills add to a new hero who has the rest of the branch."""
    skill, ahead = content.skills[skill_id], _opened_by(content, skill_id)
    if skill.hero_class is None:
        return 0
    party = Party.start(content)
    party.add("Pupil", skill.hero_class, outfitted=True)
    hero = party.heroes[0]
    for each in content.fate_skills[skill.hero_class]:
        if each.branch == skill.branch and each not in ahead:
            hero.learn(content, each.id)
    without = strength_alone(party, hero)
    for each in ahead:
        hero.learn(content, each.id)
    return max(0, strength_alone(party, hero) / without - 1)
