import pytest

import koax
from koax import Cast, Game, HeroSetup, Setup, Shove
from koax.core.skirmish.board import cell_at, connected
from tests.core.skirmish.puzzles import FIRE, ICE, LIGHTNING, Puzzle, puzzle_content
from tests.support import only


def shoved(drawing, **field):
    puzzle = Puzzle(drawing, **field)
    puzzle.declare("1", Shove(1))
    return puzzle, puzzle.play()


def test_an_enemy_drowns_and_the_pusher_gets_the_kill():
    _, events = shoved("1 j W . . .")
    assert only(events, koax.Sank)
    assert only(events, koax.Died) == [koax.Died(1, 0)]


@pytest.mark.parametrize(("sign", "leaders", "lost"), [("j", ["jabber"], 8), ("f", [], 0)])
def test_a_leader_or_a_flyer_stops_at_the_edge(sign, leaders, lost):
    puzzle, events = shoved(f"1 {sign} W . . d", leaders=leaders)
    assert not only(events, koax.Shoved)
    assert puzzle[sign].health == 30 - lost


def test_the_pushed_slide_to_the_end_of_the_ice():
    _, events = shoved("1 j = = = . .")
    assert only(events, koax.Shoved) == [koax.Shoved(1, cell_at(1, 0), cell_at(5, 0))]


@pytest.mark.parametrize(("sign", "blows"), [("L", [12, 12]), ("V", [14])])
def test_lava_burns_at_once_and_again_but_a_vent_only_when_the_round_ends(sign, blows):
    _, events = shoved(f"1 j {sign} . . .")
    assert [each.amount for each in only(events, koax.Damaged)] == blows


def test_fire_runs_through_a_whole_patch_of_reeds_which_then_burns_out():
    puzzle = Puzzle("1 d R R . R")
    puzzle.declare("1", Shove(1), Cast(1, FIRE))
    assert only(puzzle.play(), koax.GroundChanged) == [koax.GroundChanged((2, 3), "flames")]
    assert 3 not in puzzle.battle.board.floor
    puzzle.play()
    assert (puzzle.battle.hazards, 3 in puzzle.battle.board.floor) == ({5: "reeds"}, True)


def test_lightning_shocks_both_sides_in_a_puddle():
    puzzle = Puzzle("""
        1 d S S . .
        . . S . . .
    """)
    puzzle.declare("1", Shove(1), koax.Walk(cell_at(2, 1)), Cast(1, LIGHTNING))
    shocks = [each for each in only(puzzle.play(), koax.Damaged) if each.origin == "puddle"]
    assert [(each.target, each.amount) for each in shocks] == [(0, 4), (1, 8)]


def test_an_element_that_a_hazard_does_not_name_leaves_it_alone():
    puzzle = Puzzle("1 d R . . .")
    puzzle.declare("1", Shove(1), Cast(1, ICE))
    assert not only(puzzle.play(), koax.GroundChanged)


def test_a_blow_leaves_its_hazard_on_plain_floor_only():
    puzzle = Puzzle("R 1 . . l .")
    (left,) = only(puzzle.play(), koax.GroundChanged)
    assert left.cells == (cell_at(1, 0), cell_at(2, 0), cell_at(1, 1))


def test_grounds_vary_with_the_seed_and_no_floor_is_ever_cut_off():
    scatter = [{"sign": "#", "scatter": 9}, {"sign": "W", "hazard": "water", "scatter": 9}]
    ground = ["H.......Z", *["........."] * 4]
    content = puzzle_content(ground, ["jabber"], features=scatter, flips=True, goals=["lamp"])
    games = [Game.start(content, Setup(str(n), (HeroSetup("hero1"),), "field")) for n in range(12)]
    floors = [game.battle.board.floor for game in games]
    assert len(set(floors)) == len(games)
    assert all(connected(min(floor), floor) == floor for floor in floors)
    assert {game.battle.ground[0][0] == "H" for game in games} == {True, False}
