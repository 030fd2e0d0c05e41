"""Checks that a skill tree offers three skills for each point of a journey, in any order.

Trying every order is too slow, and is not needed. Suppose that at most two skills are on offer.
Then every other skill that the hero lacks depends on those two, and the hero owns all the rest. So
it is enough to try each pair as the last on offer, and count what the rest would cost.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from koax.core.party.definitions import Skill
from koax.core.party.levels import THREADS
from koax.core.rules.tuning import Tuning

POINTS_PROMISED = 10
"""Unless the tuning lists the levels of a journey in `level_xp`."""


class Shortage(NamedTuple):
    """A counterexample: a hero of this `level` with these skills is offered too few."""

    level: int
    owned: tuple[str, ...]
    offered: tuple[str, ...]


def describe_shortage(tree: Sequence[Skill], tuning: Tuning) -> str | None:
    points = len(tuning.level_xp) or POINTS_PROMISED
    if not (shortage := find_shortage(tree, points)):
        return None
    owned, offered = (", ".join(each) or "nothing" for each in shortage[1:])
    return (
        f"{THREADS} threads must be open for each of the first {points} points, "
        f"but a hero of level {shortage.level} who has taken {owned} is offered "
        f"{'only ' if shortage.offered else ''}{offered}"
    )


def find_shortage(tree: Sequence[Skill], points: int = POINTS_PROMISED) -> Shortage | None:
    """A hero with no deep skill has the whole tree, and one with any has only that branch's."""
    deep = {skill.id: skill.branch for skill in tree if skill.deep}
    for branch in (None, *dict.fromkeys(deep.values())):
        part = [each for each in tree if branch is None or deep.get(each.id, branch) == branch]
        for shortage in _shortages(part, points):
            if deep.keys().isdisjoint(shortage.owned) == (branch is None):
                return shortage
    return None


def _shortages(tree: Sequence[Skill], points: int) -> Iterator[Shortage]:
    """Point k is spent at level k + 1 at the least, and no rank skill is counted on."""
    for point in range(1, points + 1):
        skills = _reachable_skills(tree, point + 1)
        dependants = _dependants(skills)
        for count in range(THREADS):
            for last in combinations(dependants.values(), count):
                lacking = frozenset[str]().union(*last)
                if len(skills) - len(lacking) < point:
                    owned = tuple(skill.id for skill in skills if skill.id not in lacking)
                    offered = tuple(
                        skill.id
                        for skill in skills
                        if skill.id in lacking and lacking.isdisjoint(skill.needs)
                    )
                    yield Shortage(point + 1, owned, offered)


def _reachable_skills(tree: Sequence[Skill], level: int) -> list[Skill]:
    """The skills open at this level given enough points, each after its prerequisites."""
    reached: dict[str, Skill] = {}
    while opened := {
        skill.id: skill
        for skill in tree
        if skill.id not in reached and skill.level <= level and reached.keys() >= set(skill.needs)
    }:
        reached |= opened
    return list(reached.values())


def _dependants(skills: Sequence[Skill]) -> dict[str, set[str]]:
    """For each skill, itself and every skill that requires it, directly or not."""
    dependants = {skill.id: {skill.id} for skill in skills}
    for skill in reversed(skills):
        for need in skill.needs:
            dependants[need] |= dependants[skill.id]
    return dependants
