import pytest

from koax.client.screens.common.relic_list import RelicListScene
from koax.client.screens.map.scene import MapScene
from koax.client.ui.graphics.text import plain
from koax.client.views.bosses import chief_of
from koax.client.views.relics import TOP_ROW, relic_cells
from koax.content import load_content
from koax.core.journey.relics import RelicOffer
from koax.core.journey.travel import NextMap
from koax.core.journey.wipe_and_victory import Victory, Wipe
from koax.text.powers import describe_power
from koax.text.relics import describe_relic
from tests.client.playing import arrive, press

OFFER = RelicOffer(("bellows", "pot_lid"))
GREAT = [relic for relic in load_content().relics.values() if relic.rarity == "great"]


def test_a_relic_is_taken_when_confirmed_and_joins_the_row(at, device):
    player, journey = at(OFFER, device)
    press(player, "offer:0")
    assert journey.party.relics == ()
    press(player, "offer:1", "yes")
    assert journey.party.relics == ("pot_lid",) and isinstance(player.scene, MapScene)
    rules = describe_power(journey.content, journey.content.relics["pot_lid"])
    assert rules in plain(player.widget("relic:pot_lid").tip.body)
    press(player, "relic:pot_lid")
    assert isinstance(player.scene, RelicListScene) and player.sees(rules)


def test_a_bosss_relics_are_offered_with_the_next_maps_boss(at):
    player, journey = at(OFFER)
    assert not player.keys("next_boss")
    journey.agenda += (NextMap(),)
    player.scene.refresh()
    told = player.widget("next_boss").tip.title
    assert player.sees(f"boss is {told}") and player.faults() == []
    journey.enter_map(1)
    assert chief_of(journey.content, journey.content.encounters[journey.boss[0]]).name == told


def test_declining_asks_first(at, device):
    player, journey = at(OFFER, device)
    press(player, "leave", "no")
    assert journey.phase == OFFER
    press(player, "leave", "yes")
    assert journey.party.relics == () and isinstance(player.scene, MapScene)


def test_an_offer_tells_what_it_works_with_and_one_that_is_held_is_barred(at):
    def hold(journey):
        journey.party.add_relic("charcoal_basket")
        for hero in journey.party.living:
            hero.deck = ("tongue_lash",) * 4

    player, _ = at(RelicOffer(("bellows", "charcoal_basket")), prepare=hold)
    assert player.sees("Uses Burning from Basket of Charcoal")
    assert player.widget("offer:1").disabled == "The party has it already."


@pytest.mark.parametrize("relic", GREAT, ids=lambda relic: relic.id)
def test_every_great_relic_has_a_benefit_and_a_price(relic):
    assert all(describe_relic(load_content(), relic))


def test_a_great_relic_shows_its_price_also_once_selected(at):
    player, journey = at(RelicOffer(tuple(relic.id for relic in GREAT[:3])))
    prices = [f"The price: {describe_relic(journey.content, relic)[1]}" for relic in GREAT[:3]]
    assert all(map(player.sees, prices))
    press(player, "offer:2")
    assert list(map(player.sees, prices))[2]


def test_every_relic_at_once_is_in_reach_wherever_the_party_is_shown(at):
    def hoard(journey):
        journey.ending = "home"
        for relic in list(journey.content.relics)[1:]:
            journey.party.add_relic(relic)

    player, journey = at(RelicOffer(tuple(load_content().relics)[:1]), "gamepad", hoard)
    keys = [f"relic:{relic}" for relic in journey.party.relics]
    press(player, "bar:party")
    assert (player.keys("relic:"), player.faults()) == (keys, [])
    for phase in (Victory(), Wipe("king_stork", "king_stork", "beak_jab")):
        arrive(player, phase)
        assert (player.keys("relic:"), player.faults()) == (keys, [])


@pytest.mark.parametrize("count", [0, 1, 20, 35, 36, 300])
def test_any_number_of_relics_stays_within_the_row(count):
    cells = relic_cells(TOP_ROW, count)
    assert len(cells) == count and all(TOP_ROW.contains(cell) for cell in cells)
