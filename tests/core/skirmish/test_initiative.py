from koax import InitiativeChanged, TurnStarted
from koax.core.skirmish.actions import Cast, Wield
from tests.core.skirmish.boards import Board
from tests.support import names, only


def turns(board, events):
    return board.spell(event.fighter for event in only(events, TurnStarted))


def test_a_tie_in_speed_goes_to_the_higher_base_speed():
    drawing = """
        1 . . . . . . h
        . . . . . . . .
        . . . . . . . r
    """
    for seed in range(10):
        board = Board(drawing, seed=seed)
        assert board["1"].sheet.speed == board["h"].sheet.speed
        assert board.spell(board.battle.initiative) == "r1h"


def test_a_full_tie_goes_by_a_lot_that_is_drawn_once():
    drawing = """
        1 . . . . . . e
        . . . . . . . .
        . . . . . . . .
    """
    orders = set()
    for seed in range(10):
        board = Board(drawing, seed=seed)
        (order,) = {turns(board, board.play()) for _ in range(4)}
        orders.add(order)
    assert orders == {"1e", "e1"}


def test_reinforcements_join_the_queue_at_the_start_of_their_round():
    board = Board(
        """
        1 . . . . . . w
        . . . . . . . .
        . . . . . . . .
        """,
        waves=[{"round": 2, "enemies": ["runner"]}],
    )
    told = names(board.play())
    start = told.index("RoundStarted")
    assert told[start + 1 : start + 4] == ["EnemiesSpawned", "FightersPlaced", "InitiativeChanged"]
    board.looks_like("""
        1 . . . w . . +
        . . . . . . . .
        . . . . . . . .
    """)
    assert turns(board, board.play()) == "+1w"
    assert len(board.battle.fighters) == 3


def test_the_dead_leave_the_queue_at_once_and_nobody_else_is_skipped():
    board = Board("""
        1 f . . . . . t
        . . . . . . . .
        2 . . . . . . w
    """)
    board.declare("1", Wield(board["f"].id))
    events = board.play()
    after_death = only(events[names(events).index("Died") :], InitiativeChanged)[0]
    assert sorted(board.spell(after_death.queue)) == sorted(turns(board, events)) == list("12tw")


def test_one_who_is_slowed_mid_round_acts_later_in_that_round():
    board = Board("""
        1 . . . . . . t
        . . . . . . . .
        . . . . . . . h
    """)
    assert board.spell(board.battle.initiative) == "1ht"
    board.declare("1", Cast(board["h"].id, 1))
    assert turns(board, board.play()) == "1th"


def test_one_who_is_slowed_after_its_turn_does_not_act_again():
    board = Board("""
        1 . . . . . . r
        . . . . . . . .
        . . . . . . . w
    """)
    board.declare("1", Cast(board["r"].id, 1))
    assert turns(board, board.play()) == "r1w"
    assert turns(board, board.play()) == "1rw"


def test_those_hastened_mid_round_overtake_and_none_acts_twice():
    board = Board("""
        1 . . . . . . d
        . . . . . . . .
        . . . . . . . t
    """)
    assert board.spell(board.battle.initiative) == "d1t"
    assert turns(board, board.play()) == "dt1"


def test_a_stun_costs_exactly_one_turn():
    board = Board("""
        1 w . . . . . .
        . . . . . . . .
        . . . . . . . .
    """)
    board.declare("1", Cast(board["w"].id, 2))
    board.play()
    assert board["1"].health == 40
    board.play()
    assert board["1"].health < 40
