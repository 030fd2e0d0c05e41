"""A map shows who waits at each fight and what each stop pays, and keeps its word."""

from collections import Counter

import pytest
from msgspec.structs import replace

import koax
from koax import Leave, Mend, PayFare, PlayCard, StayUp, Travel
from koax.core.journey.charon import AtCharon
from koax.core.journey.fighting import Fighting
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rest import Rest
from koax.core.messages import Reason
from koax.core.rules.map_plan import MapPlan
from koax.snapshot import dumps, load_snapshot
from tests.core.journey.travellers import (
    face,
    finish_fight,
    kill,
    paths,
    refusal,
    set_out,
    tuned,
    walk_to_charon,
    walk_until,
)
from tests.support import SMALL, card, modifier

FIGHTS = ["fight"] * 4
PRIZES = [
    {"id": "purse", "at": ["fight", "rest"], "outcomes": [{"do": "coins", "amount": 500}]},
    {"id": "rare", "at": ["fight"], "rarity": "rare"},
]


def planned(rows=(FIGHTS,) * 3, seed="", duels=0, **more):
    encounters = [
        {"id": f"duel_{number}", "kind": "duel", "enemy": "dummy", "map": "pond"}
        for number in range(duels)
    ]
    tuning = tuned(map_plans=[{"rows": rows}], **more.pop("tuning", {}))
    encounters += more.pop("encounters", [])
    return set_out(seed=seed, tuning=tuning, encounters=encounters, prizes=PRIZES, **more)


@pytest.fixture(scope="module")
def real_maps():
    maps = []
    for seed in range(20):
        journey = koax.new_journey(str(seed)).journey
        for depth in range(3):
            journey.enter_map(depth)
            maps.append((journey.content, depth, journey.layout))
    return maps


def test_every_path_of_the_games_maps_holds_three_to_five_fights(real_maps):
    for _, _, layout in real_maps:
        routes = paths(layout)
        assert layout.width in (3, 4)
        assert {node for route in routes for node in route} == set(layout.nodes)
        assert {sum(bool(node.fight) for node in route[:-1]) for route in routes} <= {3, 4, 5}
        assert any(all(node.kind != "elite" for node in route) for route in routes)
        assert sum(node.kind == "shop" and node.row > 2 for node in layout.nodes) >= 2


def test_every_fight_is_announced_and_those_of_a_row_pay_differently(real_maps):
    for content, _, layout in real_maps:
        fights = [node for node in layout.nodes if node.kind in ("fight", "elite")]
        for node in fights:
            encounter = content.encounters[node.encounter]
            assert (encounter.tier, encounter.kind) == (node.kind, node.fight)
        payments = [(node.row, node.prize or node.relic) for node in fights]
        assert len(set(payments)) == len(fights)
        assert all(payment for _, payment in payments)


def test_only_an_introduction_opens_with_duels_and_meets_no_kind_first_as_an_elite(real_maps):
    openings = {layout.nodes[1].fight for _, depth, layout in real_maps if depth == 0}
    assert len(openings) > 1
    for seed in range(20):
        setup = koax.Setup(str(seed), introductory=True, just_met=("corpse_toad",))
        for route in paths(koax.Game.start(real_maps[0][0], setup).journey.layout):
            assert route[1].encounter != "corpse_toad"
            firsts = {node.fight: node.kind for node in reversed(route) if node.fight}
            assert route[1].fight == "duel"
            assert firsts == dict.fromkeys(("duel", "skirmish", "hunt"), "fight")


def test_no_encounter_repeats_while_there_are_others_and_all_come_as_often():
    met = Counter()
    for seed in range(60):
        nodes = planned(seed=str(seed), duels=15).journey.layout.nodes
        encounters = [node.encounter for node in nodes if node.encounter]
        assert len(set(encounters)) == len(encounters)
        met.update(encounters)
    assert len(met) == 16
    assert min(met.values()) > max(met.values()) / 2


def test_another_fight_stands_in_for_a_kind_that_the_map_lacks():
    nodes = planned([["hunt"] * 3] * 3).journey.layout.nodes
    assert {(node.fight, node.encounter) for node in nodes[1:-2]} == {("duel", "dummy")}


def test_a_plan_must_put_three_to_five_fights_on_every_path():
    with pytest.raises(ValueError, match="allow 2 to 3"):
        MapPlan(rows=(("duel",) * 3, ("duel",) * 3, ("duel", "rest", "shop")))


def test_the_party_meets_who_was_shown_and_wins_what_was_shown():
    game = planned(duels=9)
    journey = game.journey
    node = next(each for each in journey.layout.nodes if each.prize == "purse")
    game.apply(Leave())
    game.apply(Travel(node.id))
    assert game.battle.setup.encounter == node.encounter
    assert journey.coins < 500
    assert koax.PrizeWon("purse") in finish_fight(game, PlayCard(0))
    assert journey.coins > 500


def test_a_prize_can_make_the_cards_on_offer_rare():
    rares = [card(f"rare_{number}", rarity="rare") for number in range(3)]
    game = face(planned(cards=rares), Fighting("dummy", prize="rare"))
    finish_fight(game, PlayCard(0))
    assert sorted(game.journey.agenda[-1].cards) == ["rare_0", "rare_1", "rare_2"]


@pytest.mark.parametrize("is_owned", [False, True])
def test_an_elite_offers_the_relic_that_it_guards_unless_the_party_has_it(is_owned):
    game = planned(
        [["elite"] * 3, FIGHTS, FIGHTS],
        tuning={"elite": SMALL["tuning"][0]["elite"] | {"relics": 1}},
        encounters=[
            {"id": "guard", "kind": "duel", "enemy": "dummy", "tier": "elite", "map": "pond"}
        ],
        relics=[{"id": f"relic_{number}"} for number in range(30)],
    )
    journey, node = game.journey, game.journey.layout.nodes[1]
    if is_owned:
        game.party.add_relic(node.relic)
    game.apply(Leave())
    game.apply(Travel(node.id))
    walk_until(game, lambda: isinstance(journey.phase, RelicOffer))
    assert len(journey.phase.relics) == 1
    assert (node.relic in journey.phase.relics) != is_owned


def test_a_rest_gives_its_prize_or_health_and_never_both():
    game = face(planned(tuning={"mend_percent": 100}), Rest("purse"))
    game.party.wound(0)
    health, coins, mended = game.party.heroes[0].health, game.journey.coins, game.copy()
    game.apply(StayUp())
    mended.apply(Mend(0))
    assert (game.party.heroes[0].health, game.journey.coins) == (health, coins + 500)
    hero = mended.party.heroes[0]
    assert (hero.health, hero.wounds, mended.journey.coins) == (hero.max_health, 0, coins)
    assert refusal(face(game, Rest()), StayUp()) is Reason.NOT_OFFERED


def with_a_fare():
    debt = {"id": "debt", "max_stacks": 2, **modifier("max_health", percent=-20)}
    game = set_out(statuses=[debt], tuning=tuned(revival={"mark": "debt", "fare": 60}))
    game.apply(Leave())
    return game, game.party.heroes[1].max_health


def test_a_hero_returns_weaker_until_the_fare_is_paid():
    game, full = with_a_fare()
    kill(game, 1)
    walk_to_charon(game)
    hero, game.journey.coins = game.party.heroes[1], 59
    assert hero.health == hero.max_health == full * 80 // 100
    assert refusal(game, PayFare(1)) is Reason.TOO_FEW_COINS
    assert PayFare(1) not in game.legal()
    game.journey.coins = 125
    assert refusal(game, PayFare(0)) is Reason.NOT_OFFERED
    assert refusal(game, PayFare(1, seat=1)) is Reason.WRONG_SEAT
    game.apply(PayFare(1))
    assert (hero.health, hero.max_health, game.journey.coins) == (full, full, 65)
    assert PayFare(1) not in game.legal()


def test_deaths_at_bosses_cost_too_and_a_party_with_no_coins_goes_on():
    game, full = with_a_fare()
    game.journey.coins, healths = 0, []
    for depth in (1, 2, 3):
        kill(game, 1)
        game.journey.enter_map(depth)
        assert game.journey.phase == AtCharon()
        healths.append(game.party.heroes[1].health * 100 // full)
        game.apply(Leave())
    assert healths == [80, 60, 60]


def test_a_map_saved_before_nodes_were_announced_draws_its_fights_on_arrival():
    game = planned(duels=3)
    journey = game.journey
    blank = (replace(node, encounter=None, prize=None) for node in journey.layout.nodes)
    journey.layout = replace(journey.layout, nodes=tuple(blank))
    game.apply(Leave())
    game.apply(Travel(1))
    assert journey.seen == (game.battle.setup.encounter,)


def test_a_save_goes_on_without_the_encounters_and_prizes_that_its_map_showed():
    saved = dumps(face(planned(duels=9), Rest("purse")))
    game = load_snapshot(saved, set_out().content, without_missing=True).game
    assert game.journey.phase == Rest()
    assert {node.prize for node in game.journey.layout.nodes} == {None}
    game.apply(Leave())
    game.apply(Travel(1))
    assert game.battle.setup.encounter == "dummy"
