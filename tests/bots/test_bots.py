import pytest

import koax
from koax.bots import BOTS, make_bot
from koax.core.rules.encounter import FIGHT_KINDS


def played(bot, game, **more):
    make_bot(bot, game.setup.seed).play(game, **more)
    return game


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("kind", FIGHT_KINDS)
def test_a_bot_finishes_each_kind_of_fight_the_same_way_every_time(bot, kind):
    first, second = (played(bot, koax.new_fight(kind, "reeds")) for _ in range(2))
    assert first.over
    assert first.checksum() == second.checksum()


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("kind", [*FIGHT_KINDS, None])
def test_no_bot_sees_a_hidden_pick_or_a_future_roll(bot, kind):
    game = koax.new_fight(kind, "reeds") if kind else koax.new_journey("reeds")
    player, twin = make_bot(bot), make_bot(bot)
    for step in range(25):
        if not game.over:
            command = player.choose(game)
            assert twin.choose(game.fork(step)) == command
            game.apply(command)


@pytest.mark.parametrize("seeds", [2, pytest.param(20, marks=pytest.mark.long)])
def test_greedy_gets_further_than_random(seeds):
    def fights(bot):
        games = [played(bot, koax.new_journey(str(seed))) for seed in range(seeds)]
        return sum(game.journey.statistics.fights for game in games)

    assert fights("greedy") > 1.5 * fights("random")


def test_a_bot_goes_on_after_a_wipe_if_it_may():
    game = played("random", koax.new_journey("reeds", heroes=["mage"]), max_wipes=3)
    assert (game.wipes, len(game.journey.past_histories)) == (3, 2)
