import pytest

import koax
from koax import Aim, Pause, PlayCard, Resume, Steer, Strike, Swap, Tick
from koax.core.hunt.arena import DEPTH
from tests.core.hunt.ground import (
    CLUB,
    FIRE,
    ICE,
    SLAM,
    damage,
    hero,
    hunt_game,
    of,
    play_at,
    refusal,
    run_to,
)

CUBS = {"do": "summon", "enemy": "cub", "count": 2, "rest": 1200}
ROAR = {**SLAM, "card": "roar"}
CRUSH = {**SLAM, "card": "crush"}
LANDS = 55
"""The tick at which the beast's first move lands."""


def test_a_swap_puts_the_next_hero_in_the_same_place():
    game = hunt_game(owners=(0, 0, 0))
    game.apply(Steer(1, 1))
    run_to(game, 3)
    first = hero(game)
    assert game.apply(Swap()) == [koax.Swapped(0, 1, 2, forced=False)]
    assert (hero(game).x, hero(game).y) == (first.x, first.y)
    assert hero(game).on_field and not first.on_field


def test_a_swap_at_tick_0_allows_another_at_tick_30_and_not_at_29():
    game = hunt_game()
    game.apply(Swap())
    run_to(game, 29)
    assert refusal(game, Swap()) == "swap_not_ready"
    run_to(game, 30)
    assert game.apply(Swap()) == [koax.Swapped(0, 2, 1, forced=False)]


def test_a_lone_hero_cannot_swap():
    assert refusal(hunt_game(owners=(0,)), Swap()) == "no_reserve"


def test_a_stun_stops_moving_attacking_and_swapping_through_its_last_tick():
    game = hunt_game(ROAR, hands=["sling"])
    run_to(game, LANDS)
    game.apply(Steer(-1, 0))
    x = hero(game).x
    run_to(game, LANDS + 29)
    assert {refusal(game, each) for each in (Swap(), PlayCard(FIRE), Strike())} == {"stunned"}
    run_to(game, LANDS + 30)
    assert hero(game).x == x
    assert {Swap(), PlayCard(FIRE), Strike()} <= set(game.legal())
    game.apply(Tick())
    assert hero(game).x < x


def test_a_forced_swap_does_not_need_the_wait_nor_lengthen_it():
    game = hunt_game(CRUSH, owners=(0, 0, 0))
    game.party.wound(1)
    run_to(game, 50)
    game.apply(Swap())
    assert of(koax.Swapped, run_to(game, LANDS)) == [koax.Swapped(0, 2, 3, forced=True)]
    run_to(game, 79)
    assert refusal(game, Swap()) == "swap_not_ready"
    run_to(game, 80)
    assert game.apply(Swap()) == [koax.Swapped(0, 3, 1, forced=False)]


def test_a_hero_who_dies_stunned_is_replaced_and_no_wait_starts():
    game = hunt_game({**ROAR, "rest": 1}, CRUSH, owners=(0, 0, 0))
    game.party.wound(0)
    run_to(game, LANDS + 15)
    assert hero(game).stunned_until
    assert of(koax.Swapped, game.apply(Tick())) == [koax.Swapped(0, 1, 2, forced=True)]
    assert Swap() in game.legal()


def test_a_wounded_hero_is_safe_for_a_while():
    safe = hunt_game().content.tuning.safe_ticks_after_wound
    for rest, hurt in ((safe - 16, []), (safe - 15, [10])):
        game = hunt_game({**CRUSH, "rest": rest}, SLAM)
        assert of(koax.StoodAgain, run_to(game, LANDS))
        assert damage(run_to(game, LANDS + safe)) == hurt


def test_the_hero_who_takes_a_dead_ones_place_is_safe_for_a_while():
    safe = hunt_game().content.tuning.safe_ticks_after_death
    for rest, hurt in ((safe - 16, []), (safe - 15, [10])):
        game = hunt_game({**CRUSH, "rest": rest}, SLAM)
        game.party.wound(0)
        assert of(koax.Died, run_to(game, LANDS))
        assert damage(run_to(game, LANDS + safe)) == hurt


def test_a_swap_may_name_any_hero_in_reserve_and_has_the_same_wait():
    game = hunt_game(owners=(0, 0, 0))
    first, _, third = game.battle.teams[0].members
    assert refusal(game, koax.SwapTo(first)) == refusal(game, koax.SwapTo(99)) == "no_reserve"
    game.apply(koax.SwapTo(third))
    assert hero(game).id == third
    assert refusal(game, koax.SwapTo(first)) == "swap_not_ready"


def test_the_reserve_takes_no_damage_even_from_poison():
    game = hunt_game({**SLAM, "card": "venom"})
    assert [event.target for event in of(koax.Damaged, run_to(game, LANDS))] == [1]
    game.apply(Swap())
    assert damage(run_to(game, 300)) == []


def test_a_card_with_no_cooldown_is_ready_40_ticks_later():
    game = hunt_game()
    play_at(game, 7, FIRE)
    run_to(game, 46)
    assert refusal(game, PlayCard(FIRE)) == "card_not_ready"
    assert damage(play_at(game, 47, FIRE)) == [10]


def test_a_team_needs_10_ticks_between_cards_swap_or_no_swap():
    game = hunt_game()
    game.apply(PlayCard(FIRE))
    game.apply(Swap())
    run_to(game, 9)
    assert refusal(game, PlayCard(ICE)) == "too_soon"
    assert damage(play_at(game, 10, ICE)) == [20]


def test_a_team_needs_40_ticks_between_strikes():
    game = hunt_game(hands=["sling"])
    assert damage(game.apply(Strike())) == [5]
    game.apply(Swap())
    run_to(game, 39)
    assert refusal(game, Strike()) == "too_soon"
    run_to(game, 40)
    assert game.apply(Strike())[0] == koax.WeaponStruck(2, "sling", 0)


def test_melee_reaches_a_cell_and_a_half_and_a_card_out_of_reach_stays_ready():
    game = hunt_game()
    hero(game).x = game.battle.beast.x - 1501
    assert refusal(game, PlayCard(CLUB)) == refusal(game, Strike()) == "out_of_reach"
    hero(game).x += 1
    assert damage(game.apply(PlayCard(CLUB))) == [10]
    assert damage(game.apply(Strike())) == [1], "empty hands roll a d4"


def test_a_direction_is_held_changes_once_a_tick_and_stops_at_the_wall():
    game = hunt_game()
    game.apply(Steer(0, 1))
    assert refusal(game, Steer(1, 0)) == "too_soon"
    run_to(game, 5)
    assert hero(game).y == DEPTH // 2 + 5 * 210
    assert refusal(game, Steer(2, 0)) == "no_such_direction"
    run_to(game, 39)
    assert hero(game).y == DEPTH


def test_cards_go_for_the_nearest_enemy_unless_another_is_picked():
    game = hunt_game(CUBS)
    run_to(game, 40)
    nearest = min(game.battle.enemies_of(hero(game)), key=hero(game).distance_squared)
    assert nearest.id != 0
    assert of(koax.Damaged, game.apply(PlayCard(FIRE)))[0].target == nearest.id
    assert refusal(game, Aim(hero(game).id)) == "no_such_target"
    game.apply(Aim(0))
    assert of(koax.Damaged, play_at(game, 50, ICE))[0].target == 0


def test_a_picked_target_is_forgotten_when_it_dies():
    game = hunt_game(CUBS, deck=["crush"] * 4)
    run_to(game, 40)
    game.apply(Aim(4))
    assert of(koax.Died, game.apply(PlayCard(0))) == [koax.Died(4, 1)]
    assert game.battle.teams[0].target is None


def test_an_area_takes_in_the_targets_neighbours():
    game = hunt_game(CUBS, deck=["bomb"] * 4)
    run_to(game, 40)
    game.apply(Aim(0))
    assert damage(game.apply(PlayCard(0))) == [10, 10, 10]


def test_a_push_drives_away_and_a_pull_stops_at_arms_length():
    game = hunt_game(deck=["shove", "hook"] * 2)
    beast, start = game.battle.beast, game.battle.beast.x
    game.apply(PlayCard(0))
    assert beast.x == start + 2000
    play_at(game, 10, 1)
    assert beast.x == hero(game).x + 1000


def test_nothing_moves_while_paused():
    game = hunt_game()
    game.apply(Pause())
    assert game.legal() == [Resume()]
    assert refusal(game, Tick()) == refusal(game, Swap()) == "paused"


@pytest.mark.parametrize("teams", [1, 2, 3, 4])
def test_each_seat_has_a_team_and_the_beast_grows_with_them(teams):
    game = hunt_game(owners=[*range(teams)] * 2)
    assert len({(each.x, each.y) for each in game.battle.active_heroes}) == teams
    assert game.battle.beast.health == 1000 * teams
    for seat in range(teams):
        assert game.apply(Swap(seat=seat))[0].seat == seat
        assert game.apply(PlayCard(FIRE, seat=seat))[0].fighter == hero(game, seat).id
    assert refusal(game, Swap(seat=teams)) == refusal(game, Tick(seat=1)) == "wrong_seat"


def test_the_hunt_goes_on_when_one_team_has_fallen():
    game = hunt_game(CRUSH, owners=(0, 1))
    game.party.wound(0)
    run_to(game, LANDS + 1)
    assert not game.over
    assert refusal(game, PlayCard(FIRE)) == "wrong_seat"
    assert PlayCard(FIRE, seat=1) in game.legal()


def test_a_kill_by_poison_goes_to_a_hero_who_has_gone_into_reserve():
    game = hunt_game(deck=["venom"] * 4, beast={"health": 11})
    game.apply(PlayCard(0))
    game.apply(Swap())
    run_to(game, 40)
    assert (game.won, [each.xp for each in game.party.heroes]) == (True, [3, 2])
