import random

import pytest
from msgspec import convert

from koax.content import load_content
from koax.content.checks.skill_offers import find_shortage
from koax.content.checks.skill_trees import MAX_FATE_SKILLS
from koax.core.party.definitions import Skill
from tests.content.modding import (
    completeness_problems,
    entry,
    fate_skill,
    hero_class,
    mod,
    problems,
    where,
)


def tree(*skills, **more):
    return mod(classes=[hero_class(**more)], skills=skills)


def skills_of(entries):
    return convert(entries, list[Skill])


def roots(count, **more):
    return [fate_skill(f"root_{number}", **more) for number in range(count)]


def test_every_cycle_is_named():
    skills = [fate_skill(*pair) for pair in ("ab", "bc", "ca", "dd", "ea")]
    assert [each.message.partition(": ")[2] for each in problems(tree(*skills))] == [
        "a needs b needs c needs a",
        "d needs d",
    ]


def test_a_cycle_of_thousands_is_found():
    skills = [fate_skill(f"s{number}", f"s{(number + 1) % 4000}") for number in range(4000)]
    too_many, cycle = problems(tree(*skills))
    assert f"at most {MAX_FATE_SKILLS}" in too_many.message
    assert "cycle: s0 needs s1" in cycle.message


def test_a_fate_skill_may_need_a_skill_of_its_trunk():
    assert load_content([tree(fate_skill("pack_rat", "hoard"))]).skills["pack_rat"].needs


def test_a_skill_that_needs_one_of_another_tree_is_unreachable():
    (problem,) = problems(tree(fate_skill("envy", load_content().fate_skills["frog"][0].id)))
    assert where(problem) == ("skills.envy", "needs[0]")
    assert "unreachable" in problem.message


@pytest.mark.parametrize(
    ("broken", "place"),
    [
        (tree(fate_skill("lost", branch="lefft")), ("skills.lost", "branch")),
        (tree(fate_skill("lost", branch=None)), ("skills.lost", "branch")),
        (tree(fate_skill("lost", hero_class=None)), ("skills.lost", "branch")),
        (tree(entry("lofty", level=3)), ("skills.lofty", "level")),
        (tree(fate_skill("both"), yellow="both"), ("classes.imp", "yellow")),
        (tree(orange=["hoard", "hoard"]), ("classes.imp", "orange[1]")),
        (tree(branches=[entry("left")] * 3), ("classes.imp", "branches")),
    ],
)
def test_skills_fit_their_class(broken, place):
    assert [where(each) for each in problems(broken)] == [place]


def test_twelve_free_skills_are_the_fewest_that_keep_three_threads_open():
    assert find_shortage(skills_of(roots(12))) is None
    assert len(find_shortage(skills_of(roots(11))).owned) == 9


def test_the_tenth_point_may_be_spent_at_level_eleven():
    assert find_shortage(skills_of([*roots(11), fate_skill("late", level=11)])) is None
    assert find_shortage(skills_of([*roots(11), fate_skill("late", level=12)])).level == 11


def test_a_rank_skill_is_not_counted_on():
    assert find_shortage(skills_of([*roots(11), fate_skill("ranked", "hoard")]))


def test_a_tree_that_runs_short_in_one_order_fails_the_check_which_shows_that_order():
    def chain(letter, length):
        return [fate_skill(letter)] + [
            fate_skill(letter * size, letter * (size - 1)) for size in range(2, length + 1)
        ]

    (problem,) = completeness_problems(tree(*chain("a", 2), *chain("b", 12), *chain("c", 12)))
    assert problem.entry == "classes.imp"
    assert problem.message.endswith("level 4 who has taken a, aa is offered only b, c")


def offered(skills, owned, level):
    return {
        skill.id
        for skill in skills
        if skill.id not in owned and skill.level <= level and owned >= set(skill.needs)
    }


def runs_short_in_some_order(skills):
    """Every order of choosing, for heroes who spend each point at once and heroes who hoard."""
    states = {frozenset()}
    for level in range(2, 12):
        frontier = states
        while frontier:
            offers = {owned: offered(skills, owned, level) for owned in frontier}
            if any(len(offer) < 3 for offer in offers.values()):
                return True
            grown = {owned | {id} for owned, offer in offers.items() for id in offer}
            frontier = {owned for owned in grown if len(owned) < level - 1} - states
            states = states | frontier
    return False


@pytest.mark.parametrize("trees", [12, pytest.param(150, marks=pytest.mark.long)])
def test_the_proof_agrees_with_trying_every_order(trees):
    verdicts = set()
    for seed in range(trees):
        rng, entries = random.Random(seed), []
        for number in range(rng.randint(13, 15)):
            needs = rng.sample(entries, min(number, rng.choice([0, 0, 0, 0, 1, 1, 2])))
            level = rng.choice([1, 1, 1, rng.randint(2, 12)])
            entries.append(fate_skill(f"s{number}", *(each["id"] for each in needs), level=level))
        skills = skills_of(entries)
        shortage = find_shortage(skills)
        assert bool(shortage) == runs_short_in_some_order(skills), seed
        if shortage:
            assert offered(skills, set(shortage.owned), shortage.level) == set(shortage.offered)
        verdicts.add(bool(shortage))
    assert verdicts == {True, False}
