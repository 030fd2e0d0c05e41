import cProfile
import pstats
from collections import Counter

import pytest

from koax import Clashed, Guard, PlayCard
from koax.core.duel.messages import GUARD
from tests.support import PLAIN_DECK, card, enemy, hero_class, only, small_game

NEUTRAL, FIRE, WATER, PLANT = range(4)


def opponent(mind, deck=PLAIN_DECK, **more):
    return small_game(
        enemies=[enemy("dummy", 5000, PLAIN_DECK, mind=mind, **more)],
        classes=[hero_class("frog", 5000, deck)],
    )


def answers(game, *slots):
    """The enemy's picks, over many streams, on the last of these turns."""
    picks = Counter()
    for salt in range(100):
        fork = game.fork(salt)
        for slot in slots:
            [shown] = only(fork.apply(PlayCard(slot)), Clashed)
        picks[shown.enemy_pick] += 1
    return picks


@pytest.mark.parametrize("mind", ["simple", "wary", "cunning"])
def test_an_enemy_never_sees_the_pick(mind):
    game = opponent(mind)
    for _ in range(12):
        picks = {only(game.copy().apply(each), Clashed)[0].enemy_pick for each in game.legal()}
        assert len(picks) == 1
        game.apply(PlayCard(FIRE))


def test_a_simple_enemy_picks_at_random_by_its_habits():
    picks = answers(opponent("simple", habits=[1, 1, 1, 6, 1]), FIRE)
    assert len(picks) == 5
    assert 45 < picks[PLANT] < 75


def test_a_wary_enemy_counters_what_is_ready():
    picks = answers(opponent("wary", deck=["fire"] * 4), 0)
    assert picks[WATER] > 50
    assert picks[PLANT] < 10


def test_a_wary_enemy_counters_what_was_played_lately():
    game = opponent("wary")
    assert answers(game, FIRE, FIRE, FIRE, FIRE)[WATER] > 1.5 * answers(game, FIRE)[WATER]


def test_a_cunning_enemy_mixes_its_play_against_a_stranger():
    picks = answers(opponent("cunning"), FIRE)
    assert min(picks[FIRE], picks[WATER], picks[PLANT]) >= 5
    assert max(picks.values()) < 70


def test_a_cunning_enemy_who_is_outmatched_does_not_hide_for_ever():
    game = small_game(
        cards=[card("axe", value=50)],
        enemies=[enemy("dummy", 5000, PLAIN_DECK, mind="cunning")],
        classes=[hero_class("frog", 5000, ["axe"] * 4)],
    )
    picks = [only(game.apply(PlayCard(0)), Clashed)[0].enemy_pick for _ in range(24)]
    assert 4 <= picks.count(GUARD) <= 12


@pytest.mark.parametrize(
    ("habit", "punishment"), [((FIRE,) * 6, WATER), ((0, 1, 2, 3, 0, 1, 2), PLANT)]
)
def test_a_cunning_enemy_punishes_a_habit(habit, punishment):
    assert answers(opponent("cunning"), *habit)[punishment] > 80


def test_an_enemy_thinks_no_longer_however_long_the_duel_has_been():
    def calls_in_a_turn(game):
        profile = cProfile.Profile()
        profile.runcall(game.apply, Guard())
        return pstats.Stats(profile).total_calls

    game = opponent("cunning")
    work = []
    for _ in range(25):
        work.append(calls_in_a_turn(game.copy()))
        game.apply(PlayCard(NEUTRAL))
    assert max(work[15:]) <= 1.5 * max(work[:10])
