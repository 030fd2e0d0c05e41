"""Playing with fingers alone."""

import pygame
import pytest

from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.core.setup import Setup
from koax.core.skirmish.board import cell_of
from tests.client.playing import tilting_mod
from tests.client.test_widgets import Form

THUMB = (80, 400)


def test_a_tap_presses_and_a_hold_only_explains(launch):
    player = launch(Form, device="touch")
    player.press_and_hold("two")
    assert player.sees("Tip two") and player.scene.pressed == []
    player.choose("one")
    assert player.scene.pressed == ["one"] and not player.sees("Tip")


def test_a_drag_scrolls_or_slides_and_presses_nothing(launch):
    player = launch(Form, device="touch")
    player.swipe((700, 330), (700, 330 - 4 * player.widget("list").pitch))
    player.swipe((700, 580), (700, 420))
    assert player.widget("list").first == 4 and player.widget("log").first > 0
    slider = player.widget("slider").rect
    player.swipe((slider.right - 150, slider.centery), slider.midright)
    player.swipe(player.widget("one").rect.center, player.widget("three").rect.center)
    assert player.scene.values["slider"] == 100 and player.scene.pressed == []
    player.choose("item:39")
    assert player.scene.pressed == [39]


def test_the_mouse_events_that_sdl_makes_of_a_finger_are_ignored(launch):
    player = launch(Form)
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.widget("one").rect.center, button=1, touch=True)
    assert player.scene.pressed == []


@pytest.fixture
def fight(open_koax, tmp_path):
    def start(kind, *, lessons=False):
        player = open_koax(
            mods=[tilting_mod(tmp_path, hero_health=900, enemy_health=12)], device="touch"
        )
        player.app.settings.lessons_done += [] if lessons else [kind]
        player.tap_at((5, 5))
        player.home.start(Setup("reeds", fight=kind))
        player.settle()
        return player, player.home.session.game

    return start


def test_a_duel_is_won_by_touch_and_a_first_tap_only_previews(fight):
    player, game = fight("duel")
    for _ in range(200):
        if not isinstance(player.scene, DuelScene) or game.over:
            break
        key = next(
            key
            for each in ("champion:", "card:", "guard")
            for key in player.keys(each, enabled=True)
        )
        before, place = game.checksum(), player.widget(key).rect.center
        player.tap_at(place)
        assert game.checksum() == before and player.scene.focus_key == key
        player.tap_at(place)
        assert game.checksum() != before
        player.settle()
    assert game.won


def test_a_skirmish_is_planned_undone_and_won_by_touch(fight):
    player, game = fight("skirmish")
    battle, actions = game.battle, player.scene.cell_actions
    enemy = min(actions.plan.enemies, key=actions.hero.distance_squared)
    cells = sorted(battle.board.tiles, key=lambda cell: cell != cell_of(enemy))
    cell = next(
        each
        for each in cells
        if isinstance(actions.actions_for(each), tuple) and not actions.selects(each)
    )
    place = player.widget(f"cell:{cell}").rect.center
    player.tap_at(place)
    assert not battle.plans and player.scene.focus_key == f"cell:{cell}"
    player.tap_at(place)
    assert battle.plans
    while player.keys("undo", enabled=True):
        player.choose("undo")
    assert not player.scene.editor.own_actions()
    for _ in range(30):
        if isinstance(player.scene, SkirmishScene) and not game.over:
            player.choose("suggest")
            player.choose("commit")
    assert game.won


def test_in_a_hunt_one_thumb_runs_while_the_other_swaps_dashes_and_wins(fight):
    player, game = fight("hunt")
    hunt = game.battle
    (team,), first = hunt.teams, hunt.teams[0].active
    player.finger(pygame.FINGERDOWN, THUMB)
    player.finger(pygame.FINGERMOTION, (THUMB[0] + 40, THUMB[1] - 40))
    for place in (player.widget("swap").rect.center, (900, 300)):
        player.wait(0.3)
        player.tap_at(place, finger=1)
    player.wait(0.2)
    assert (team.dx, team.dy) == (1, -1) and team.active != first and team.dash_at > hunt.tick
    player.finger(pygame.FINGERUP, (THUMB[0] + 40, THUMB[1] - 40))
    player.wait(0.6)
    assert (team.dx, team.dy) == (0, 0) and player.faults() == []

    player.finger(pygame.FINGERDOWN, THUMB)
    for beat in range(600):
        if game.over:
            break
        hero = hunt.fighters[team.active]
        way = pygame.Vector2(hunt.beast.x - hero.x, hunt.beast.y - hero.y + 0.1).normalize()
        player.finger(pygame.FINGERMOTION, way * 50 + THUMB)
        player.tap_at(player.widget(f"card:{beat % 4}").rect.center, finger=1)
        player.wait(0.2)
    assert game.won


def test_a_lost_touch_stops_the_hero(fight):
    player, _game = fight("hunt", lessons=True)
    assert isinstance(player.scene, HuntScene) and player.sees("Drag your left thumb")
    player.finger(pygame.FINGERDOWN, THUMB)
    player.finger(pygame.FINGERMOTION, (THUMB[0] + 40, THUMB[1]))
    assert player.app.input.direction() == (1, 0)
    player.post(pygame.WINDOWFOCUSLOST)
    assert player.app.input.direction() == (0, 0)
