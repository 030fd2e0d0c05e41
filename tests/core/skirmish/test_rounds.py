import pytest

import koax
from koax import ActionCancelled, Cancel, Commit, Declare, Reason, Rejected
from koax.core.skirmish.actions import Brace, Cast, Regrip, Search, UseItem, Walk, Wield
from koax.core.skirmish.board import cell_at
from koax.core.skirmish.plans import budget_of, plan_of
from koax.core.skirmish.preview import preview
from tests.core.skirmish.boards import Board
from tests.support import names, only

FACE_TO_FACE = """
    1 w . . . . . .
    C . . . . . . .
    . . . . . . . .
    . . . . . . . .
"""
APART = """
    1 . . . . . . w
    . . . . . . . .
    2 . . . . . . .
"""


def walk(x, y):
    return Walk(cell_at(x, y))


def refusal(board, command):
    before = board.game.checksum()
    with pytest.raises(Rejected) as refused:
        board.game.apply(command)
    assert board.game.checksum() == before
    return refused.value.reason


def test_an_attack_whose_target_is_gone_turns_to_the_nearest_in_reach():
    board = Board("""
        1 f . . . . . .
        . w . . . . . .
        . . . . . . . t
    """)
    board.declare("1", Wield(board["f"].id), Wield(board["f"].id))
    aimed = only(board.play(), koax.AttackAimed)
    assert board.spell(each.target for each in aimed[:2]) == "fw"


def test_with_nobody_in_reach_a_card_lapses_and_costs_no_mana_or_cooldown():
    board = Board("""
        1 f . . . . . .
        . . . . . . . .
        . . . . . . . w
    """)
    board.declare("1", Wield(board["f"].id), Cast(board["f"].id, 0))
    assert only(board.play(), koax.ActionLapsed)[0].fighter == board["1"].id
    assert (board["1"].mana, board["1"].ready_at[0]) == (3 + 3, 0)


def test_of_two_moves_to_one_cell_the_later_goes_as_far_as_it_can():
    board = Board("""
        . . . # . . . . .
        1 . . . . . . . .
        2 . # # . . . . .
        . . . . . . . . s
    """)
    board.declare("2", walk(2, 1))
    board.declare("1", walk(2, 1))
    board.play()
    board.looks_like("""
        . . . # . . . . .
        . 2 1 . . . . . .
        . . # # . . . . .
        . . . . . . . s .
    """)


def test_an_area_attack_stays_on_its_cells_and_can_be_dodged():
    board = Board("""
        . . . . . . . .
        . 1 . . . . s .
        2 . . . . . . .
        . . . . . . . .
    """)
    roll = board.battle.intents[0].intent.roll
    board.declare("1", walk(3, 0))
    board.play()
    assert (board["1"].health, board["2"].health) == (40, 40 - roll)


def test_an_attack_on_a_hero_follows_as_far_as_the_enemy_can_move():
    for retreat, hit in (([walk(3, 0)], True), ([walk(3, 0), walk(6, 0)], False)):
        board = Board("""
            1 . . . . . . .
            w . . . . . . .
            . . . . . . . .
        """)
        roll = board.battle.intents[0].intent.roll
        board.declare("1", *retreat)
        board.play()
        assert board["1"].health == 40 - roll * hit


def test_a_hero_who_dies_before_acting_does_nothing():
    board = Board("""
        1 k . . . . . .
        . . . . . . . .
        . . . . . . . 2
    """)
    board.game.party.wound("1")
    board.declare("1", Wield(board["k"].id))
    assert preview(board.battle).actions[0].harms[0].falls == 1
    events = board.play()
    assert board.spell(each.fighter for each in only(events, koax.TurnStarted)) == "k2"
    assert board["k"].health == 20


def test_a_rock_blocks_the_line_of_sight_and_a_pool_does_not():
    board = Board("""
        1 ~ ~ w . . . .
        . # . . . . . .
        . . t . . . . .
        . . . . . . . .
    """)
    assert refusal(board, Declare(0, (Cast(board["t"].id, 0),))) is Reason.OUT_OF_REACH
    assert names(board.declare("1", Cast(board["w"].id, 0))) == ["ActionDeclared", "TargetSelected"]


def test_an_enemy_that_will_have_come_into_reach_can_be_targeted():
    board = Board("""
        1 . . . . . r .
        . . . . . . . .
        . . . . . . . .
    """)
    board.declare("1", Wield(board["r"].id))
    board.play()
    assert board["r"].health < 20


@pytest.mark.parametrize(
    ("slot", "after"), [(2, "2 . . . . t # ."), (3, "2 t . . . . # .")], ids=["push", "pull"]
)
def test_a_shove_stops_at_whatever_is_in_the_way(slot, after):
    board = Board("""
        2 . . . t . # .
        . . . . . . . .
        . . . . . . . .
        1 . . . . . . .
    """)
    board.declare("1", Cast(board["t"].id, 2))
    board.declare("2", Cast(board["t"].id, slot))
    board.play()
    board.looks_like(f"{after}\n{'.' * 8}\n{'.' * 8}\n1.......")


def test_cancelling_a_move_cancels_the_attack_that_depended_on_it():
    board = Board(APART)
    strike = Wield(board["w"].id)
    board.declare("1", walk(3, 0), walk(6, 0), strike)
    board.declare("2", Brace())
    dropped = only(board.game.apply(Cancel(0, 1)), ActionCancelled)
    assert [each.action for each in dropped] == [walk(6, 0), strike]
    assert plan_of(board.battle, board["1"]) == [walk(3, 0)]
    assert plan_of(board.battle, board["2"]) == [Brace()]


def test_cancelling_a_card_gives_back_its_mana():
    board = Board(FACE_TO_FACE)
    board.declare("1", Cast(1, 0))
    assert refusal(board, Declare(0, (Cast(1, 3),))) is Reason.TOO_LITTLE_MANA
    board.game.apply(Cancel(0, 0))
    board.declare("1", Cast(1, 3))
    assert budget_of(board.battle, board["1"]).mana == 1


def test_mana_is_kept_between_rounds_up_to_ten():
    board, seen = Board(APART), []
    for _ in range(4):
        seen.append(board["2"].mana)
        board.play()
    assert seen == [3, 6, 9, 10]


@pytest.mark.parametrize(("skills", "count"), [((), 3), (("extra_action",), 4)])
def test_a_hero_has_three_actions_or_with_the_skill_four(skills, count):
    board = Board(FACE_TO_FACE, skills=skills)
    board.declare("1", *[Wield(1)] * count)
    assert refusal(board, Declare(0, (Brace(),))) is Reason.NO_ACTIONS_LEFT


@pytest.mark.parametrize("free", [walk(0, 0), UseItem(None, "tonic"), Regrip(0, 1)])
def test_the_free_action_pays_for_the_first_move_use_or_rearranging(free):
    board = Board(APART, skills=["free_action"], give=["tonic", "stick"])
    board.declare("2", Brace(), free)
    assert budget_of(board.battle, board["2"]).actions == 2
    board.declare("2", walk(0, 1))
    assert budget_of(board.battle, board["2"]).actions == 1


@pytest.mark.parametrize(
    ("skill", "stick", "sling"), [("melee_die", (2, 12), (1, 4)), ("ranged_die", (1, 6), (2, 8))]
)
def test_an_extra_die_goes_to_weapons_of_its_reach(skill, stick, sling):
    board = Board(FACE_TO_FACE, skills=[skill], give=["stick", "sling"])
    board.declare("1", Wield(1, "stick"), Wield(1, "sling"))
    harms = [each.harms[0] for each in preview(board.battle).actions[:2]]
    assert [(harm.least, harm.most) for harm in harms] == [stick, sling]


def test_a_guard_halves_damage_until_the_next_turn():
    board = Board(FACE_TO_FACE)
    first = board.battle.intents[0].intent.roll
    board.declare("1", Brace())
    board.play()
    second = board.battle.intents[0].intent.roll
    board.play()
    assert board["1"].health == 40 - first // 2 - second


def test_a_used_item_is_gone_and_the_reserve_moves_up():
    board = Board(FACE_TO_FACE, give=["bomb", "pebble", "stick"])
    board.declare("1", UseItem(1, "bomb"), Wield(1, "stick"))
    blows = only(board.play(), koax.Damaged)
    assert [(blows[0].origin, blows[0].amount), blows[1].origin] == [("bomb", 9), "stick"]
    assert board.game.party.hero("1").equipment == ("pebble", "stick")


def test_rearranging_brings_a_weapon_to_hand():
    board = Board(FACE_TO_FACE, give=["pebble", "pebble", "stick"])
    assert refusal(board, Declare(0, (Wield(1, "stick"),))) is Reason.NOT_IN_HAND
    board.declare("1", Regrip(0, 2), Wield(1, "stick"))
    assert only(board.play(), koax.Damaged)[0].origin == "stick"
    assert "stick" in board["1"].sheet.ids


def test_a_crate_gives_an_item_or_coins_once_and_the_preview_does_not_tell_which():
    found, search = set(), Search(cell_at(0, 1))
    for seed in range(30):
        board = Board(FACE_TO_FACE, seed=seed)
        board.declare("1", search)
        assert names(preview(board.battle).actions[0].events) == ["ActionPerformed"]
        (crate,) = only(board.play(), koax.CrateSearched)
        hero = board.game.party.hero("1")
        assert hero.items(crate.kind)[-1] == crate.item if crate.item else board.battle.loot > 0
        found.add(crate.item and crate.kind)
        assert refusal(board, Declare(0, (search,))) is Reason.NO_SUCH_CRATE
    assert found == {"equipment", "mana_dice", None}


def test_the_preview_gives_the_exact_chance_of_a_kill_and_of_what_follows_from_it():
    board = Board("""
        1 . . b w . . .
        . . . . . . . .
        . . . . . . . .
    """)
    board.declare("1", Cast(board["b"].id, 0))
    dart = preview(board.battle).actions[0]
    assert dart.outcomes == 4
    assert [(each.least, each.most, each.falls) for each in dart.harms] == [(6, 7, 3), (0, 8, 0)]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Declare(0, ()), Reason.NO_SUCH_ACTION),
        (Declare(1, (Brace(),)), Reason.NO_SUCH_HERO),
        (Declare(-1, (Brace(),)), Reason.NO_SUCH_HERO),
        (Declare(0, (Brace(), Brace())), Reason.ALREADY_GUARDING),
        (Declare(0, (Walk(-5),)), Reason.OUT_OF_REACH),
        (Declare(0, (Walk(10**30),)), Reason.OUT_OF_REACH),
        (Declare(0, (walk(0, 1),)), Reason.OUT_OF_REACH),
        (Declare(0, (walk(7, 3),)), Reason.OUT_OF_REACH),
        (Declare(0, (Wield(0),)), Reason.NO_SUCH_TARGET),
        (Declare(0, (Wield(None),)), Reason.NO_SUCH_TARGET),
        (Declare(0, (Cast(1, 4),)), Reason.NO_SUCH_CARD),
        (Declare(0, (Cast(1, 1), Cast(1, 1))), Reason.CARD_NOT_READY),
        (Declare(0, (UseItem(None, "nothing"),)), Reason.NOT_IN_HAND),
        (Declare(0, (Regrip(0, 1),)), Reason.NO_SUCH_ITEM),
        (Declare(0, (Brace(),), seat=1), Reason.WRONG_SEAT),
        (Cancel(0, 0), Reason.NO_SUCH_ACTION),
        (Commit(seat=1), Reason.WRONG_SEAT),
        (koax.PlayCard(0), Reason.WRONG_PHASE),
    ],
)
def test_a_refusal_has_its_reason_and_changes_nothing(command, reason):
    assert refusal(Board(FACE_TO_FACE), command) is reason


def test_the_round_waits_for_every_seat():
    board = Board(APART, owners=(0, 1))
    board.declare("2", Brace())
    assert {command.seat for command in board.game.legal()} == {0, 1}
    assert refusal(board, Cancel(1, 0)) is Reason.WRONG_SEAT
    assert names(board.play()) == ["PlanCommitted"]
    assert refusal(board, Declare(0, (Brace(),))) is Reason.ALREADY_COMMITTED
    assert {command.seat for command in board.game.legal()} == {1}
    assert "RoundEnded" in names(board.game.apply(Commit(seat=1)))


def test_nothing_changes_during_a_pause():
    board = Board(APART)
    before = board.game.checksum()
    assert names(board.game.apply(koax.Pause())) == ["BattlePaused"]
    assert refusal(board, Commit()) is Reason.PAUSED
    assert names(board.game.apply(koax.Resume())) == ["BattleResumed"]
    assert board.game.checksum() == before


def test_an_enemy_that_is_walled_in_passes_and_the_round_goes_on():
    drawing = """
        k w 1 . . . . .
        # # # . . . . .
        . . . . . . . .
        . . . . . . . .
    """
    board = Board(drawing)
    for _ in range(3):
        events = board.play()
        assert names(events).count("RoundEnded") == 1
        assert Commit() in board.game.legal()
    board.looks_like(drawing)
