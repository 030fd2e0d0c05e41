"""Who has the party's relics, where they come from, and when they are lost."""

import pytest

from koax import Buy, Choose, Leave, Reason, Rejected, Reroll, Restart, TakeRelic
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.recruits import recruit
from koax.core.journey.relics import RelicOffer
from koax.core.journey.shop import Shop, Ware
from koax.snapshot import MissingContent, dumps, load_snapshot, restore
from tests.core.journey.travellers import (
    SHOP,
    face,
    kill,
    refusal,
    set_out,
    tuned,
    walk_until,
    win,
    wipe,
)
from tests.support import PURSE, modifier

ORDINARY, GREAT = {"egg", "cup", "owl"}, {"crown", "throne"}
RELICS = [
    {"id": "egg", **modifier("max_health", add=10)},
    {"id": "cup"},
    {"id": "owl", "rarity": "rare"},
    *({"id": each, "rarity": "great"} for each in sorted(GREAT)),
    {"id": "secret", "reward": False},
]
GIFT = {"text": "Take", "result": "Done", "cost": [{"do": "pay", "coins": 5}]}
CHOICES = [
    GIFT | {"outcomes": [{"do": "relic", "relic": "egg"}]},
    GIFT | {"outcomes": [{"do": "relic", "choices": 3}]},
    {"text": "Go", "result": "Gone"},
]


def with_relics(*held, relics=RELICS):
    offers = {"experience": 0, "relics": 3, **PURSE}
    game = set_out(
        relics=relics,
        tuning=tuned(elite=offers, boss=offers, shop=SHOP),
        events=[{"id": "gift", "text": "Well?", "choices": CHOICES}] if relics else [],
    )
    for relic in held:
        game.party.add_relic(relic)
    return game


def offered(game):
    offers = [phase for phase in game.journey.agenda if isinstance(phase, RelicOffer)]
    return sorted(relic for offer in offers for relic in offer.relics)


def test_every_hero_has_a_relic_even_a_recruit_and_one_who_was_dead():
    game = with_relics()
    game.apply(Leave())
    kill(game, 1)
    face(game, RelicOffer(("egg",))).apply(TakeRelic(0))
    recruit(game.party, game.journey.dice("test"), "frog")
    game.party.revive_fallen()
    assert [(hero.health, hero.max_health) for hero in game.party.heroes] == [(50, 50)] * 3


def test_a_wipe_leaves_the_relics_with_which_the_map_began():
    game = with_relics("cup")
    game.journey.enter_map(1)
    game.party.add_relic("egg")
    wipe(game)
    game.apply(Restart())
    assert game.party.relics == ("cup",)
    assert [(hero.relics, hero.max_health) for hero in game.party.heroes] == [(("cup",), 40)] * 2


@pytest.mark.parametrize(
    ("fight", "pool"), [("dummy", set()), ("elite", ORDINARY), ("boss", GREAT)]
)
def test_a_victory_offers_the_relics_of_its_tier_that_the_party_lacks(fight, pool):
    game = with_relics("cup", "crown")
    win(game, fight)
    assert offered(game) == sorted(pool - {"cup", "crown"})


def test_only_one_of_an_offer_is_taken():
    game = with_relics()
    win(game, "elite")
    walk_until(game, lambda: isinstance(game.journey.phase, RelicOffer))
    assert refusal(game, TakeRelic(3)) is refusal(game, TakeRelic(-1)) is Reason.NOT_OFFERED
    game.apply(TakeRelic(1))
    assert (len(game.party.relics), offered(game)) == (1, [])


def test_a_shop_sells_a_relic_once_and_never_restocks_it():
    game = with_relics("cup")
    shop = Shop.stocked(game.journey)
    assert {each.item for each in shop.wares if each.kind == "relics"} == {"egg", "owl"}
    buy = Buy(shop.wares.index(Ware("relics", "egg")), 0)
    face(game, shop).apply(buy)
    assert (game.party.relics, game.journey.coins) == (("cup", "egg"), 10)
    assert refusal(game, buy) is Reason.NOT_OFFERED
    game.apply(Reroll())
    assert [each.item for each in game.journey.phase.wares if each.kind == "relics"] == ["owl"]


def test_an_event_offers_no_relic_that_is_held_and_asks_no_price_for_one():
    game = face(with_relics("egg"), AtMapEvent("gift"))
    assert game.legal() == [Choose(1), Choose(2)]
    game.apply(Choose(1))
    assert offered(game) == ["cup", "owl"]
    assert face(with_relics(*sorted(ORDINARY)), AtMapEvent("gift")).legal() == [Choose(2)]


def test_no_relic_is_held_twice():
    game = face(with_relics("egg"), RelicOffer(("egg", "cup")))
    assert refusal(game, TakeRelic(0)) is Reason.NOT_OFFERED
    assert not offered(face(game, RelicOffer(("egg",))))
    with pytest.raises(Rejected):
        game.party.add_relic("egg")


def saved_with_relics_everywhere():
    game = with_relics("egg")
    game.journey.enter_map(1)
    game.apply(Leave())
    game.journey.move_on(RelicOffer(("cup",)), Shop((Ware("relics", "owl"),)))
    return game, dumps(game)


def test_relics_and_their_offers_are_saved():
    game, data = saved_with_relics_everywhere()
    loaded = restore(data, game.content)
    assert loaded.checksum() == game.checksum()
    loaded.apply(TakeRelic(0))
    assert loaded.party.heroes[1].relics == ("egg", "cup")


def test_relics_that_are_gone_are_dropped_only_if_the_player_agrees():
    _game, data = saved_with_relics_everywhere()
    without = with_relics(relics=[]).content
    with pytest.raises(MissingContent):
        restore(data, without)
    game = load_snapshot(data, without, without_missing=True).game
    assert (game.party.relics, game.party.heroes[0].health) == ((), 40)
    game.apply(Leave())
    wipe(game)
    game.apply(Restart())
    assert (game.party.relics, game.party.heroes[0].relics) == ((), ())
