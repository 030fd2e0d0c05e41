"""The proof that a tree keeps three threads open for the first ten points, in every order.

Trying every order would take for ever, and is not needed. Suppose that no more than two skills are
open. Then every other skill that the hero lacks must grow from those two, so the hero owns all the
rest. It is enough to try each pair as the last ones open, and to count what the rest would cost.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from koax.core.party.definitions import Skill
from koax.core.party.levels import THREADS

POINTS_PROMISED = 10


class Shortage(NamedTuple):
    """A hero of this level who owns these skills is offered only those for the next point."""

    level: int
    owned: tuple[str, ...]
    offered: tuple[str, ...]


def find_shortage(tree: Sequence[Skill]) -> Shortage | None:
    """Point k is spent at level k + 1 at the least, and no rank skill is counted on."""
    for point in range(1, POINTS_PROMISED + 1):
        skills = _within_reach(tree, point + 1)
        growth = _growth(skills)
        for count in range(THREADS):
            for last in combinations(growth.values(), count):
                lacking = frozenset[str]().union(*last)
                if len(skills) - len(lacking) < point:
                    owned = tuple(skill.id for skill in skills if skill.id not in lacking)
                    offered = tuple(
                        skill.id
                        for skill in skills
                        if skill.id in lacking and lacking.isdisjoint(skill.needs)
                    )
                    return Shortage(point + 1, owned, offered)
    return None


def _within_reach(tree: Sequence[Skill], level: int) -> list[Skill]:
    """What a hero of this level could own with points enough, each skill after those it needs."""
    reached: dict[str, Skill] = {}
    while opened := {
        skill.id: skill
        for skill in tree
        if skill.id not in reached and skill.level <= level and reached.keys() >= set(skill.needs)
    }:
        reached |= opened
    return list(reached.values())


def _growth(skills: Sequence[Skill]) -> dict[str, set[str]]:
    """For each skill, itself and all those that cannot be had without it."""
    growth = {skill.id: {skill.id} for skill in skills}
    for skill in reversed(skills):
        for need in skill.needs:
            growth[need] |= growth[skill.id]
    return growth
