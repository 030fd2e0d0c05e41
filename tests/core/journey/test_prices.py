"""What is paid, and what it buys."""

import pytest

from koax import Buy, Choose, Reason, Sell
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.shop import Shop, Ware
from koax.text.map_events import why_closed
from tests.core.journey.travellers import face, kill, refusal, set_out
from tests.support import modifier

PEBBLE = Shop((Ware("equipment", "pebble"), Ware("cards", "ice_1")))
PAY = [{"do": "pay", "coins": 40}]


def shop_with_boon(percent):
    game = set_out(statuses=[{"id": "haggler", **modifier("prices", percent=percent)}])
    game.journey.add_boon("haggler", 1)
    return face(game, PEBBLE)


def event(*choices):
    choices = [{"text": "Do", "result": "Done", **choice} for choice in choices]
    map_event = {"id": "test", "text": "Well?", "choices": choices}
    game = face(set_out(events=[map_event]), AtMapEvent("test"))
    game.journey.add_boon("haste", 3)
    for hero in game.party.heroes:
        hero.deck = ("fire+ss",) * 4
    return game


@pytest.mark.parametrize(("percent", "price"), [(-20, 40), (60, 80)])
def test_a_boon_changes_what_a_shop_charges(percent, price):
    game = shop_with_boon(percent)
    game.apply(Buy(0, 1))
    assert game.journey.coins == 100 - price


def test_no_discount_lets_a_piece_be_sold_back_at_a_profit():
    game = shop_with_boon(-90)
    game.apply(Buy(0, 1))
    game.apply(Sell(1, 0))
    assert game.journey.coins == 100


def test_a_purchase_that_is_refused_costs_nothing():
    game = face(set_out(), PEBBLE)
    for _ in range(4):
        game.party.give(0, "pebble")
    kill(game, 1)
    assert refusal(game, Buy(0, 0)) is Reason.NO_ROOM
    assert refusal(game, Buy(0, 1)) is Reason.HERO_DEAD
    assert refusal(game, Buy(1, 0, 4)) is Reason.NO_SUCH_CARD


@pytest.mark.parametrize(
    ("gain", "why"),
    [
        ({"do": "upgrade"}, "Every card is upgraded."),
        ({"do": "health", "percent": 30}, "Everyone is at full health."),
        ({"do": "boon", "status": "haste", "fights": 3}, "The party would gain nothing by it."),
    ],
)
@pytest.mark.parametrize("price", ["cost", "outcomes", "failure"])
def test_a_choice_that_would_give_nothing_for_its_price_is_closed_and_says_why(gain, why, price):
    choice = {"chance": 50, "outcomes": [gain]}
    game = event(choice | {price: [*choice.get(price, ()), *PAY]}, {})
    map_event = game.content.events["test"]
    assert refusal(game, Choose(0)) is Reason.REQUIREMENT_NOT_MET
    assert [why_closed(game.journey, map_event, each) for each in map_event.choices] == [why, None]


def test_one_gain_that_counts_keeps_a_choice_open():
    gains = [{"do": "upgrade"}, {"do": "boon", "status": "haste", "fights": 4}]
    assert Choose(0) in event({"cost": PAY, "outcomes": gains}, {}).legal()


def test_the_only_way_on_stays_open():
    toll = {"cost": [{"do": "health", "percent": -10}], "outcomes": [{"do": "upgrade"}]}
    assert event(toll).legal() == [Choose(0)]
