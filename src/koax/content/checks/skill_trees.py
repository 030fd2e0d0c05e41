"""Checks that each class's skills belong to its tree, and that all of them can be reached."""

from collections.abc import Iterator, Mapping

from koax.content.problems import quote
from koax.content.raw_content import RawContent
from koax.core.party.definitions import HeroClass, Skill

MAX_FATE_SKILLS = 100
SKILLS_NAMED = 12
_RANKS = (("yellow",), ("orange", 0), ("orange", 1), ("red", 0), ("red", 1), ("red", 2))


def check_trees(raw: RawContent) -> None:
    """If this passes, each skill needs only others of its own tree, and never in a circle.

    So there is an order in which all of them can be taken.
    """
    skills: Mapping[str, Skill] = raw.entries["skills"]
    for name, fate in fate_skills(raw).items():
        hero_class = raw.entries["classes"][name]
        _check_trunk(raw, hero_class)
        if len(fate) > MAX_FATE_SKILLS:
            raw.add_problem(
                "classes", name, (), f"a tree holds at most {MAX_FATE_SKILLS} fate skills"
            )
        for skill in fate:
            _check_fate_skill(raw, hero_class, skill)
    for skill in skills.values():
        if skill.hero_class is None:
            _check_rank_skill(raw, skill)
    for cycle in _cycles(skills):
        place = raw.last_written(("skills", name) for name in cycle)
        circle = " needs ".join([*cycle, cycle[0]][:SKILLS_NAMED])
        raw.report.add(place.at("needs"), f"these skills form a cycle: {circle}")


def fate_skills(raw: RawContent) -> dict[str, list[Skill]]:
    trees: dict[str, list[Skill]] = {name: [] for name in raw.entries["classes"]}
    for skill in raw.entries["skills"].values():
        if skill.hero_class in trees:
            trees[skill.hero_class].append(skill)
    return trees


def _check_trunk(raw: RawContent, hero_class: HeroClass) -> None:
    for index, (name, steps) in enumerate(zip(hero_class.trunk, _RANKS, strict=True)):
        skill = raw.entries["skills"].get(name)
        if name in hero_class.trunk[:index]:
            raw.add_problem("classes", hero_class.id, steps, f"{quote(name)} is in the trunk twice")
        elif skill and skill.hero_class:
            message = f"{quote(name)} has a hero_class, so it is a fate skill and not a rank skill"
            raw.add_problem("classes", hero_class.id, steps, message)
    branches = [branch.id for branch in hero_class.branches]
    if len(set(branches)) < len(branches):
        raw.add_problem("classes", hero_class.id, ("branches",), "two branches have the same id")


def _check_rank_skill(raw: RawContent, skill: Skill) -> None:
    given = {"branch": skill.branch, "needs": skill.needs, "payout": skill.payout}
    for field, value in {**given, "level": skill.level > 1, "deep": skill.deep}.items():
        if value:
            raw.add_problem("skills", skill.id, (field,), "is only for a skill with a hero_class")


def _check_fate_skill(raw: RawContent, hero_class: HeroClass, skill: Skill) -> None:
    place = raw.places["skills"][skill.id]
    branches = [branch.id for branch in hero_class.branches]
    if skill.branch not in branches:
        message = f"must be a branch of {quote(hero_class.id)}: {', '.join(branches)}"
        raw.report.add_unknown(place.at("branch"), message, skill.branch or "", branches)
    for index, name in enumerate(skill.needs):
        need = raw.entries["skills"].get(name)
        if need and need.hero_class != hero_class.id and name not in hero_class.trunk:
            tree = f"the tree of {quote(hero_class.id)}"
            message = f"{quote(name)} is not in {tree}, so this skill is unreachable"
            raw.report.add(place.at("needs", index), message)


def _cycles(skills: Mapping[str, Skill]) -> Iterator[list[str]]:
    """A depth-first search that keeps its own stack, since a chain may be thousands long."""
    visited: set[str] = set()
    for start in skills:
        trail = {} if start in visited else {start: iter(skills[start].needs)}
        visited.add(start)
        while trail:
            need = next(trail[next(reversed(trail))], None)
            if need is None:
                trail.popitem()
            elif need in trail:
                names = list(trail)
                yield names[names.index(need) :]
            elif need in skills and need not in visited:
                visited.add(need)
                trail[need] = iter(skills[need].needs)
