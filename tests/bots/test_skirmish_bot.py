import pytest

import koax
from koax.bots.skirmish import choose, sensible_actions
from koax.content import load_content
from koax.core.dice import Dice
from koax.core.skirmish.actions import Brace, Cast, Regrip, Search, UseItem, Walk, Wield
from koax.core.skirmish.board import cell_at
from koax.core.skirmish.turn_plan import TurnPlan
from tests.core.skirmish.boards import Board
from tests.core.skirmish.test_skirmish_properties import SEEDS, start, steps
from tests.support import names, only

SKIRMISHES = [each for each in load_content(()).encounters.values() if each.kind == "skirmish"]
NEAR = """
    1 . w . . . . .
    . . . . . . . .
    . . . . . . . .
"""


def plan(board, sign="1"):
    return sensible_actions(board.battle, board[sign])


def test_it_sets_off_a_reaction():
    board = Board("""
        2 w . . . . . .
        . . . . . . . .
        . . . . . . . .
    """)
    board["2"].mana = 4
    board.declare("2", *plan(board, "2"))
    assert only(board.play(), koax.Reacted)


def test_it_aims_an_area_at_the_crowd():
    board = Board("""
        1 . . t . . . .
        . . . . . . . .
        . . . w . . . .
        . . . w w . . .
    """)
    first = plan(board)[0]
    assert (type(first), first.slot, board.spell([first.target])) == (Cast, 3, "w")


def test_it_steps_off_marked_cells():
    board = Board(
        """
        . . . . . . . .
        . 1 . . . s . .
        . . . . . . . .
        """,
        give=["sling"],
    )
    board["1"].ready_at = (999,) * 4
    board.declare("1", *plan(board))
    board.play()
    assert board["1"].health == 40
    assert board["s"].health < 20


def test_it_drinks_only_when_hurt():
    board = Board(NEAR, give=["tonic"])
    assert UseItem(None, "tonic") not in plan(board)
    board["1"].health = 5
    board["1"].ready_at = (999,) * 4
    assert UseItem(None, "tonic") in plan(board)


def test_with_nobody_in_reach_it_searches_a_crate_and_draws_a_weapon():
    board = Board(
        """
        1 . . . . . . . . . . . . . . w
        C . . . . . . . . . . . . . . .
        """,
        give=["pebble", "pebble", "stick"],
    )
    assert plan(board)[:2] == (Search(cell_at(0, 1)), Regrip(0, 2))


def test_it_fills_only_the_unused_actions():
    board = Board(NEAR)
    board.declare("1", Brace())
    assert len(plan(board)) == 2


def test_the_obvious_attack_is_a_move_and_then_a_blow():
    board = Board(NEAR, give=["stick"])
    plan = TurnPlan(board.battle, board["1"])
    assert plan.attack_with_best_weapon(plan.state.fighters[1])
    assert plan.actions == [Walk(cell_at(1, 0)), Wield(1, "stick")]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rules_accept_the_sensible_plan_whatever_was_declared_before(seed):
    game = start(seed)
    for _ in steps(game, seed):
        trial = game.copy()
        for hero in trial.battle.heroes:
            if actions := sensible_actions(trial.battle, hero):
                told = names(trial.apply(koax.Declare(hero.id, actions)))
                assert told.count("ActionDeclared") == len(actions)


@pytest.mark.parametrize(
    "fight", [each.id for each in SKIRMISHES if (each.map, each.tier) == ("acheron", "fight")]
)
def test_a_fresh_party_wins_an_ordinary_skirmish_in_three_to_six_rounds(fight):
    rounds = []
    for seed in range(4):
        game = koax.new_fight(fight, str(seed))
        while not game.over:
            game.apply(choose(game, Dice(0)))
        assert game.won
        rounds.append(game.battle.turn)
    assert 3 <= sum(rounds) / len(rounds) <= 6


@pytest.mark.parametrize("fight", [each.id for each in SKIRMISHES])
def test_it_plays_every_encounter_to_the_end_for_several_seats(fight):
    classes = list(load_content(()).classes)
    heroes = [koax.HeroSetup(each, owner=index % 3) for index, each in enumerate(classes)]
    game, seats = koax.new_fight(fight, heroes=heroes), set()
    while not game.over:
        command = choose(game, Dice(0))
        seats.add(command.seat)
        game.apply(command)
    assert seats == {0, 1, 2}
