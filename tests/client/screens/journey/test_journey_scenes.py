from itertools import pairwise

import pytest

from koax.client.screens.map.scene import MapScene
from koax.client.screens.map_event.scene import MapEventScene
from koax.client.screens.pause.scene import PauseScene
from koax.client.screens.result.scene import ResultScene
from koax.client.ui.input.actions import Action
from koax.core.journey.commands import Choose, Travel
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.map_event_outcomes import Outcome
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Reward
from koax.core.journey.shop import Shop, Ware
from koax.core.journey.travel import ChoosingPath
from koax.core.journey.wipe_and_victory import Ended
from koax.text.map_events import _WHY_NOT
from tests.client.playing import arrive, set_out

SPOILS = Reward(("hailstorm", "hemlock", "storm_cloud"), upgrade=True, coins=25)
SHOP = Shop(
    (Ware("cards", "hemlock"), Ware("equipment", "umbrella"), Ware("mana_dice", "pearl_die"))
)


@pytest.fixture
def at(open_koax):
    """A player, and a journey that stands in a phase. `prepare` may change the journey first."""

    def start(phase, device="mouse", prepare=lambda journey: None):
        player = open_koax(device=device, size=(640, 360))
        journey = set_out(player)
        prepare(journey)
        arrive(player, phase)
        return player, journey

    return start


def press(player, *keys):
    for key in keys:
        player.choose(key)
        player.step()  # A scene gives way on the frame after its animation.


def rich(journey):
    journey.coins = 500


def test_only_the_next_stops_can_be_walked_to(at, device):
    player, journey = at(ChoosingPath(), device)
    exits = journey.node.exits
    assert sorted(player.keys("node:", enabled=True)) == [f"node:{each}" for each in exits]
    press(player, f"node:{journey.layout.nodes[-1].id}")
    assert journey.path == (0,)
    press(player, f"node:{exits[-1]}")
    assert journey.path == (0, exits[-1])
    assert not isinstance(player.scene, MapScene)


def test_right_keeps_to_a_row_of_the_map(at):
    player, journey = at(ChoosingPath(), "keyboard")
    widgets = player.scene.widgets
    for node, beside in pairwise(journey.layout.nodes):
        if node.row == beside.row:
            reached = widgets.neighbor(widgets.get(f"node:{node.id}"), Action.RIGHT)
            assert reached.key == f"node:{beside.id}"


def test_each_fight_of_the_boss_shows_its_cards_from_the_start(at):
    player, journey = at(ChoosingPath(), prepare=lambda journey: journey.enter_map(2))
    content = journey.content
    for number, fight in enumerate(journey.map_definition.boss):
        press(player, f"fights:{number}")
        boss = content.enemies[content.encounters[fight].enemy_ids[0]]
        assert player.sees(boss.name)
        assert all(player.sees(content.card_forms[card].name) for card in boss.cards)


def test_a_new_card_replaces_one_only_after_a_question(at, device):
    player, journey = at(SPOILS, device)
    mage = journey.party.heroes[1]
    deck = mage.deck
    assert player.sees("Crack")
    press(player, "card:0", "slot:1:2", "no")
    assert mage.deck == deck
    press(player, "slot:1:2", "yes")
    assert (mage.deck[2], mage.spare_cards) == ("hailstorm", (deck[2],))
    assert isinstance(player.scene, MapScene)


def test_an_upgrade_goes_the_way_that_was_picked(at, device):
    player, journey = at(SPOILS, device)
    frog = journey.party.heroes[0]
    card = frog.deck[1]
    press(player, "upgrade", "slot:0:1", "way:different", "yes")
    assert frog.deck[1] == f"{card}+d"


@pytest.mark.parametrize(("keys", "gain"), [(["coins"], 25), (["leave", "yes"], 0)])
def test_a_reward_can_be_coins_or_nothing(at, keys, gain):
    player, journey = at(SPOILS)
    before = journey.coins
    press(player, *keys)
    assert journey.coins == before + gain
    assert isinstance(player.scene, MapScene)


def test_a_card_and_a_piece_are_bought_for_their_prices(at, device):
    player, journey = at(SHOP, device, rich)
    press(player, "ware:0", "slot:0:0", "yes", "ware:1", "buy:2")
    frog, _, warrior = journey.party.heroes
    assert (frog.deck[0], warrior.equipment[-1]) == ("hemlock", "umbrella")
    assert journey.coins == 500 - sum(ware.price(journey) for ware in SHOP.wares[:2])
    assert player.widget("ware:0").disabled == player.widget("ware:1").disabled == "Sold."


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


@pytest.mark.parametrize(("key", "wounds", "healed"), [("recover", 1, True), ("mend:1", 0, False)])
def test_a_rest_gives_health_or_mends_a_wound(at, device, key, wounds, healed):
    player, journey = at(Rest(), device, lambda journey: journey.party.wound(1))
    mage = journey.party.heroes[1]
    before = mage.health
    press(player, key)
    assert (mage.wounds, mage.health > before) == (wounds, healed)
    assert isinstance(player.scene, MapScene)


def test_an_event_says_why_a_choice_is_closed_and_waits_on_its_result(at, device):
    def penniless(journey):
        journey.coins = 0

    player, journey = at(AtMapEvent("heracles_inn"), device, penniless)
    assert player.widget("choice:0").disabled == "The party has too few coins."
    press(player, "choice:1")
    player.wait(10)
    assert player.sees(journey.content.events["heracles_inn"].choices[1].result)
    press(player, "go_on")
    assert not isinstance(player.scene, MapEventScene)


def test_every_outcome_that_can_close_a_choice_has_its_reason():
    closing = [each for each in Outcome.__subclasses__() if "is_possible" in vars(each)]
    assert closing
    assert set(closing) <= set(_WHY_NOT)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_one_key_pauses_and_resumes(at, device):
    player, _ = at(ChoosingPath(), device)
    player.act(Action.PAUSE)
    assert isinstance(player.scene, PauseScene)
    player.act(Action.PAUSE)
    assert isinstance(player.scene, MapScene)


def test_abandoning_asks_first_and_leaves_nothing_to_continue(at, device):
    player, journey = at(ChoosingPath(), device)
    press(player, "bar:pause", "abandon", "no")
    assert not journey.over
    press(player, "abandon", "yes")
    assert isinstance(player.scene, ResultScene)
    press(player, "menu")
    assert player.keys("continue") == []


def test_a_watcher_or_a_guest_decides_nothing(at):
    player, _ = at(ChoosingPath(), prepare=rich)
    session = player.home.session
    for session.watching, session.seat in ((True, 0), (False, 1)):
        for phase in (ChoosingPath(), SPOILS, SHOP, Rest(), AtMapEvent("heracles_inn")):
            arrive(player, phase)
            deciding = [
                key
                for prefix in ("node", "card", "upgrade", "coins", "ware", "choice", "leave")
                for key in player.keys(prefix, enabled=True)
            ]
            assert deciding == []


def test_the_screens_follow_decisions_made_elsewhere(at):
    player, journey = at(AtMapEvent("heracles_inn"))
    session = player.home.session

    def elsewhere(command):
        session.watching = False
        session.send(command)
        session.watching = True
        player.wait(5)

    elsewhere(Choose(1))
    assert isinstance(player.scene, MapScene)
    elsewhere(Travel(journey.node.exits[0]))
    assert player.scene.battle is journey.battle


@pytest.mark.parametrize("text_size", [130, pytest.param(100, marks=pytest.mark.long)])
def test_every_event_and_ending_fits(open_koax, text_size):
    player = open_koax(text_size=text_size)
    journey = set_out(player)
    journey.coins, faults = 0, []
    for event in journey.content.events:
        arrive(player, AtMapEvent(event))
        faults += player.faults()
    for ending in journey.content.endings:
        journey.ending = ending
        arrive(player, Ended())
        faults += player.faults()
    assert faults == []
