import pytest

import koax
from koax import (
    Buy,
    Choose,
    ChooseSkill,
    Drop,
    Guard,
    Leave,
    Mend,
    Reason,
    Recover,
    Rename,
    RewardsGranted,
    Sell,
    TakeCard,
    TakeCoins,
    TakeFind,
    Travel,
    UpgradeCard,
)
from koax.core.dice import Dice
from koax.core.journey.fighting import Fighting
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.random_offers import draw_cards
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Find, Reward
from koax.core.journey.shop import Shop, Ware
from koax.core.journey.travel import ChoosingPath
from tests.core.journey.travellers import (
    face,
    first_step,
    grow,
    refusal,
    set_out,
    settle,
    walk_until,
    win,
)
from tests.support import hero_class, only


def dilemma(*choices, **more):
    choices = [{"text": "Do", "result": "Done", **choice} for choice in (*choices, {})]
    return face(
        set_out(events=[{"id": "test", "text": "Well?", "choices": choices}], **more),
        AtMapEvent("test"),
    )


@pytest.mark.parametrize("heroes", [[], ["frog"] * 4])
def test_a_journey_sets_out_with_one_to_three_heroes(heroes):
    with pytest.raises(koax.Rejected):
        koax.new_journey(heroes=heroes)


def test_nodes_are_locked_available_or_completed():
    game = set_out()
    journey = game.journey
    game.apply(Leave())
    states = [journey.node_state(node.id) for node in journey.layout.nodes]
    assert states[0] == "completed"
    assert [
        Travel(node) for node, state in enumerate(states) if state == "available"
    ] == game.legal()
    assert refusal(game, Travel(states.index("locked"))) is Reason.NO_PATH


@pytest.mark.parametrize(("encounter", "xp"), [("dummy", 2), ("elite", 4), ("boss", 6)])
def test_a_victory_gives_coins_and_experience_to_every_living_hero(encounter, xp):
    game = set_out()
    assert only(win(game, encounter), RewardsGranted) == [RewardsGranted(xp, 10)]
    assert ([hero.xp for hero in game.party.heroes], game.journey.coins) == ([xp + 1, xp], 110)


def test_a_rank_skill_is_chosen_after_the_fight_and_before_anything_else():
    game = set_out()
    grow(game, 1, 18)
    win(game)
    assert game.legal() == [ChooseSkill(1, "hoard"), ChooseSkill(1, "melee_die")]
    game.apply(ChooseSkill(1, "hoard"))
    assert isinstance(game.journey.phase, Reward)


@pytest.mark.parametrize(
    "reward", [TakeCard(2, 1, 3), UpgradeCard(0, 0, "different"), TakeCoins(), Leave()]
)
def test_one_reward_is_taken_or_all_are_declined(reward):
    game = set_out()
    win(game)
    before, offer = game.copy(), game.journey.phase
    game.apply(reward)
    assert game.journey.phase == ChoosingPath()
    frog, mage = game.party.heroes
    gains = (
        mage.deck[3] == offer.cards[2],
        frog.deck[0] == "neutral+d",
        game.journey.coins - before.journey.coins == 20,
    )
    assert gains == tuple(isinstance(reward, kind) for kind in (TakeCard, UpgradeCard, TakeCoins))


def test_a_card_is_upgraded_at_most_twice():
    game = set_out()
    for _ in range(2):
        face(game, Reward(upgrade=True)).apply(UpgradeCard(0, 0, "stronger"))
    assert (
        refusal(face(game, Reward(upgrade=True)), UpgradeCard(0, 0, "stronger"))
        is Reason.FULLY_UPGRADED
    )


def test_one_of_the_three_cards_reacts_with_a_card_that_the_party_holds():
    party = set_out(heroes=["frog"], classes=[hero_class("frog", deck=["plant"] * 4)]).party
    for seed in range(50):
        offer = draw_cards(party, Dice(seed))
        assert len(set(offer)) == 3
        assert {party.content.cards[card].element for card in offer} & {"fire", "water"}


def test_a_find_waits_while_a_full_hero_makes_room():
    game = face(set_out(heroes=["frog"]), Find("equipment", "stick"))
    for _ in range(4):
        game.party.give(0, "pebble")
    assert (game.legal(), refusal(game, TakeFind(0))) == ([Leave()], Reason.NO_ROOM)
    game.apply(Drop(0, 4))
    game.apply(TakeFind(0))
    assert game.party.heroes[0].equipment.count("stick") == 2


def test_a_shop_sells_each_ware_once_for_coins_and_buys_equipment():
    wares = (Ware("cards", "ice_1"), Ware("mana_dice", "plain_die"), Ware("equipment", "pebble"))
    game = face(set_out(), Shop(wares))
    game.apply(Buy(0, 1, 2))
    assert refusal(game, Buy(0, 0, 0)) is Reason.NOT_OFFERED
    game.apply(Buy(1, 1))
    assert refusal(game, Buy(2, 1)) is Reason.TOO_FEW_COINS
    game.apply(Sell(0, 0))
    mage = game.party.heroes[1]
    assert (mage.deck[2], mage.mana_dice, game.journey.coins) == (
        "ice_1",
        ("plain_die",),
        100 - 45 - 40 + 25,
    )


def test_a_rest_restores_the_partys_health_or_mends_one_wound():
    game = face(set_out(), Rest())
    game.party.wound(0)
    game.party.heroes[1].health = 5
    assert refusal(game, Mend(1)) is Reason.NOT_WOUNDED
    mended = game.copy()
    game.apply(Recover())
    mended.apply(Mend(0))
    assert [(hero.health, hero.wounds) for hero in game.party.heroes] == [(40, 1), (25, 0)]
    assert [(hero.health, hero.wounds) for hero in mended.party.heroes] == [(20, 0), (5, 0)]


def test_health_and_wounds_outlast_a_fight_and_nothing_else_does():
    game = face(set_out(heroes=["frog"]), Fighting("dummy"))
    game.party.heroes[0].wounds = 1
    game.battle.champion.ready_at = (0, 400, 400, 400)
    while game.battle.champion.health == 40:
        game.apply(Guard())
    settle(game)
    fresh = face(game, Fighting("dummy")).battle.champion
    assert (fresh.ready_at, fresh.poised, game.party.heroes[0].wounds) == ((0, 0, 0, 0), False, 1)
    assert fresh.health < 40


def test_a_choice_that_cannot_be_paid_for_is_closed():
    game = dilemma({"cost": [{"do": "pay", "coins": 101}]}, {"needs": {"flags": ["met"]}})
    assert (game.legal(), refusal(game, Choose(0))) == ([Choose(2)], Reason.REQUIREMENT_NOT_MET)


def test_a_gamble_costs_the_same_whether_it_is_won_or_lost():
    bet = {
        "cost": [{"do": "pay", "coins": 10}],
        "chance": 50,
        "outcomes": [{"do": "coins", "amount": 30}],
    }
    game, purses = dilemma(bet), set()
    for salt in range(10):
        fork = game.fork(salt)
        fork.apply(Choose(0))
        purses.add(fork.journey.coins)
    assert purses == {90, 120}


def test_an_event_never_kills():
    game = dilemma({"outcomes": [{"do": "health", "percent": -500}, *[{"do": "wound"}] * 4]})
    game.apply(Choose(0))
    assert [(hero.alive, hero.health, hero.wounds) for hero in game.party.heroes] == [
        (True, 1, 1)
    ] * 2


def test_a_boon_lasts_its_number_of_fights():
    game = dilemma({"outcomes": [{"do": "boon", "status": "haste", "fights": 2}]}, heroes=["frog"])
    game.apply(Choose(0))
    speeds = []
    for _ in range(3):
        speeds.append(face(game, Fighting("dummy")).battle.champion.sheet.speed)
        settle(game)
    assert speeds == [10, 10, 5]


def test_housekeeping_waits_until_the_fight_is_over():
    game = set_out()
    first_step(game)
    assert refusal(game, Rename(0, "Xanthias")) is Reason.WRONG_PHASE


def test_what_waits_at_a_node_does_not_depend_on_the_rolls_made_elsewhere():
    def shop_after(guards):
        game = set_out(heroes=["frog"], seed="reeds")
        first_step(game)
        for _ in range(guards):
            game.apply(Guard())
        settle(game)
        shop = next(node for node in game.journey.layout.nodes if node.kind == "shop")
        game.journey.path += (
            next(node.id for node in game.journey.layout.nodes if shop.id in node.exits),
        )
        game.apply(Travel(shop.id))
        return game.journey.phase

    assert shop_after(0) == shop_after(5)


def test_enemies_grow_harder_with_depth():
    game = set_out(enemies=[{"id": "dummy", "health": 10, "cards": ["tap"] * 4}])
    first_step(game)
    first = game.battle.enemy.sheet.max_health
    walk_until(game, lambda: game.journey.node.kind == "boss")
    assert (first, game.battle.enemy.sheet.max_health) == (10, 14)


def test_the_first_charon_point_is_no_safer_than_the_row_above_it():
    game = set_out()
    at_the_start = game.journey.menace
    first_step(game)
    assert at_the_start == game.journey.menace == 0


def test_a_maps_own_rise_in_danger_is_complete_at_its_boss():
    def dangers(**rise):
        game = set_out(maps=[{"id": "ditch", "order": 0, "boss": ["boss"], **rise}])
        first_step(game)
        first = game.journey.menace
        walk_until(game, lambda: game.journey.node.kind == "boss")
        return first, game.journey.menace

    first, last = dangers()
    assert dangers(menace_rise=9) == (first, last + 9)
