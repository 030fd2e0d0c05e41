"""The Salamander is meant to reward swapping, reacting, patience and footwork."""

from collections import Counter
from statistics import mean
from typing import NamedTuple

import pytest
from msgspec.structs import replace

import koax
from koax.bots.hunt import FULL, Style, choose
from koax.content import load_content
from koax.core.dice import Dice
from koax.core.hunt.arena import Area
from koax.core.hunt.enemy_attacks import Hazard, PendingAttack
from koax.core.journey.content import Content

PAIR = ("mage", "warrior")
HUNTS = [each.id for each in load_content().encounters.values() if each.kind == "hunt"]


def sampled(fights):
    """One in three, and the rest with the long tests."""
    return [
        pytest.param(each, marks=[pytest.mark.long] * (at % 3 > 0))
        for at, each in enumerate(fights)
    ]


class Record(NamedTuple):
    wins: float
    ticks: float
    window_gain: float
    ticks_to_kill: float
    """At the pace that it kept, so that a lost fight does not count as a quick one."""


def share_dealt(game):
    return 1 - game.battle.beast.health / game.battle.beast.sheet.max_health


def fights(seeds, style=FULL, heroes=PAIR, content=None):
    games, ticks, dealt = [], Counter(), Counter()
    for seed in range(seeds):
        setup = koax.Setup(str(seed), tuple(map(koax.HeroSetup, heroes)), "salamander")
        game = koax.Game.start(content or load_content(), setup)
        while not game.over:
            command = choose(game, Dice(0), style)
            events = game.apply(command)
            inside = game.battle.encounter.window.is_open(game.tick)
            ticks[inside] += command == koax.Tick()
            dealt[inside] += sum(
                hit.amount
                for hit in events
                if isinstance(hit, koax.Damaged) and game.battle.fighters[hit.target].hero is None
            )
        games.append(game)
    return Record(
        mean(game.won for game in games),
        mean(game.tick for game in games),
        dealt[True] / max(1, ticks[True]) / (dealt[False] / ticks[False]),
        sum(game.tick for game in games) / sum(map(share_dealt, games)),
    )


def all_neutral():
    content = load_content()
    held = [card for hero in PAIR for card in content.classes[hero].deck]
    plain = {card: replace(content.cards[card], element="neutral") for card in held}
    return Content({**content.entries, "cards": {**content.cards, **plain}})


@pytest.fixture(scope="module", params=[8, pytest.param(200, marks=pytest.mark.long)])
def seeds(request):
    return request.param


@pytest.fixture(scope="module")
def swapping(seeds):
    return fights(seeds)


def test_two_fresh_heroes_who_play_well_win_in_about_a_minute(swapping):
    assert swapping.wins >= 0.95
    assert 1000 <= swapping.ticks <= 1600


def test_swapping_kills_30_percent_sooner_than_the_better_hero_alone(seeds, swapping):
    alone = [fights(seeds, Style(swaps=False), order) for order in (PAIR, PAIR[::-1])]
    assert swapping.ticks_to_kill <= 0.7 * min(each.ticks_to_kill for each in alone)


def test_damage_inside_windows_is_half_as_much_again(swapping):
    assert swapping.window_gain >= 1.5


def test_neutral_cards_of_the_same_figures_take_a_quarter_longer(seeds, swapping):
    assert fights(seeds, content=all_neutral()).ticks_to_kill >= 1.25 * swapping.ticks


def test_a_hunter_who_never_moves_loses_most_fights(seeds):
    assert fights(seeds, Style(moves=False)).wins < 0.5


@pytest.mark.parametrize("fight", sampled(HUNTS))
@pytest.mark.parametrize("teams", [1, 4])
def test_the_bot_beats_every_beast_with_legal_commands(fight, teams):
    heroes = [koax.HeroSetup(each, owner=seat) for seat in range(teams) for each in PAIR]
    game = koax.new_fight(fight, "reeds", heroes=heroes)
    while not game.over:
        command = choose(game, Dice(0))
        assert command == koax.Tick() or command in game.legal()
        game.apply(command)
    assert game.won


@pytest.mark.parametrize("fight", sampled(HUNTS))
@pytest.mark.parametrize("party", ["lone", "one element"])
def test_a_party_that_lacks_the_quick_answer_has_a_slower_one(fight, party):
    plants = ("reed_whip", "thorn_volley", "toadstool", "lily_pad")
    heroes = ["mage"] if party == "lone" else [koax.HeroSetup(each, deck=plants) for each in PAIR]
    game, broken = koax.new_fight(fight, "reeds", heroes=heroes), False
    while not (game.over or broken):
        broken = any(
            type(each) is koax.MechanicBroken for each in game.apply(choose(game, Dice(0)))
        )
    assert broken


def test_a_hunter_who_is_cornered_in_a_pool_dashes_out_past_the_beast():
    game = koax.new_fight("hydra", "reeds", heroes=["mage"])
    hunt, mage = game.battle, game.battle.fighters[1]
    mage.x, mage.y, hunt.beast.x, hunt.beast.y = 0, 0, 1500, 1500
    pools = [Area.circle(x, y, 1200) for x, y in ((0, 0), (2300, 0), (0, 2300))]
    hunt.hazards = tuple(Hazard(PendingAttack(0, 0, "mire", 1), each, 0, 200) for each in pools)
    while game.tick < 15:
        game.apply(choose(game, Dice(0)))
    assert not any(pool.covers(mage.x, mage.y) for pool in pools)
