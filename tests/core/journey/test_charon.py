import pytest

from koax import (
    Choose,
    Drop,
    HandOver,
    HeroDied,
    Leave,
    LevelEarned,
    LevelGained,
    LevelUp,
    PullThread,
    Reason,
    Rename,
    Sell,
    TakeBackCard,
    TakeCard,
)
from koax.core.journey.charon import AtCharon
from koax.core.journey.recruits import has_room_for_recruit, recruit
from koax.core.journey.rewards import Reward
from koax.core.journey.shop import Shop
from koax.core.party.levels import levels_waiting, open_skills
from tests.core.journey.travellers import (
    face,
    grow,
    kill,
    refusal,
    set_out,
    settle,
    walk_to_charon,
    win,
)
from tests.support import names, only


def at_charon_with(xp, **more):
    game = set_out(**more)
    hero = grow(game, 0, xp)
    game.apply(LevelUp(0))
    return game, hero


@pytest.mark.parametrize(
    ("level", "xp"), [(2, 3), (3, 7), (4, 12), (5, 18), (6, 25), (7, 33), (8, 42)]
)
def test_experience_earns_levels(level, xp):
    game = set_out()
    assert levels_waiting(game.content, grow(game, 0, xp - 1)) == level - 2
    assert levels_waiting(game.content, grow(game, 0, 1)) == level - 1


def test_the_player_is_told_once_that_a_level_waits_and_it_rises_only_at_charon():
    game = set_out()
    assert only(win(game), LevelEarned) == [LevelEarned(0, 2)]
    settle(game)
    assert only(win(game), LevelEarned) == [LevelEarned(1, 2)]
    settle(game)
    assert refusal(game, LevelUp(0)) is Reason.WRONG_PHASE
    assert game.party.heroes[0].level == 1


def test_a_level_that_was_confirmed_before_any_fight_is_not_said_to_wait():
    game, _ = at_charon_with(3)
    assert LevelEarned(0, 2) not in win(game)


def test_each_new_level_gives_one_point_and_never_pays_twice():
    game, _ = at_charon_with(12)
    assert game.events == [LevelGained(0, 4, 3)]
    assert refusal(game, LevelUp(0)) is Reason.NO_LEVEL_WAITING


def test_three_different_open_skills_are_offered_and_one_is_taken():
    game, hero = at_charon_with(200)
    while hero.points:
        threads, points = hero.threads, hero.points
        assert len(set(threads)) == 3
        assert set(threads) <= set(open_skills(game.content, hero)) - set(hero.skills)
        other = next(each for each in open_skills(game.content, hero) if each not in threads)
        assert refusal(game, PullThread(0, other)) is Reason.SKILL_NOT_OFFERED
        game.apply(PullThread(0, threads[1]))
        assert (hero.skills[-1], hero.points) == (threads[1], points - 1)
    assert hero.threads == ()


def test_threads_differ_from_seed_to_seed():
    assert len({at_charon_with(3, seed=seed)[1].threads for seed in "abcde"}) == 5


def test_a_skill_is_locked_by_its_level_and_by_its_prerequisites():
    game, hero = at_charon_with(3)
    game.apply(PullThread(0, root := hero.threads[0]))
    assert not any(skill.endswith("_top") for skill in open_skills(game.content, hero))
    grow(game, 0, 4)
    game.apply(LevelUp(0))
    assert [skill for skill in open_skills(game.content, hero) if skill.endswith("_top")] == [
        f"{root}_top"
    ]


def test_points_are_kept_and_coming_back_or_reloading_does_not_draw_again():
    game, hero = at_charon_with(3)
    threads = hero.threads
    assert game.copy().party.heroes[0].threads == threads
    game.apply(Leave())
    assert refusal(game, PullThread(0, threads[0])) is Reason.WRONG_PHASE
    walk_to_charon(game)
    game.apply(LevelUp(0))
    assert hero.threads == threads
    assert hero.points == hero.level - 1


def test_reloading_from_before_the_level_and_acting_in_another_order_draws_the_same_threads():
    game = set_out()
    grow(game, 0, 3), grow(game, 1, 3)
    reloaded = game.copy()
    game.apply(LevelUp(0))
    reloaded.apply(LevelUp(1))
    reloaded.apply(PullThread(1, reloaded.party.heroes[1].threads[0]))
    reloaded.apply(Rename(0, "Somebody Else"))
    reloaded.apply(LevelUp(0))
    assert reloaded.party.heroes[0].threads == game.party.heroes[0].threads


def test_with_nothing_open_the_point_is_kept():
    game, hero = at_charon_with(1000)
    offers = []
    while hero.threads:
        offers.append(len(hero.threads))
        game.apply(PullThread(0, hero.threads[0]))
    assert (len(offers), offers[-1]) == (24, 1)
    assert hero.points == hero.level - 25
    assert game.legal() == [Leave()]


def test_a_payout_plays_once_and_comes_back_to_charon():
    gift = {"text": "Yes", "result": "Yes", "outcomes": [{"do": "coins", "amount": 50}]}
    game, hero = at_charon_with(
        3,
        skills=[{"id": "heir", "hero_class": "frog", "branch": "a", "payout": "will"}],
        events=[{"id": "will", "text": "A will", "choices": [gift]}],
    )
    hero.threads = ("heir",)
    game.apply(PullThread(0, "heir"))
    game.apply(Choose(0))
    assert (game.journey.coins, game.journey.phase) == (150, AtCharon())


def test_a_fallen_hero_returns_at_the_next_charon_point_as_saved_at_full_health():
    game, hero = at_charon_with(7)
    game.apply(PullThread(0, hero.threads[0]))
    hero.health = 5
    game.apply(Leave())
    saved = game.party.copy().heroes[0]

    grow(game, 0, 12)
    game.party.choose_skill(0, "hoard")
    game.party.give(0, "pebble")
    face(game, Reward(("ice_1",))).apply(TakeCard(0, 0, 0))
    kill(game, 0)
    assert only(game.party.history, HeroDied)[0].will_return

    assert "HeroRevived" in names(walk_to_charon(game))
    saved.health = saved.max_health
    assert game.party.heroes[0] == saved


@pytest.mark.parametrize(
    ("parting", "left"), [(HandOver(0, 0, 1), 1), (Sell(0, 0), 0), (Drop(0, 0), 1)]
)
def test_no_piece_is_copied_through_a_revival(parting, left):
    game = set_out()
    game.apply(Leave())
    face(game, Shop(())).apply(parting)
    kill(game, 0)
    walk_to_charon(game)
    assert sum(hero.equipment.count("stick") for hero in game.party.heroes) == left
    assert game.party.heroes[0].equipment == (("stick",) if isinstance(parting, Drop) else ())


def test_two_fallen_heroes_cannot_both_bring_back_one_piece():
    game = set_out(heroes=("frog", "mage", "mage"))
    game.apply(Leave())
    game.apply(HandOver(0, 0, 1))
    game.apply(HandOver(1, 0, 0))
    game.apply(HandOver(0, 0, 2))
    kill(game, 0), kill(game, 1)
    walk_to_charon(game)
    assert [hero.equipment for hero in game.party.heroes] == [(), (), ("stick",)]


def test_a_fresh_recruit_cannot_be_revived_and_only_those_who_will_return_keep_a_place():
    game = set_out(heroes=("frog", "mage", "mage"))
    game.apply(Leave())
    recruit(game.party, game.journey.dice("test"), "frog")
    assert game.party.heroes[3].name == "Frog 2"
    kill(game, 0)
    assert not has_room_for_recruit(game.party)
    kill(game, 3)
    assert has_room_for_recruit(game.party)
    walk_to_charon(game)
    assert [hero.alive for hero in game.party.heroes] == [True, True, True, False]


def test_a_replaced_card_can_be_taken_back_at_charon_only():
    game = set_out()
    face(game, Reward(("ice_1",))).apply(TakeCard(0, 0, 1))
    assert refusal(game, TakeBackCard(0, 0, 3)) is Reason.WRONG_PHASE
    face(game, AtCharon()).apply(TakeBackCard(0, 0, 3))
    hero = game.party.heroes[0]
    assert (hero.deck, hero.spare_cards) == (("neutral", "ice_1", "water", "fire"), ("plant",))
