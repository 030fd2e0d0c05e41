import pytest

import koax
from koax import Brace, Cast, Reason, Rejected, Shove, Walk
from koax.core.skirmish.board import cell_at
from koax.core.skirmish.holds import holders
from koax.core.skirmish.preview import preview, steps
from koax.core.skirmish.round_start import declare_intents
from tests.core.skirmish.puzzles import BLAST, Puzzle
from tests.support import only


def refusal(puzzle, sign, *actions):
    with pytest.raises(Rejected) as refused:
        puzzle.declare(sign, *actions)
    return refused.value.reason


def test_an_enemy_steps_into_place_before_it_declares_and_then_only_strikes():
    puzzle = Puzzle("1 . j . . .")
    assert puzzle.at("j", 1, 0)
    puzzle.declare("1", Walk(cell_at(0, 2)))
    (struck,) = only(puzzle.play(), koax.CellsStruck)
    assert (struck.cells, puzzle["1"].health) == ((cell_at(0, 0),), 40)


def test_a_push_turns_a_blow_on_the_horde_and_the_pusher_gets_the_kill():
    puzzle = Puzzle("""
        . 1 d . . .
        2 j . . . .
    """)
    puzzle.declare("2", Shove(puzzle["j"].id))
    (died,) = only(puzzle.play(), koax.Died)
    assert (died.fighter, died.killer) == (puzzle["d"].id, puzzle["2"].id)
    assert [hero.xp for hero in puzzle.game.party.heroes] == [0, 1]


def test_a_dodged_shot_flies_on_and_its_kill_goes_to_the_hero_who_dodged():
    puzzle = Puzzle("b . 1 . d .")
    puzzle.declare("1", Walk(cell_at(2, 1)))
    (died,) = only(puzzle.play(), koax.Died)
    assert (died.fighter, died.killer) == (puzzle["d"].id, puzzle["1"].id)


@pytest.mark.parametrize(("behind", "lost"), [("#", 6), ("C", 6), ("X", 18), ("~", 0), (".", 0)])
def test_a_collision_hurts_but_not_one_with_a_pool(behind, lost):
    puzzle = Puzzle(f"1 j {behind} . . .")
    puzzle.declare("1", Shove(1))
    puzzle.play()
    assert puzzle["j"].health == 30 - lost


def test_both_fighters_are_hurt_by_a_collision_and_a_guard_does_not_help():
    puzzle = Puzzle("2 d 1 . . .")
    puzzle.declare("1", Brace())
    puzzle.declare("2", Shove(puzzle["d"].id))
    puzzle.play()
    assert (puzzle["d"].health, puzzle["1"].health) == (24, 37)


def test_a_collision_takes_the_same_share_of_an_enemy_at_any_danger():
    puzzle = Puzzle("1 j # . . .", menace=10)
    puzzle.declare("1", Shove(1))
    puzzle.play()
    assert (puzzle["j"].health, puzzle["j"].sheet.max_health) == (48, 60)


def test_a_hero_shoves_once_a_turn_and_only_along_a_row_or_column():
    puzzle = Puzzle("""
        1 j . . . .
        . d . . . .
    """)
    assert refusal(puzzle, "1", Shove(puzzle["d"].id)) == Reason.OUT_OF_REACH
    assert refusal(puzzle, "1", Shove(1), Shove(1)) == Reason.ALREADY_SHOVED
    assert refusal(puzzle, "1", Shove(0)) == Reason.NO_SUCH_TARGET


def test_an_anchored_enemy_is_not_moved():
    puzzle = Puzzle("1 a W . . .")
    puzzle.declare("1", Shove(1))
    assert not only(puzzle.play(), koax.Shoved)


def test_a_hold_lasts_until_the_blow_no_longer_covers_its_hero():
    puzzle = Puzzle("""
        . . . 1 . .
        . . 2 g . .
    """)
    held, free = ("1", "2") if holders(puzzle.battle, puzzle["1"]) else ("2", "1")
    away, grabber = Walk(cell_at(1, 0) if held == "1" else cell_at(0, 1)), puzzle["g"].id
    assert refusal(puzzle, held, away) == Reason.HELD
    assert refusal(puzzle, held, Shove(grabber), away) == Reason.HELD
    puzzle.declare(free, Shove(grabber))
    puzzle.play()
    assert puzzle[held].health == 40


def test_killing_the_holder_frees_a_hero_within_the_turn():
    puzzle = Puzzle("1 g . . d 2")
    assert holders(puzzle.battle, puzzle["1"])
    puzzle.declare("1", Cast(puzzle["g"].id, BLAST), Walk(cell_at(0, 2)))
    puzzle.play()
    assert puzzle.at("1", 0, 2)


def test_a_held_hero_does_not_keep_the_others_walks_off_the_legal_list():
    legal = Puzzle("1 g . . . 2").game.legal()
    assert any(isinstance(each.actions[0], Walk) for each in legal[:-1])


def test_the_horde_never_holds_every_hero():
    puzzle = Puzzle("1 g . . g 2")
    assert sorted(len(holders(puzzle.battle, hero)) for hero in puzzle.battle.heroes) == [0, 1]


def test_a_heavy_blow_breaks_a_guard():
    puzzle = Puzzle("1 s . . . .")
    puzzle.declare("1", Brace())
    (blow,) = only(puzzle.play(), koax.Damaged)
    assert (blow.absorbed, blow.amount > 10) == (0, True)


@pytest.mark.parametrize(("behind", "health"), [("W", 0), ("#", 24)])
def test_a_dodged_charge_runs_into_whatever_was_behind_the_hero(behind, health):
    puzzle = Puzzle(f"{behind} 1 . . c .")
    puzzle.declare("1", Walk(cell_at(1, 1)))
    puzzle.play()
    assert puzzle["c"].health == health


@pytest.mark.parametrize(("to", "is_hit"), [((0, 1), False), ((1, 0), True)])
def test_a_blow_that_follows_its_hero_is_stopped_by_cover(to, is_hit):
    puzzle = Puzzle("""
        1 . . . . .
        . I . . . o
    """)
    assert puzzle.battle.intents
    puzzle.declare("1", Walk(cell_at(*to)))
    puzzle.play()
    assert (puzzle["1"].health < 40) == is_hit


@pytest.mark.parametrize(("health", "attackers"), [(21, 1), (20, 4)])
def test_only_a_hero_at_half_health_or_less_can_be_felled_before_acting(health, attackers):
    puzzle = Puzzle("""
        . r . . . .
        r 1 r . . .
        . r . . . .
    """)
    puzzle.battle.set_health(puzzle["1"], health)
    declare_intents(puzzle.battle, puzzle.battle.dice)
    assert len(puzzle.battle.intents) == attackers


def test_the_preview_tells_where_a_blow_lands_after_a_push_and_steps_through_the_round():
    puzzle = Puzzle("1 j . . . .")
    puzzle.declare("1", Shove(1))
    seen, turns = preview(puzzle.battle), steps(puzzle.battle)
    assert seen.actions[-1].cells == {cell_at(1, 0)}
    assert [each.fighter for each in turns] == [0, 1, None]
    assert [event for each in turns for event in each.events] == seen.after.events
