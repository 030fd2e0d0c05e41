"""The bots plan their route from what the map shows."""

import pytest

import koax
from koax import Recover, StayUp, Travel
from koax.bots import make_bot
from koax.core.journey.map_layout import MapLayout, Node
from koax.core.journey.rest import Rest
from koax.core.journey.travel import ChoosingPath


def at_a_fork(left, right, health=100, coins=0):
    """Two lanes of stops, as (kind, prize), that meet again at the boss."""
    game = koax.new_journey("fork")
    journey, boss = game.journey, 1 + 2 * len(left)
    nodes = [Node(0, 0, 0, "charon", None, (1, 2))]
    for row, stops in enumerate(zip(left, right, strict=True), 1):
        for column, (kind, prize) in enumerate(stops):
            fight = "duel" if kind in ("fight", "elite") else None
            exits = (min(len(nodes) + 2, boss),)
            nodes.append(Node(len(nodes), row, column, kind, fight, exits, prize=prize))
    nodes.append(Node(boss, len(left) + 1, 0, "boss", "duel", ()))
    journey.layout, journey.coins = MapLayout(3, tuple(nodes)), coins
    journey.agenda = (ChoosingPath(),)
    for hero in game.party.living:
        hero.health = hero.max_health * health // 100
    return game


def choice(bot, game):
    return make_bot(bot, "any").choose(game)


@pytest.mark.parametrize("bot", ["greedy", "search"])
@pytest.mark.parametrize(("health", "coins", "lane"), [(30, 0, 1), (100, 250, 2)])
def test_it_looks_past_the_next_stop_to_the_rest_or_shop_that_it_needs(bot, health, coins, lane):
    fight = ("fight", None)
    game = at_a_fork([fight, ("rest", None)], [fight, ("shop", None)], health, coins)
    while not isinstance(command := choice(bot, game), Travel):
        game.apply(command)
    assert command == Travel(lane)


@pytest.mark.parametrize(("health", "lane"), [(100, 1), (35, 2)])
def test_it_takes_on_an_elite_only_in_good_health(health, lane):
    game = at_a_fork([("elite", None)], [("event", None)], health)
    assert choice("greedy", game) == Travel(lane)


@pytest.mark.parametrize(("health", "command"), [(30, Recover()), (90, StayUp())])
def test_it_sleeps_only_when_it_needs_to(health, command):
    game = at_a_fork([("event", None)], [("event", None)], health)
    game.journey.agenda = (Rest("dig"),)
    assert choice("greedy", game) == command
