"""What each bot makes of pushes and the ground."""

import pytest

import koax
from koax import Commit, Declare, Shove, Walk
from koax.bots import make_bot
from koax.bots.skirmish import suggested_actions
from koax.core.skirmish.board import cell_at
from tests.core.skirmish.puzzles import Puzzle
from tests.support import only


def without_spells(drawing):
    puzzle = Puzzle(drawing)
    for hero in puzzle.battle.heroes:
        hero.ready_at = (999,) * 4
    return puzzle


def played_by(bot, puzzle):
    choose = make_bot(bot, "").choose
    while not isinstance(command := choose(puzzle.game), Commit):
        puzzle.game.apply(command)
    return puzzle.play()


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_it_walks_round_an_enemy_to_drown_it(bot):
    puzzle = without_spells("""
        . W . . . .
        1 j . . . .
    """)
    assert only(played_by(bot, puzzle), koax.Sank)


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_it_frees_a_friend_who_is_held(bot):
    puzzle = without_spells("""
        . . . . . .
        2 g . . . .
        . . . . . .
        . . . 1 . .
    """)
    played_by(bot, puzzle)
    assert [hero.health for hero in puzzle.battle.heroes] == [40, 40]


def test_suggest_steps_aside_and_leaves_the_drowning_to_the_player():
    puzzle = without_spells("1 j W . . .")
    actions = suggested_actions(puzzle.battle, puzzle["1"])
    assert Shove(1) not in actions
    puzzle.declare("1", *actions)
    puzzle.play()
    assert (puzzle["1"].health, puzzle["j"].health < 30) == (40, True)


def test_suggest_does_not_dodge_a_shot_that_would_then_hit_a_planned_friend():
    puzzle = without_spells("""
        b . . 2 . .
        . . . . 1 .
    """)
    puzzle.game.apply(Declare(puzzle["1"].id, (Walk(cell_at(4, 0)),)))
    puzzle.declare("2", *suggested_actions(puzzle.battle, puzzle["2"]))
    puzzle.play()
    assert puzzle["1"].health == 40
