"""What the search bot does that the greedy one does not."""

import pytest

import koax
from koax.bots import make_bot
from koax.bots.party_health import party_health
from koax.bots.search import SearchBot
from koax.content import load_content
from koax.core.journey.commands import Rearrange
from koax.core.journey.travel import ChoosingPath


def steps_to_choose_a_champion(budget):
    bot = SearchBot("", budget)
    bot.choose(koax.new_fight("king_stork", "reeds"))
    return bot.lookahead.steps


def test_the_budget_is_counted_in_steps():
    assert 0 == steps_to_choose_a_champion(0) < steps_to_choose_a_champion(1)
    assert steps_to_choose_a_champion(1) < steps_to_choose_a_champion(400)


def test_looking_ahead_leaves_the_game_as_it_was():
    game, bot = koax.new_journey("reeds"), make_bot("search")
    for _ in range(60):
        before = game.checksum()
        command = bot.choose(game)
        assert game.checksum() == before
        game.apply(command)


@pytest.mark.parametrize("seed", "abcd")
def test_it_sends_in_the_hero_who_is_not_about_to_die(seed):
    game = koax.new_fight("empusa", "reeds", heroes=["frog", "frog"])
    game.party.wound(0)
    game.party.heroes[0].health = 1
    assert make_bot("search", seed).choose(game) == koax.ChooseChampion(1)


def test_it_takes_a_weapon_out_of_the_reserve():
    game, bot = koax.new_journey("reeds", heroes=["warrior"]), make_bot("search")
    hero = game.party.heroes[0]
    hero.set_items(game.content, "equipment", ("piggy_bank", "piggy_bank", "katana"))
    game.apply(koax.Leave())
    assert isinstance(game.journey.phase, ChoosingPath)
    command = bot.choose(game)
    assert isinstance(command, Rearrange)
    game.apply(command)
    assert "katana" in hero.in_hand


@pytest.mark.long
def test_it_leaves_hard_skirmishes_in_better_health_than_greedy():
    def health_left(bot):
        games = [
            koax.Game.start(load_content(), koax.Setup(str(seed), fight="skirmish", menace=8))
            for seed in range(12)
        ]
        for game in games:
            make_bot(bot).play(game)
        return sum(party_health(game.party) for game in games)

    assert health_left("search") > health_left("greedy")
