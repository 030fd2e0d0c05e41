from random import Random
from statistics import median

import pygame
import pytest

import koax
from koax import Commit, Declare, HeroSetup
from koax.bots import make_bot
from koax.bots.skirmish import choose
from koax.client.kit import Action, Rect
from koax.client.screens.skirmish.inspector import place_card
from koax.client.screens.skirmish.layout import FIELD, SIDEBAR
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.core.dice import Dice
from koax.core.rules.statuses import stun
from koax.core.skirmish.actions import Brace, Cast, Regrip, Search, UseItem, Walk, Wield
from koax.core.skirmish.board import cell_at, cell_of
from koax.core.skirmish.plans import plan_of
from tests.client.fights import Aftermath, starter
from tests.client.screens.skirmish.clicking import clicks_in_fight
from tests.core.skirmish.boards import Board
from tests.core.skirmish.test_skirmish_properties import start as random_skirmish
from tests.support import only

NEAR = """
    1 . . w . . . .
    . . . . . . . .
    . . C . . . . .
    2 . . . . . . .
"""
EMPTY_ROWS = "\n. . . . . . . ." * 3


@pytest.fixture
def skirmish(launch):
    return starter(launch, SkirmishScene, "skirmish")


def cell(x, y):
    return f"cell:{cell_at(x, y)}"


def plan(board, sign="1"):
    return plan_of(board.battle, board[sign])


def test_a_whole_skirmish_is_won_with_one_device(skirmish, device):
    game = koax.new_fight("morning_shamble", "reeds")
    player = skirmish(game, device)
    while not game.over:
        cell_actions = player.scene.cell_actions
        if cell_actions.targets:
            player.choose(f"cell:{cell_of(game.battle.fighters[min(cell_actions.targets)])}")
        if player.keys("suggest", enabled=True):
            player.choose("suggest")
        player.choose("commit")
    assert game.won
    player.wait(0.1)
    assert isinstance(player.scene, Aftermath)


def test_the_plans_of_the_best_bot_take_five_clicks_a_hero_or_fewer(skirmish):
    clicks = []
    for seed in "ab":
        player = skirmish(koax.new_fight("skirmish", seed))
        player.app.settings.animation_speed = 400
        clicks += clicks_in_fight(player, make_bot("search", seed))
    assert len(clicks) >= 12 and clicks.count(None) <= 1
    assert median(filter(None, clicks)) <= 5


def test_each_press_on_an_enemy_declares_an_attack_and_the_move_that_it_needs(skirmish, device):
    board = Board(NEAR, give=["stick"])
    player = skirmish(board.game, device)
    player.choose(cell(3, 0))
    assert plan(board) == [Walk(cell_at(2, 0)), Wield(2, "stick")]
    player.choose(cell(3, 0))
    assert plan(board) == [Walk(cell_at(2, 0)), Wield(2, "stick"), Wield(2, "stick")]
    assert player.scene.cell_actions.hero is board["2"]


def test_pointing_at_an_enemy_previews_the_attack_without_declaring_it(skirmish):
    board = Board(NEAR, give=["stick"])
    player = skirmish(board.game)
    player.hover(cell(3, 0))
    assert player.sees("Stick: 1–6")
    assert player.sees("20→17")
    assert plan(board) == []


def test_a_new_round_offers_nothing_until_the_cursor_moves(skirmish):
    player = skirmish(Board(NEAR).game, "keyboard")
    player.navigate(cell(1, 1))
    assert player.sees("picks this")
    player.act(Action.COMMIT)
    player.choose("yes")
    assert player.scene.focus_key == cell(1, 1)
    assert not player.sees("picks this")
    player.navigate(cell(0, 1))
    assert player.sees("picks this")


def test_all_seven_actions_can_be_declared(skirmish, device):
    board = Board(NEAR, give=["tonic", "pebble", "sling"], skills=["extra_action"])
    player = skirmish(board.game, device)
    for key in ("card:0", cell(3, 0), "reserve:2", "hand:1", "hand:1", cell(3, 0), "guard"):
        player.choose(key)
    for key in ("use:0", cell(2, 2)):
        player.choose(key)
    assert plan(board) == [Cast(2, 0), Regrip(1, 2), Wield(2, "sling"), Brace()]
    assert [type(each) for each in plan(board, "2")] == [UseItem, Walk, Search]


def test_one_key_fills_the_plan_and_one_takes_that_back(skirmish, device):
    board = Board(NEAR)
    player = skirmish(board.game, "keyboard" if device == "mouse" else device)
    player.choose("guard")
    before = board.game.checksum()
    player.act(Action.AUTO_PLAN)
    assert len(board.battle.plans) == 6
    player.act(Action.UNDO)
    assert board.game.checksum() == before
    player.act(Action.COMMIT)
    player.choose("yes")
    assert board.battle.turn == 2


def test_a_round_with_idle_heroes_is_played_only_after_asking(skirmish, device):
    board = Board(NEAR)
    player = skirmish(board.game, device)
    player.choose(cell(1, 0))
    before = board.game.checksum()
    player.click("commit") if device == "mouse" else player.act(Action.COMMIT)
    assert player.sees("1 and 2 still have actions to use.") and player.faults() == []
    player.choose("no")
    assert board.game.checksum() == before
    player.choose("commit")
    player.choose("yes")
    assert board.battle.turn == 2


@pytest.mark.parametrize(("health", "is_sure"), [(1, True), (2, False), (20, False)])
def test_only_a_plan_that_is_sure_to_win_is_played_with_no_question(skirmish, health, is_sure):
    board = Board("1 w . . . . . 2" + EMPTY_ROWS)
    board.battle.set_health(board["w"], health)
    board.declare("1", Wield(board["w"].id, None))
    player = skirmish(board.game)
    player.choose("commit")
    assert (board.game.over, bool(player.keys("yes"))) == (is_sure, not is_sure)


def test_the_list_warns_of_a_hero_whose_target_will_be_dead(skirmish):
    board = Board("1 f 2 . . . . ." + EMPTY_ROWS + "\n. . . . . . . w")
    for sign in "12":
        board.declare(sign, Wield(board["f"].id, None))
    assert skirmish(board.game).sees("will find no target")


def test_the_card_about_a_fighter_goes_where_it_covers_least():
    assert SIDEBAR.contains(place_card(200, []))
    in_use = [SIDEBAR, Rect(FIELD.centerx, FIELD.y, FIELD.w / 2, FIELD.h)]
    assert place_card(200, in_use).collidelist(in_use) < 0


def test_hammering_a_key_plays_no_empty_round(skirmish):
    board = Board(NEAR)
    player = skirmish(board.game, "keyboard")
    player.navigate("commit")
    for action in (Action.CONFIRM, Action.COMMIT) * 3 + (Action.CONFIRM,) * 4:
        player.act(action)
    assert board.battle.turn == 1


def test_heroes_who_guard_or_are_stunned_are_not_asked_about(skirmish):
    board = Board(NEAR)
    stun(board.battle, board["w"], board["2"], 30)
    player = skirmish(board.game)
    player.click("guard")
    player.click("commit")
    assert board.battle.turn == 2


def test_a_late_answer_does_not_play_the_next_round(skirmish):
    board = Board(NEAR)
    player = skirmish(board.game)
    session = player.scene.session
    player.click("commit")
    session.receive(Commit())
    player.click("yes")
    assert board.battle.turn == 2


@pytest.mark.parametrize("press", ["suggest", cell(3, 0)])
def test_a_faster_hero_keeps_off_the_cell_that_a_slower_one_has_planned_on(skirmish, press):
    board = Board(NEAR, give=["stick"])
    board.declare("2", Walk(cell_at(1, 1)), Walk(cell_at(2, 0)), Wield(2, "stick"))
    board["1"].mana = 0
    player = skirmish(board.game)
    player.click(press)
    assert any(isinstance(each, Wield | Cast) for each in plan(board))
    board.play()
    assert cell_of(board["2"]) == cell_at(2, 0)


def test_suggest_does_not_pin_a_zombie_on_the_cell_that_another_hero_is_to_take(skirmish):
    board = Board(". . . e . .\n. . . . . 2\n. . . . . .\n1 . . . . .", seed=1)
    board["1"].mana = 0  # The cards that are left would stun and slow it.
    board.declare("2", Walk(cell_at(3, 0)))
    skirmish(board.game).click("suggest")
    walks = [each.path[-1] for each in only(board.play(), koax.Walked) if each.fighter == 1]
    assert walks[0] == cell_at(3, 0)


def test_suggest_leaves_a_crate_to_the_hero_who_is_to_search_it(skirmish):
    board = Board("1 C 2" + " ." * 13 + "\n" + ". " * 15 + "w")
    board["1"].mana = 0
    board.declare("2", Search(cell_at(1, 0)))
    skirmish(board.game).click("suggest")
    assert [each.fighter for each in only(board.play(), koax.CrateSearched)] == [board["2"].id]


def test_a_cell_that_is_picked_outright_is_taken_and_the_other_heros_plan_says_so(skirmish):
    board = Board(NEAR)
    board.declare("2", Walk(cell_at(0, 1)))
    player = skirmish(board.game)
    player.click(cell(0, 1))
    player.hover("hero:1")
    assert plan(board) == [Walk(cell_at(0, 1))] and player.sees("Is blocked on the way")


def test_a_press_on_a_declared_action_cancels_it_and_a_right_click_the_last(skirmish):
    board = Board(NEAR)
    player = skirmish(board.game)
    player.click("guard")
    player.click(cell(1, 0))
    player.click("action:0:0")
    assert plan(board) == [Walk(cell_at(1, 0))]
    player.click_at((640, 300), pygame.BUTTON_RIGHT)
    assert plan(board) == []


def test_escape_puts_a_card_down_and_only_then_pauses(skirmish):
    board = Board(NEAR)
    player = skirmish(board.game, "keyboard")
    player.act(Action.CARD_1)
    assert player.scene.focus_key == cell(3, 0)
    player.act(Action.BACK)
    assert not board.battle.paused
    player.act(Action.BACK)
    assert board.battle.paused


@pytest.mark.parametrize("lesson", [False, True])
def test_a_tooltip_gives_way_to_the_lesson(skirmish, lesson):
    player = skirmish(Board(NEAR).game, lesson=lesson)
    player.hover("guard")
    player.wait(1)
    assert player.sees("The dead are honest") == lesson
    assert player.sees("Halves damage") != lesson


def test_another_seats_plan_is_shown_and_cannot_be_changed(skirmish):
    board = Board(NEAR, owners=(0, 1))
    player = skirmish(board.game, seat=1)
    player.scene.session.receive(Declare(0, (Brace(),)))
    player.settle()
    player.click("action:0:0")
    player.click("hero:0")
    player.click(cell(1, 0))
    assert plan(board) == [Brace()]
    player.click("suggest")
    player.click("commit")
    assert len(plan(board, "2")) == 3
    assert player.widget("undo").disabled == "Waiting for the other players."
    player.scene.session.receive(Commit())
    player.settle()
    assert player.sees("Round 2")
    assert player.widget("commit").disabled is None


def test_a_watcher_sees_the_fight_and_changes_nothing(skirmish):
    game = koax.new_fight("cerberus_howl", "reeds")
    player = skirmish(game, watching=True)
    before, session = game.checksum(), player.scene.session
    for key in ("suggest", "commit", "guard", cell(4, 3)):
        player.click(key)
    assert game.checksum() == before
    while not game.over:
        session.receive(choose(game, Dice(0)))
        player.wait(0.3)
        player.look()
    player.settle()
    player.wait(0.1)
    assert isinstance(player.scene, Aftermath)


@pytest.mark.parametrize("text_size", [100, 130])
@pytest.mark.parametrize("heroes", [1, 4, 8])
def test_everything_fits(skirmish, text_size, heroes):
    classes = ["frog", "mage", "warrior", "archer", "bard", "witch", "frog", "mage"]
    game = koax.new_fight("cerberus_howl", heroes=map(HeroSetup, classes[:heroes]))
    for piece in ("molotov", "katana", "water_bottle"):
        game.party.give(0, piece)
    player = skirmish(game, text_size=text_size)
    player.click("hero:0")
    assert player.faults() == []
    player.click("suggest")
    for fighter in game.battle.fighters[: heroes + 3]:
        player.hover(f"cell:{cell_of(fighter)}")
        assert player.look().faults() == []


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 41))]
)
def test_whatever_is_pressed_the_screen_stays_true_to_the_fight(skirmish, seed):
    game, dice = random_skirmish(seed), Random(seed)
    player = skirmish(game)
    for _ in range(120):
        enemies = [f"cell:{cell_of(each)}" for each in game.battle.fighters if each.alive]
        controls = [key for key in player.keys("") if not key.startswith(("cell", "quick"))]
        controls = [key for key in controls if key not in ("pause", "chart", "party")]
        player.click(dice.choice(dice.choice([enemies, controls, controls, player.keys("cell")])))
        if player.keys("yes"):
            player.click("yes")
        if game.over:
            break
        assert player.scene.animator.queue == list(game.battle.initiative)
        assert player.scene.cell_actions.hero.alive
        assert player.look().faults() == []
