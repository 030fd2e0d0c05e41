import pytest

from koax.client.ui.graphics.text import plain
from koax.core.journey.shop import Shop, Ware
from tests.client.playing import press

SHOP = Shop(
    (Ware("cards", "hemlock"), Ware("equipment", "umbrella"), Ware("mana_dice", "pearl_die"))
)


def rich(journey):
    journey.coins = 500


def test_a_card_and_a_piece_are_bought_for_their_prices(at, device):
    player, journey = at(SHOP, device, rich)
    press(player, "ware:0", "slot:0:0", "yes", "ware:1", "buy:2")
    frog, _, warrior = journey.party.heroes
    assert (frog.deck[0], warrior.equipment[-1]) == ("hemlock", "umbrella")
    assert journey.coins == 500 - sum(ware.price(journey) for ware in SHOP.wares[:2])
    assert player.widget("ware:0").disabled == player.widget("ware:1").disabled == "Sold."


def test_a_card_is_sold_with_its_upgrades(at):
    player, journey = at(Shop((Ware("cards", "hemlock+ds"),)), prepare=rich)
    press(player, "ware:0", "slot:0:0", "yes")
    assert journey.party.heroes[0].deck[0] == "hemlock+ds"


def test_a_click_on_a_price_tag_is_a_click_on_its_ware(at):
    player, journey = at(SHOP, prepare=rich)
    price = str(SHOP.wares[1].price(journey))
    player.click_at(next(box.rect.center for box in player.look().texts if price in box.name))
    player.settle()
    assert player.keys("buy")


def test_a_ware_that_is_too_dear_says_by_how_much(at):
    def nearly(journey):
        journey.coins = SHOP.wares[1].price(journey) - 3

    player, _ = at(SHOP, prepare=nearly)
    assert player.widget("ware:1").disabled == "Too dear by 3."


@pytest.mark.parametrize(("ware", "filler"), [(1, "katana"), (2, "clay_die")])
def test_with_no_room_something_is_sold_or_thrown_away_first(at, device, ware, filler):
    wanted = SHOP.wares[ware]

    def laden(journey):
        rich(journey)
        while journey.party.heroes[0].has_room(wanted.kind):
            journey.party.give(0, filler, wanted.kind)

    player, journey = at(SHOP, device, laden)
    press(player, f"ware:{ware}")
    assert player.widget("buy:0").disabled.startswith("No room")
    press(player, "item:0:2", "yes", "buy:0")
    assert journey.party.heroes[0].items(wanted.kind)[-1] == wanted.item


def test_a_relic_is_bought_after_a_question(at, device):
    ware = Ware("relics", "pot_lid")
    player, journey = at(Shop((ware,)), device, rich)
    press(player, "ware:0", "no")
    assert journey.coins == 500
    press(player, "ware:0", "yes")
    assert (journey.party.relics, journey.coins) == (("pot_lid",), 500 - ware.price(journey))
    assert player.widget("ware:0").disabled == "Sold." and player.keys("relic:pot_lid")


def test_a_ware_tells_what_it_works_with(at):
    player, _ = at(SHOP, prepare=lambda journey: journey.party.add_relic("hydra_gall"))
    assert "Provides Poison for Hydra's Gall" in plain(player.widget("ware:0").tip.body)


def test_each_service_is_bought_for_its_price(at, device):
    def hurt(journey):
        rich(journey)
        journey.party.heroes[0].health = 1

    player, journey = at(SHOP, device, hurt)
    frog = journey.party.heroes[0]
    prices = [SHOP.service_price(journey, each) for each in ("healing", "upgrade", "reroll")]
    press(player, "healing", "yes", "upgrade", "slot:0:1")
    assert player.sees(f"It costs {prices[1]} coins.")
    press(player, "way:stronger", "reroll", "yes")
    assert frog.health > 1 and frog.deck[1].endswith("+s")
    assert journey.coins == 500 - sum(prices)
    assert len(player.keys("ware:")) == len(journey.phase.wares) > len(SHOP.wares)
    assert player.widget("healing").disabled == "Only once a visit."
    assert player.widget("upgrade").disabled == "Only once a visit."


def test_a_service_says_why_it_cannot_be_had(at):
    def poor_and_perfect(journey):
        journey.coins = SHOP.service_price(journey, "reroll") - 2
        for hero in journey.party.living:
            hero.deck = tuple(f"{card}+ss" for card in hero.deck)

    player, _ = at(SHOP, prepare=poor_and_perfect)
    assert [player.widget(key).disabled for key in ("healing", "upgrade", "reroll")] == [
        "Everyone is at full health.",
        "Every card is upgraded.",
        "Too dear by 2.",
    ]
