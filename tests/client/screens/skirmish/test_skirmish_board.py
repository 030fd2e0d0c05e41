"""Pushes, the ground, waves, goals and placing, as a player sees and presses them."""

import pygame
import pytest
from msgspec import convert

from koax import Game, HeroSetup, Setup
from koax.client.kit import Action, Icon, Rect
from koax.client.screens.skirmish.marks import Arrow, Change, Push, Sign, Tile
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.client.views.hazards import draw_hazard
from koax.content import load_content
from koax.core.content_kinds import KINDS
from koax.core.journey.content import Content
from koax.core.rules.statuses import inflict
from koax.core.skirmish.actions import Cast, Shove, Walk
from koax.core.skirmish.board import cell_at, cell_of
from koax.core.skirmish.messages import Place
from koax.core.skirmish.placing import start_cells
from koax.core.skirmish.plans import plan_of
from tests.client.fights import starter
from tests.client.promises.evidence import written
from tests.support import card, enemy, hero_class

SIGNS = {"w": "deep_water", "r": "reeds", "g": "goo"}
POND = [".......", "wZH....", ".......", "....H.Z"]


@pytest.fixture
def skirmish(launch):
    return starter(launch, SkirmishScene, "skirmish")


def staged(ground, horde=("dummy",), heroes=2, owners=(0, 0), **more):
    """The game's own rules and hazards, with fighters whose figures are the test's."""
    features = [{"sign": s, "hazard": id} for s, id in SIGNS.items() if s in "".join(ground)]
    field = {"id": "field", "kind": "skirmish", "ground": ground, "horde": horde, "fixed": True}
    own = {
        "cards": [card("poke", value=6, aim={}), card("spark", element="fire", reach=6, mana=0)],
        "classes": [hero_class("pupil", deck=["spark"] * 4)],
        "enemies": [enemy("dummy", 30, ["poke"], speed=2, move=1)],
        "hazards": [{"id": "goo"}, {"id": "mud"}, {"id": "pit", "footing": "deep"}],
        "encounters": [field | {"features": features, "most_standing": 8} | more],
    }
    entries = dict(load_content().entries)
    for kind, items in own.items():
        named = {each["id"]: convert({"name": each["id"], **each}, KINDS[kind]) for each in items}
        entries[kind] = entries[kind] | named
    party = [HeroSetup("pupil", name, owner=seat) for name, seat in zip("AB", owners, strict=True)]
    return Game.start(Content(entries), Setup("1", tuple(party[:heroes]), "field"))


def cell(x, y):
    return f"cell:{cell_at(x, y)}"


def row_of(player, fighter):
    return written(player.scene.focus_preview.rows[fighter].words).replace("\xa0", " ")


def marks_of(player, kind):
    marks = player.scene.focus_preview.picture.marks
    return [each for each in marks.under + marks.over if type(each) is kind]


def play(player):
    heard = []
    player.app.audio.play = heard.append
    player.choose("commit")
    if player.keys("yes"):
        player.choose("yes")
    return heard


def test_a_blow_is_shown_on_its_victim_until_the_victim_plans_to_leave(skirmish):
    player = skirmish(staged(POND))
    player.click("hero:0")
    player.hover("suggest")
    assert row_of(player, 2).startswith("dummy → A −")
    assert marks_of(player, Tile) == [Tile("threat_hit", cell_at(2, 1))]
    assert len(marks_of(player, Arrow)) == 1
    player.click(cell(3, 0))
    player.hover("suggest")
    assert row_of(player, 2) == "dummy hits nobody"
    assert marks_of(player, Tile) == [Tile("threat", cell_at(2, 1))]


def test_a_row_flags_a_heros_fall_and_raises_no_alarm_for_a_blow_that_a_shield_stops(skirmish):
    game = staged(POND, heroes=1)
    hero = game.battle.fighters[0]
    game.battle.set_health(hero, 1)
    row = skirmish(game).scene.focus_preview.rows[1]
    assert row.fells_hero and Icon("wound") in row.words
    hero.shield = 50
    row = skirmish(game).scene.focus_preview.rows[1]
    assert not row.hurts_hero and written(row.words).endswith("unhurt")


def test_damage_outside_a_fighters_turn_is_told_with_its_cause(skirmish):
    game = staged([".......", ".ZH....", ".......", "......."], ["bloater"], heroes=1)
    hero, bloater = game.battle.fighters
    inflict(game.battle, hero, hero, "thorns", None)
    game.battle.set_health(bloater, 1)
    player = skirmish(game)
    assert row_of(player, 0).startswith("A has no plan yet (Thorns) → Bloater #2 −1")
    assert row_of(player, 1).startswith("Bloater bursts → A −")


def test_an_enemy_with_no_intent_is_said_to_die_and_its_push_is_no_arrow(skirmish):
    game = staged(POND, heroes=1)
    game.battle.intents = ()
    player = skirmish(game)
    assert row_of(player, 1) == "dummy waits"
    for key in ("shove", cell(1, 1)):
        player.click(key)
    assert row_of(player, 1) == "dummy dies first"
    assert len(marks_of(player, Push)) == 1 and marks_of(player, Arrow) == []


def test_a_drowning_is_previewed_heard_and_counted_for_the_goal(skirmish, device):
    game = staged(POND, ["dummy"] * 2, goals=["sink_two"])
    player = skirmish(game, device)
    for key in ("hero:0", "shove", cell(1, 1)):
        player.choose(key)
    assert plan_of(game.battle, game.battle.fighters[0]) == [Shove(2)]
    assert row_of(player, 2) == "dummy dies first"
    assert player.sees("0→1 / 2") and player.faults() == []
    assert {"slide", "sink"} <= set(play(player))
    assert player.sees("1 / 2") and not player.sees("0→1")


def test_an_arrow_beside_an_enemy_walks_there_and_shoves_it_into_a_rock(skirmish):
    game = staged([".#.....", ".ZH....", ".......", "......."], heroes=1)
    player = skirmish(game, "keyboard")
    player.act(Action.SHOVE)
    player.choose(cell(1, 2))
    assert plan_of(game.battle, game.battle.fighters[0]) == [Walk(cell_at(1, 2)), Shove(1)]
    assert [each.icon for each in marks_of(player, Sign)] == ["collision"]
    assert "collision" in play(player)


def test_a_friend_can_be_shoved_and_a_pushed_enemys_cell_can_be_taken(skirmish):
    game = staged([".......", ".ZH....", "..H....", "......."])
    player, first = skirmish(game), game.battle.fighters[0]
    for key in ("hero:0", "shove", cell(2, 2), "undo", "shove", cell(1, 1), cell(1, 1)):
        player.click(key)
        if key == cell(2, 2):
            assert plan_of(game.battle, first) == [Shove(1)]
    assert plan_of(game.battle, first) == [Shove(2), Walk(cell_at(1, 1))]


def test_a_button_over_an_enemy_previews_and_plays_a_card_in_one_click(skirmish):
    game = staged([".......", "rZH....", ".......", "......."], heroes=1)
    player = skirmish(game)
    assert not player.keys("quick:")
    player.hover(cell(1, 1))
    player.hover("quick:card:2")
    assert player.scene.focus_preview.offer == (Cast(1, 2),) and player.faults() == []
    player.click("quick:card:2")
    assert plan_of(game.battle, game.battle.fighters[0]) == [Cast(1, 2)]
    player.hover("suggest")
    assert not player.keys("quick:")


def test_a_fighters_rules_are_told_once_the_pointer_has_lingered(skirmish):
    player = skirmish(staged(POND, ["snapper"]))
    player.hover(f"cell:{cell_of(player.scene.battle.fighters[2])}")
    assert player.sees("Has rolled") and not player.sees("Cannot be pushed")
    player.wait(2)
    assert player.sees("Cannot be pushed")


def test_fire_on_reeds_is_previewed_and_then_drawn(skirmish):
    game = staged([".......", "rZH....", "r......", "......."], heroes=1)
    player = skirmish(game)
    for key in ("shove", cell(1, 1), "card:0", cell(0, 1)):
        player.click(key)
    changes = {(each.cell, each.hazard.id) for each in marks_of(player, Change)}
    assert changes == {(cell_at(0, 1), "flames"), (cell_at(0, 2), "flames")}
    player.tap(Action.COMMIT)
    while "flames" not in dict(player.scene.animator.ground.hazards).values():
        assert player.scene.resolving
        player.step(0.05)
    assert player.scene.resolving


def test_an_announced_enemy_explains_itself_and_can_be_blocked(skirmish):
    ground = [".......", ".ZH....", "...Z...", "......."]
    game = staged(ground, heroes=1, waves=[{"round": 2, "enemies": ["dummy"]}])
    player = skirmish(game)
    player.hover(cell(3, 2))
    assert player.sees("it never comes")
    assert row_of(player, -1).startswith("Round’s end (Blocking a wave) → A −")
    player.click(cell(3, 2))
    play(player)
    assert len(game.battle.fighters) == 2 and not player.scene.animator.ground.risings


def test_the_round_can_be_stepped_through_a_turn_at_a_time(skirmish, device):
    game = staged(POND, heroes=1)
    player = skirmish(game, device)
    player.choose(cell(1, 0))
    if device == "keyboard":
        player.act(Action.PAGE_NEXT)
        player.act(Action.PAGE_NEXT)
    else:
        (player.hover if device == "mouse" else player.navigate)("queue:1")
    picture = player.scene.focus_preview.picture
    assert picture.feet[0] == player.scene.board.feet(cell_at(1, 0))
    assert cell_of(game.battle.fighters[0]) == cell_at(2, 1) and player.faults() == []


def test_heroes_are_placed_before_the_first_round(skirmish, device):
    game = staged(POND, fixed=False)
    player, battle = skirmish(game, device), game.battle
    hero = battle.fighters[1]
    goal = max(start_cells(battle) - set().union(*battle.occupied.values()))
    for key in ("place", f"cell:{cell_of(hero)}", f"cell:{goal}"):
        player.choose(key)
    assert cell_of(hero) == goal and not battle.plans
    assert player.scene.animator.feet[1] == player.scene.board.feet(goal)
    assert player.scene.editor.placing and player.faults() == []
    player.choose("guard")
    assert not player.keys("place") and not player.scene.editor.placing


def test_another_seats_placing_is_shown_and_its_plan_ends_the_placing(skirmish):
    game = staged(POND, owners=(0, 1), fixed=False)
    player, battle = skirmish(game, seat=1), game.battle
    player.click("place")
    goal = max(start_cells(battle) - set().union(*battle.occupied.values()))
    player.scene.session.receive(Place(0, goal))
    player.settle()
    assert player.scene.focus_preview.picture.feet[0] == player.scene.board.feet(goal)
    assert player.scene.editor.placing and player.scene.editor.selected == 1
    player.scene.session.receive(game.battle.options()[0])
    player.settle()
    assert not player.scene.editor.placing and player.keys("undo")


def test_hazards_with_no_picture_look_unlike_each_other_and_the_floor(skirmish):
    player = skirmish(staged([".......", "gZH....", ".......", "......."], heroes=1))
    canvas, rect, colours = player.app.canvas, Rect(0, 0, 80, 80), []
    for hazard in ("goo", "mud", "pit", None):
        canvas.art("tiles", "acheron_floor_1", rect)
        if hazard:
            draw_hazard(canvas, player.scene.content.hazards[hazard], rect)
        colours.append(pygame.Vector3(pygame.transform.average_color(canvas.surface, rect[:])[:3]))
    assert all(
        one.distance_to(other) > 15 for at, one in enumerate(colours) for other in colours[:at]
    )
    player.hover(cell(0, 1))
    assert player.sees("goo")


def test_the_largest_board_of_an_old_mod_can_still_be_played(skirmish):
    ground = ["HH" + "." * 27 + "ZZ"] * 31
    game = staged(ground, ["walker"] * 30, fixed=False, most_standing=None)
    player = skirmish(game)
    assert player.look().faults() == []
    player.click("suggest")
    play(player)
    assert game.battle.turn == 2 and player.look().faults() == []


def test_the_codex_explains_the_hazards_of_the_fights_that_were_met(open_koax):
    player = open_koax()
    player.home.store.profile.met.encounters.append("first_steps")
    player.choose("codex")
    page = player.scene.pages["hazards"]
    assert page.met == {"deep_water", "ice"}
    player.choose(player.keys("tab")[-2])
    assert player.sees("drowns") and player.faults() == []


def test_a_goal_of_blocking_is_missed_once_too_few_enemies_are_left_to_rise(skirmish):
    goal = next(each for each in load_content().entries["goals"].values() if each.task == "blocks")
    for to_rise in (goal.count, goal.count - 1):
        game = staged(POND, ["dummy"] * (1 + to_rise), goals=[goal.id], most_standing=1)
        assert len(game.battle.risings) + len(game.battle.reserve) == to_rise
        player = skirmish(game)
        assert player.sees("Missed") == (to_rise < goal.count)
        assert player.sees(f"0 / {goal.count}") == (to_rise == goal.count)
