import pytest

import koax
from koax.bots import make_bot
from koax.core.journey.statistics import Statistics
from koax.core.rules.statuses import inflict
from koax.core.rules.units import TURN
from tests.support import enemy, only, small_game


def test_a_duel_that_poison_ends_counts_no_turn_that_was_not_played():
    game, totals = small_game(enemies=[enemy("dummy", health=1)]), Statistics()
    inflict(game.battle, game.battle.champion, game.battle.enemy, "poison", TURN)
    for _ in range(2):
        totals.count(game.battle, game.apply(koax.Guard()))
    assert (game.won, totals.fights, totals.turns, totals.kills) == (True, 1, 2, 1)


@pytest.mark.parametrize("kind", ["skirmish", "hunt"])
def test_a_turn_is_a_round_of_a_skirmish_or_forty_ticks_of_a_hunt(kind):
    game, bot, totals = koax.new_fight(kind), make_bot("greedy", ""), Statistics()
    events = list(game.events)
    while not game.over:
        events += game.apply(bot.choose(game))
    totals.count(game.battle, events)
    rounds = len(only(events, koax.RoundStarted))
    assert totals.turns == (rounds if kind == "skirmish" else game.tick // 40 + 1)


def test_enemies_that_fall_to_each_other_or_to_the_river_are_not_the_partys_kills():
    battle, totals = small_game().battle, Statistics()
    totals.count(battle, [koax.Died(0, killer=0), koax.Died(0, killer=None), koax.Died(1, 1)])
    assert totals.kills == 0
