"""The dash, solid bodies, and the attacks that they answer."""

import random

import pytest

import koax
from koax import Dash, HeroSetup, Steer, Swap
from koax.core.hunt.arena import DEPTH, WIDTH
from koax.core.hunt.movement import HERO_GIRTH
from tests.core.hunt.ground import SLAM, damage, hero, hunt_game, of, refusal, run_to

BODY = {"girth": 1000}
LANDS = 40 + SLAM["warning"]
WAVE = {"do": "wave", "card": "slam", "radius": 1500, "speed": 300, "warning": 15, "rest": 1200}


def test_a_dash_goes_the_way_that_is_held_or_else_away_from_the_target():
    game = hunt_game()
    x, y = hero(game).x, hero(game).y
    game.apply(Dash())
    run_to(game, 30)
    assert (hero(game).x, hero(game).y) == (x - 2800, y)
    game.apply(Steer(0, -1))
    game.apply(Dash())
    run_to(game, 35)
    assert (hero(game).x, hero(game).y) == (x - 2800, y - 2800)


def test_the_wait_between_dashes_is_the_teams_and_a_stun_forbids_one():
    game = hunt_game()
    game.apply(Dash())
    game.apply(Swap())
    run_to(game, 29)
    assert refusal(game, Dash()) == "dash_not_ready"
    run_to(game, 30)
    assert Dash() in game.legal()
    hero(game).stunned_until = 40
    assert refusal(game, Dash()) == "stunned"


@pytest.mark.parametrize(("early", "hurt"), [(9, True), (8, False), (1, False)])
def test_nothing_hits_for_eight_ticks_after_a_dash(early, hurt):
    game = hunt_game({**SLAM, "radius": 9000})
    run_to(game, LANDS - early)
    events = game.apply(Dash()) + run_to(game, LANDS)
    assert (bool(damage(events)), bool(of(koax.Dodged, events))) == (hurt, not hurt)


def test_a_body_stops_a_runner_but_not_a_dash():
    game = hunt_game(body=BODY)
    game.apply(Steer(1, 0))
    run_to(game, 30)
    assert hero(game).x == pytest.approx(game.battle.beast.x - 1000 - HERO_GIRTH, abs=5)
    game.apply(Dash())
    run_to(game, 35)
    assert hero(game).x > game.battle.beast.x + 1000


def test_a_runner_slides_round_a_body():
    game = hunt_game(body=BODY)
    hero(game).y += 300
    game.apply(Steer(1, 0))
    run_to(game, 39)
    assert hero(game).x > game.battle.beast.x


@pytest.mark.parametrize("fight", ["calydon_boar", "ant_queen"])
def test_after_any_tick_no_hero_is_inside_the_beast_or_outside_the_arena(fight):
    heroes = [HeroSetup(each, owner=seat) for seat, each in enumerate(["frog", "warrior"])]
    game, chance = koax.new_fight(fight, "reeds", heroes=heroes), random.Random(fight)
    hunt = game.battle
    while not game.over and game.tick < 600:
        game.apply(chance.choice(game.legal()))
        if not game.over and not game.apply(koax.Tick()):
            for team in hunt.teams:
                each = hunt.fighters[team.active]
                assert 0 <= each.x <= WIDTH and 0 <= each.y <= DEPTH
                if each.alive and not team.is_dashing(game.tick):
                    assert not each.is_within(hunt.girth_of(hunt.beast), hunt.beast)


@pytest.mark.parametrize("way", [(0, 0), (1, 0), (-1, 0)])
def test_a_wave_hits_once_whichever_way_the_hero_runs(way):
    game = hunt_game(WAVE)
    run_to(game, LANDS)
    if any(way):
        game.apply(Steer(*way))
    assert damage(run_to(game, 140)) == [10] and not game.battle.hazards


def test_a_dash_goes_through_a_wave():
    game = hunt_game(WAVE)
    run_to(game, LANDS + 6)
    game.apply(Steer(1, 0))
    events = game.apply(Dash()) + run_to(game, 140)
    assert not damage(events) and len(of(koax.Dodged, events)) == 1


def test_a_pool_hits_once_a_second_until_it_dries():
    game = hunt_game({**SLAM, "pool": {"card": "nip", "lasts": 50}})
    hits = [
        (game.tick, hit.origin)
        for _ in range(160)
        for hit in of(koax.Damaged, game.apply(koax.Tick()))
    ]
    assert hits == [(LANDS, "slam"), (LANDS + 20, "nip"), (LANDS + 40, "nip")]


@pytest.mark.parametrize(("gap", "hurt"), [(1900, False), (2100, True), (5100, False)])
def test_a_ring_spares_whoever_is_in_its_hole(gap, hurt):
    game = hunt_game({**SLAM, "do": "sweep", "radius": 5000, "hole": 2000})
    hero(game).x = game.battle.beast.x - gap
    assert bool(damage(run_to(game, LANDS))) == hurt


@pytest.mark.parametrize(("lead", "hurt"), [(0, False), (15, True)])
def test_an_attack_with_a_lead_catches_a_hero_who_runs_on(lead, hurt):
    game = hunt_game({**SLAM, "lead": lead})
    run_to(game, 39)
    game.apply(Steer(-1, 0))
    assert bool(damage(run_to(game, LANDS))) == hurt


def test_a_shy_beast_backs_away_and_its_rolls_can_be_scaled():
    game = hunt_game(SLAM, pace=100, body={"keeps_away": 6000, "damage_percent": 250})
    assert damage(run_to(game, 100)) == [25]
    assert not hero(game).is_within(5999, game.battle.beast)
