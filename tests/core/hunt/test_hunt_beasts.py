import pytest
from msgspec import ValidationError, convert

import koax
from koax import Aim, PlayCard, Steer, Tick
from koax.core.hunt.arena import Area
from koax.core.hunt.encounter import HuntEncounter
from tests.core.hunt.ground import (
    DOZE,
    FIRE,
    ICE,
    LIGHTNING,
    SLAM,
    damage,
    encounter,
    hero,
    hunt_game,
    of,
    play_at,
    run_to,
)

BURNING = {"innate": "fire"}
CUBS = {"do": "summon", "enemy": "cub", "count": 2}
VOLLEY = {**SLAM, "do": "volley", "radius": 300, "speed": 500}


def test_ice_after_fire_doubles_the_damage():
    game = hunt_game()
    game.apply(PlayCard(FIRE))
    assert damage(play_at(game, 10, ICE)) == [20]


def test_fire_after_ice_deals_half_as_much_again():
    game = hunt_game()
    game.apply(PlayCard(ICE))
    assert damage(play_at(game, 10, FIRE)) == [15]


@pytest.mark.parametrize(("tick", "dealt"), [(119, 20), (120, 10)])
def test_an_aura_lasts_120_ticks(tick, dealt):
    game = hunt_game()
    game.apply(PlayCard(FIRE))
    assert damage(play_at(game, tick, ICE)) == [dealt]


@pytest.mark.parametrize(("tick", "dealt"), [(169, 6), (170, 5)])
def test_brittle_takes_40_percent_off_defence_for_160_ticks(tick, dealt):
    game = hunt_game(beast={"defence": 100})
    game.apply(PlayCard(ICE))
    assert damage(play_at(game, 10, LIGHTNING)) == [5]
    assert game.battle.beast.sheet.defence == 60
    assert damage(play_at(game, tick, FIRE)) == [dealt]


def test_an_innate_aura_gives_immunity_and_outlasts_reactions():
    game = hunt_game(beast=BURNING)
    assert game.apply(PlayCard(FIRE))[1:] == [koax.Resisted(0, "fire", source=1)]
    assert damage(play_at(game, 10, ICE)) == [20]
    assert damage(play_at(game, 20, LIGHTNING)) == [10, 10]
    assert game.battle.beast.aura == "fire"


@pytest.mark.parametrize(("tick", "dealt"), [(399, []), (400, [10]), (499, [10]), (500, [])])
def test_fire_hurts_from_the_windows_first_tick_to_its_last(tick, dealt):
    assert damage(play_at(hunt_game(beast=BURNING), tick, FIRE)) == dealt


def test_a_reaction_inside_the_window_staggers_for_twice_its_damage():
    game = hunt_game(beast={**BURNING, "defence": 100})
    play_at(game, 400, FIRE)
    events = play_at(game, 499, ICE)
    assert of(koax.Staggered, events) == [koax.Staggered(0, 1)]
    assert [(hit.amount, hit.element) for hit in of(koax.Damaged, events)] == [
        (10, "ice"),
        (20, "neutral"),
    ]


def test_the_innate_aura_replaces_whatever_the_window_left():
    game = hunt_game(beast=BURNING)
    play_at(game, 490, ICE)
    assert game.battle.beast.aura == "ice"
    run_to(game, 700)
    assert game.battle.beast.aura == "fire"
    assert not of(koax.Staggered, game.apply(PlayCard(ICE)))


def test_blast_hits_the_young_around_their_mother():
    game = hunt_game(CUBS, beast=BURNING)
    run_to(game, 40)
    game.apply(Aim(0))
    assert [hit.target for hit in of(koax.Damaged, game.apply(PlayCard(LIGHTNING)))] == [0, 0, 3, 4]


def test_an_attack_shows_its_area_and_lands_when_it_said():
    game = hunt_game(SLAM)
    (mark,) = of(koax.ThreatMarked, run_to(game, 54))
    assert mark.areas == (Area.circle(hero(game).x, hero(game).y, 1000),)
    assert mark.lands_at == 55
    assert damage(game.apply(Tick())) == [10]


@pytest.mark.parametrize("move", ["rain", "breath", "volley", "charge"])
def test_an_aimed_attack_hits_who_stands_and_misses_who_runs(move):
    standing, running = (hunt_game({**SLAM, "do": move}) for _ in range(2))
    assert damage(run_to(standing, 100)) == [10]
    run_to(running, 40)
    running.apply(Steer(0, 1))
    assert damage(run_to(running, 100)) == []


def test_a_missile_takes_time_and_is_used_up_by_its_hit():
    game = hunt_game(VOLLEY)
    assert damage(run_to(game, 63)) == []
    assert damage(game.apply(Tick())) == [10]
    assert game.battle.missiles == ()


def test_a_fan_of_missiles_at_point_blank_is_one_hit():
    game = hunt_game({**VOLLEY, "count": 5})
    hero(game).x = game.battle.beast.x - 200
    assert damage(run_to(game, 100)) == [10]


def test_a_charge_carries_the_beast_past_its_prey():
    game = hunt_game({**SLAM, "do": "charge"})
    run_to(game, 55)
    assert game.battle.beast.x == hero(game).x - 2000


def test_stunning_a_beast_calls_off_what_it_has_marked():
    game = hunt_game(SLAM, deck=["roar"] * 4)
    play_at(game, 54, 0)
    assert damage(run_to(game, 200)) == []


def test_a_beast_walks_up_to_its_prey_and_stops():
    game = hunt_game({**DOZE, "card": "slam"}, pace=100)
    run_to(game, 300)
    assert game.battle.beast.x - hero(game).x == 1200


def test_a_phase_starts_at_its_share_of_health():
    game = hunt_game(later=[{"health": 99, "pattern": [SLAM]}])
    assert not of(koax.BeastEnraged, run_to(game, 100))
    game.apply(PlayCard(FIRE))
    events = run_to(game, 130)
    assert of(koax.BeastEnraged, events) == [koax.BeastEnraged(0, 1)]
    assert damage(events) == [10]


def test_summons_run_out():
    game = hunt_game(CUBS, deck=["crush"] * 4, summon_limit=3)
    summoned = []
    for tick in range(40, 400, 40):
        summoned += of(koax.Summoned, run_to(game, tick))
        if game.battle.beast_states[1:]:
            game.apply(Aim(game.battle.beast_states[1].fighter))
            game.apply(PlayCard(0))
    assert len(summoned) == 3


def test_the_hunt_is_won_when_the_great_beast_dies_whatever_else_lives():
    game = hunt_game(CUBS, deck=["crush"] * 4)
    run_to(game, 40)
    game.apply(Aim(0))
    game.apply(PlayCard(0))
    assert game.over and game.won


def test_the_river_rises_at_minute_five_and_ends_any_hunt():
    game = hunt_game()
    assert damage(run_to(game, 5999)) == []
    assert of(koax.RiverRose, game.apply(Tick()))
    while not game.over:
        game.apply(Tick())
    assert not game.won


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        ({"pattern": [{**SLAM, "warning": 14}]}, "at least 15"),
        ({"pattern": [{**CUBS, "enemy": "stranger"}]}, "must list it"),
        ({"pattern": [{**CUBS, "enemy": "beast"}]}, "must list it"),
        ({"later": [{"health": 100, "pattern": [SLAM]}]}, "start at 100 and fall"),
        ({"window": {"every": 100, "lasts": 100}}, "must close"),
        ({"beasts": encounter()["beasts"] * 2}, "twice"),
    ],
)
def test_a_beast_that_breaks_the_rules_is_refused(bad, complaint):
    with pytest.raises(ValidationError, match=complaint):
        convert(encounter(**bad), HuntEncounter)
