"""Which cards are offered, by rarity and by class, and what a card keeps as it grows."""

import pytest

from koax import Buy, Leave, Restart, UpgradeCard
from koax.core.dice import Dice
from koax.core.journey.random_offers import draw_cards
from koax.core.journey.rewards import Reward
from koax.core.journey.shop import Shop
from koax.core.rules.cards import RARITIES
from koax.snapshot import dumps, restore
from tests.core.journey.travellers import SHOP, face, kill, set_out, settle, tuned, win, wipe
from tests.support import card, hero_class

BY_RARITY = [card(f"{each}_{n}", "ice", rarity=each) for each in RARITIES for n in range(4)]
CLASS_CARDS = [card(f"{each}_{n}", hero_class=each) for each in ("frog", "mage") for n in range(9)]


def with_odds(*odds):
    return set_out(cards=BY_RARITY, tuning=tuned(rarity_odds=odds, shop=SHOP))


@pytest.mark.parametrize(
    ("depth", "fight", "rarity"),
    [
        (0, "dummy", "common"),
        (0, "elite", "uncommon"),
        (1, "dummy", "uncommon"),
        (1, "boss", "rare"),
        (5, "elite", "rare"),
    ],
)
def test_rarer_cards_come_deeper_in_and_a_map_early_from_elites(depth, fight, rarity):
    game = with_odds([1, 0, 0], [0, 1, 0], [0, 0, 1])
    game.journey.enter_map(depth)
    win(game, fight)
    (reward,) = (each for each in game.journey.agenda if isinstance(each, Reward))
    assert [game.content.cards[each].rarity for each in reward.cards] == [rarity] * 3


def test_a_shop_stocks_by_the_next_maps_odds():
    game = with_odds([1, 0, 0], [0, 0, 1])
    cards = [each.item for each in Shop.stocked(game.journey).wares if each.kind == "cards"]
    assert [game.content.cards[each].rarity for each in cards] == ["rare"] * 3


@pytest.mark.parametrize(
    ("depth", "upgrades"), [(0, {""}), (1, {"s", "d"}), (4, {"ss", "ds", "dd"})]
)
def test_cards_come_ready_upgraded_deeper_in(depth, upgrades):
    game = set_out(cards=BY_RARITY, tuning=tuned(offer_upgrades=[0, 1, 2], shop=SHOP))
    game.journey.enter_map(depth)
    rewards = [each for n in range(20) for each in draw_cards(game.party, Dice(n), depth=depth)]
    shops = [Shop.stocked(game.journey, ("reroll",) * count) for count in range(20)]
    wares = [ware.item for shop in shops for ware in shop.wares if ware.kind == "cards"]
    for offered in (rewards, wares):
        assert {game.content.card_forms[each].upgrades for each in offered} == upgrades


def test_an_upgraded_card_in_a_shop_outlasts_a_save_and_is_bought_as_it_is():
    game = set_out(cards=BY_RARITY, tuning=tuned(offer_upgrades=[2], shop=SHOP))
    game.journey.coins = 500
    game.journey.agenda = (shop := Shop.stocked(game.journey),)
    game = restore(dumps(game), game.content)
    game.apply(Buy(0, 0, 1))
    assert game.party.heroes[0].deck[1] == shop.wares[0].item
    assert game.journey.coins == 500 - game.content.cards[shop.wares[0].item[:-3]].price


def test_the_weights_hold_however_many_cards_a_rarity_has():
    party = with_odds([1, 0, 3]).party
    firsts = [draw_cards(party, Dice(seed))[0] for seed in range(400)]
    assert 270 < sum(each.startswith("rare") for each in firsts) < 330


def test_a_reward_leads_with_a_card_of_a_living_class_and_has_none_of_another():
    game = set_out(cards=CLASS_CARDS)
    kill(game, 1)
    for seed in range(30):
        classes = [game.content.cards[id].hero_class for id in draw_cards(game.party, Dice(seed))]
        assert classes[0] == "frog"
        assert "mage" not in classes


@pytest.mark.parametrize("services", [SHOP, None])
def test_a_shop_stocks_no_card_of_an_absent_class(services):
    game = set_out(["frog"], cards=CLASS_CARDS, tuning=tuned(shop=services))
    shops = [Shop.stocked(game.journey, ("reroll",) * count) for count in range(20)]
    cards = [ware.item for shop in shops for ware in shop.wares if ware.kind == "cards"]
    assert {game.content.cards[each].hero_class for each in cards} == {None, "frog"}


def test_growth_outlasts_fights_upgrades_and_saves_but_goes_back_with_the_hero():
    sprout = card("sprout", effects=[{"do": "grow", "amount": 2}])
    game = set_out(["frog"], cards=[sprout], classes=[hero_class("frog", deck=["sprout"] * 4)])
    game.apply(Leave())
    win(game)
    settle(game)
    game.journey.enter_map(1)
    face(game, Reward(upgrade=True)).apply(UpgradeCard(0, 0, "stronger"))
    win(game)
    game = restore(dumps(game), game.content)
    assert game.party.heroes[0].growth == (("sprout", 4),)
    game.party.heroes[0].deck = ("tap",) * 4
    wipe(game)
    game.apply(Restart())
    assert game.party.heroes[0].growth == (("sprout", 2),)
