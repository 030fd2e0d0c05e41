"""The rules that `tuning.duel` switches on."""

from collections import Counter
from itertools import product

import pytest

from koax import ChooseChampion, Clashed, Guard, PlayCard, PlayWithFriend, Reacted, Reason, Rejected
from koax.core.duel.messages import GUARD
from koax.core.duel.preview import preview_matchup
from koax.core.rules.fighter import Side
from tests.support import SMALL, Faces, card, enemy, hero_class, modifier, only, small_game

RULES = {"clash_limit": 11, "least_cooldown": 1, "friend_calls": 2, "innate_percent": 50}
DUEL_TUNING = {**SMALL["tuning"][0], "duel": RULES}
NEUTRAL, FIRE, WATER, PLANT = range(4)


def duel_with(heroes=("frog",), **more):
    game = small_game(heroes=heroes, tuning=[DUEL_TUNING], **more)
    if game.battle.champion is None:
        game.apply(ChooseChampion(0))
    return game


def with_friends(**more):
    iceman = hero_class("mage", deck=["neutral", "water", "ice", "ice"])
    return duel_with(("frog", "mage", "frog", "frog"), classes=[iceman], **more)


def turn(game, ours, theirs, faces, friend=None):
    game.battle.dice = Faces(faces=faces)
    return game.battle.resolve(ours, theirs, friend)


def test_value_past_the_limit_adds_to_the_damage_and_not_to_the_clash():
    axe = card("axe", value=20, die="d6")
    game = duel_with(cards=[axe], classes=[hero_class("frog", deck=["axe"] * 4)])
    assert (turn(game, 0, 0, (1, 1)).hero_roll, game.battle.enemy.health) == (9, 100 - 21)
    assert turn(game, 1, 0, (1, 4)).ruling == "tie"


def test_guard_and_roll_modifiers_pass_the_limit():
    axe = card("axe", value=20, die="d6", **modifier("roll", add=3))
    game = duel_with(cards=[axe], enemies=[enemy("dummy", cards=["axe"] * 4)])
    turn(game, 0, GUARD, (1,))
    assert turn(game, GUARD, 0, (1,)).enemy_roll == 8 + 3 + 4 + 1


def test_a_heros_card_is_never_played_two_turns_running_but_an_enemys_may_be():
    game = duel_with(enemies=[enemy("dummy", pattern=["neutral"])])
    game.apply(PlayCard(0))
    assert PlayCard(0) not in game.legal()
    assert only(game.apply(Guard()), Clashed)[0].enemy_pick == 0
    assert PlayCard(0) in game.legal()


def test_a_card_of_the_innate_element_lands_as_neutral_with_half_its_roll():
    game = duel_with(enemies=[enemy("dummy", innate="fire")])
    turn(game, FIRE, 0, (3, 1))
    assert game.battle.enemy.health == 100 - 4


@pytest.mark.parametrize("faces", [(1, 4, 2), (4, 1, 2)])
def test_with_a_friend_a_card_rolls_twice_and_keeps_the_higher(faces):
    shown = turn(with_friends(), NEUTRAL, 0, faces, friend=1)
    assert (shown.hero_roll, shown.spare_roll, shown.enemy_roll) == (9, 6, 7)


def test_a_friend_lends_the_commonest_element_of_their_deck_before_the_clash():
    game = with_friends(enemies=[enemy("dummy", cards=["plant"] * 4, pattern=["plant"])])
    assert [each.reaction for each in only(game.apply(PlayWithFriend(FIRE, 1)), Reacted)] == [
        "thaw"
    ]


def test_each_friend_helps_once_and_only_two_do():
    game = with_friends()

    def friends():
        return {each.friend for each in game.legal() if isinstance(each, PlayWithFriend)}

    assert friends() == {1, 2, 3}
    game.apply(PlayWithFriend(0, 2))
    assert friends() == {1, 3}
    game.apply(PlayWithFriend(1, 1))
    assert friends() == set()


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (PlayWithFriend(0, 0), Reason.NOT_OFFERED),
        (PlayWithFriend(0, 2), Reason.NOT_OFFERED),
        (PlayWithFriend(0, 3), Reason.HERO_DEAD),
        (PlayWithFriend(0, -1), Reason.NO_SUCH_HERO),
        (PlayWithFriend(1, 1), Reason.CARD_NOT_READY),
        (PlayWithFriend(GUARD, 1), Reason.NO_SUCH_CARD),
    ],
)
def test_help_that_cannot_be_given_is_refused_and_changes_nothing(command, reason):
    game = with_friends()
    game.apply(PlayWithFriend(1, 2))
    game.party.wound(3), game.party.wound(3)
    before = game.checksum()
    with pytest.raises(Rejected) as refused:
        game.apply(command)
    assert (refused.value.reason, game.checksum()) == (reason, before)


@pytest.mark.parametrize(("ours", "theirs"), list(product(range(4), (FIRE, GUARD))))
def test_the_preview_of_a_friends_help_agrees_with_every_roll(ours, theirs):
    game = with_friends(enemies=[enemy("dummy", cards=["neutral", "fire", "water", "plant"])])
    shown, wins, dealt = preview_matchup(game.battle, ours, theirs, 1), Counter(), [0]
    for faces in product(range(1, 5), repeat=2 + (theirs != GUARD)):
        trial = game.copy()
        wins[turn(trial, ours, theirs, faces, friend=1).winner] += 1
        dealt.append(100 - trial.battle.enemy.health)
    assert [each.wins for each in (shown.hero, shown.enemy, shown.tie)] == [
        wins[side] for side in (Side.HEROES, Side.ENEMIES, None)
    ]
    assert (shown.outcomes, shown.hero.dealt[1]) == (wins.total(), max(dealt))
