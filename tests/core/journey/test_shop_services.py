"""A shop's healing, upgrade and reroll."""

import pytest

import koax
from koax import BuyHealing, BuyUpgrade, Reason, Reroll
from koax.core.journey.shop import Shop, shop_healing
from tests.core.journey.travellers import SHOP, face, kill, refusal, set_out, tuned
from tests.support import modifier

UPGRADE = BuyUpgrade(0, 1, "stronger")


def in_shop(percent=0, services=SHOP):
    haggler = {"id": "haggler", **modifier("prices", percent=percent)}
    game = set_out(tuning=tuned(shop=services), statuses=[haggler])
    game.journey.add_boon("haggler", 1)
    game.party.heroes[0].health = 10
    return face(game, Shop.stocked(game.journey))


def test_healing_and_an_upgrade_are_each_sold_once_a_visit_however_often_it_restocks():
    game = in_shop()
    kill(game, 1)
    for command in (BuyHealing(), UPGRADE, Reroll()):
        game.apply(command)
    frog, mage = game.party.heroes
    assert (frog.health, mage.health, frog.deck[1]) == (20, 0, "fire+s")
    assert game.journey.coins == 100 - 20 - 30 - 10
    assert refusal(game, BuyHealing()) is refusal(game, UPGRADE) is Reason.NOT_OFFERED


def test_what_lessens_healing_at_a_rest_lessens_it_in_a_shop():
    def gain(*oaths):
        hero = (game := koax.new_journey("soup", oaths=oaths)).party.heroes[0]
        hero.health = 1
        return shop_healing(game.journey)[0]

    assert 0 < gain("thin_soup") < gain()


@pytest.mark.parametrize(("command", "price"), [(BuyHealing(), 20), (UPGRADE, 30), (Reroll(), 10)])
def test_a_boon_changes_the_price_and_one_coin_too_few_is_refused(command, price):
    game = in_shop(percent=50)
    game.journey.coins = price * 3 // 2 - 1
    assert command not in game.legal()
    assert refusal(game, command) is Reason.TOO_FEW_COINS
    game.journey.coins += 1
    game.apply(command)
    assert game.journey.coins == 0


def test_nothing_is_charged_for_what_would_do_nothing():
    game = in_shop()
    frog, mage = game.party.heroes
    frog.health, frog.deck = frog.max_health, ("fire+ss",) * 4
    assert refusal(game, BuyHealing()) is Reason.NOBODY_HURT
    assert refusal(game, UPGRADE) is Reason.FULLY_UPGRADED
    assert refusal(game, BuyUpgrade(1, 4, "stronger")) is Reason.NO_SUCH_CARD
    kill(game, mage.id)
    assert not [each for each in game.legal() if isinstance(each, BuyHealing | BuyUpgrade)]


@pytest.mark.parametrize(("percent", "rerolls"), [(0, 4), (-100, 100)])
def test_rerolls_bring_new_stock_and_come_to_an_end(percent, rerolls):
    game, stocks = in_shop(percent), []
    while Reroll() in game.legal() and len(stocks) <= rerolls:
        game.apply(Reroll())
        stocks.append(game.journey.phase.wares)
    assert len(stocks) == rerolls
    assert stocks[0] != stocks[1]


@pytest.mark.parametrize("command", [BuyHealing(), UPGRADE, Reroll()])
def test_a_shop_has_no_services_unless_the_tuning_gives_them(command):
    assert refusal(in_shop(services=None), command) is Reason.NOT_OFFERED
