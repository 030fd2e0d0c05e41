"""Going deep into one branch closes the others."""

import pytest

from koax import KeepSkill, Leave, LevelUp, PullThread, new_journey
from koax.core.dice import Dice, derive
from koax.core.party.levels import draw_skill_offer, main_paths, open_skills
from koax.core.party.party import KeptSkill
from koax.snapshot import dumps, load_snapshot
from tests.core.journey.travellers import grow, kill, set_out, tuned, wipe

DEEP = [
    {"id": f"deep_{branch}{number}", "hero_class": "frog", "branch": branch, "deep": True}
    for branch in "ab"
    for number in (1, 2)
]
ALL = {each["id"] for each in DEEP}


def with_points(skills=DEEP, seed=""):
    game = set_out(seed=seed, skills=skills)
    grow(game, 0, 7)
    game.apply(LevelUp(0))
    return game


def buy(game, skill):
    game.party.heroes[0].threads = (skill,)
    game.apply(PullThread(0, skill))


def still_open(game):
    return ALL & {*open_skills(game.content, game.party.heroes[0])}


def test_an_open_deep_skill_is_always_among_the_threads():
    offers = {with_points(DEEP[:1], str(seed)).party.heroes[0].threads for seed in range(40)}
    assert len(offers) > 5
    assert all("deep_a1" in offer and len(set(offer)) == 3 for offer in offers)


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_next_skill_towards_a_capstone_is_always_offered(seed):
    content, hero = (party := new_journey().party).content, party.heroes[0]
    path = main_paths(content, hero.hero_class)[0]
    hero.level, hero.points = path[-1].level, 1
    for skill in content.fate_skills[hero.hero_class]:
        if skill.branch == path[0].branch and not skill.needs:
            hero.learn(content, skill.id)
    for skill in path[1:]:
        draw_skill_offer(content, hero, Dice(derive(seed, skill.id)))
        assert skill.id in hero.threads
        hero.learn(content, skill.id)


def test_a_deep_skill_closes_those_of_other_branches_and_nothing_else():
    game = with_points()
    buy(game, "frog_b0")
    assert still_open(game) == ALL
    buy(game, "deep_a1")
    assert still_open(game) == {"deep_a2"}
    assert "frog_b1" in open_skills(game.content, game.party.heroes[0])


def test_a_kept_one_closes_none_and_stays_when_another_branch_is_chosen():
    game = with_points()
    game.party.keep(KeptSkill("frog", "deep_a1"))
    assert still_open(game) == ALL - {"deep_a1"}
    buy(game, "deep_b1")
    assert still_open(game) == {"deep_b2"}
    assert "deep_a1" in game.party.heroes[0].sheet.ids


def test_a_revived_hero_has_the_branch_with_which_it_was_saved():
    game = with_points()
    game.party.save_living()
    buy(game, "deep_a1")
    kill(game, 0)
    game.party.revive_fallen()
    assert still_open(game) == ALL
    buy(game, "deep_b1")
    game.apply(Leave())
    kill(game, 0)
    game.party.revive_fallen()
    assert still_open(game) == {"deep_b2"}


def test_a_wipe_opens_the_branches_again_even_if_the_deep_skill_is_kept():
    game = with_points()
    buy(game, "deep_a1")
    wipe(game)
    game.apply(KeepSkill("frog", "deep_a1"))
    assert still_open(game) == ALL - {"deep_a1"}


def test_a_deep_skill_that_no_longer_exists_closes_nothing():
    game = with_points()
    buy(game, "deep_a1")
    game = load_snapshot(dumps(game), with_points(DEEP[1:]).content).game
    assert still_open(game) == ALL - {"deep_a1"}


def test_listed_levels_come_first_and_a_level_at_0_waits_at_the_first_jetty():
    game = set_out(tuning=tuned(level_xp=[0, 10], first_level_xp=20, level_xp_growth=5))
    levels = [game.content.tuning.xp_for_level(level) for level in range(1, 7)]
    assert levels == [0, 0, 10, 30, 55, 85]
    game.apply(LevelUp(0))
    frog = game.party.heroes[0]
    assert (frog.level, frog.points, len(frog.threads)) == (2, 1, 3)
