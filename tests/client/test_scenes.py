import random

import pygame
import pytest

from koax.client.kit import Action, Button, Rect, Scene, Step
from koax.client.screens.options.scene import OptionsScene

STEPS = [Step("Read this.", at="buy"), Step("Now buy.", at="buy", until="bought")]


class Shop(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.bought = 0

    def build(self):
        yield Button("buy", Rect(100, 100, 200, 50), "Buy", self.buy)
        yield Button("next", Rect(100, 200, 200, 50), "Next", lambda: self.app.push(Shop(self.app)))
        yield Button("ask", Rect(100, 300, 200, 50), "Ask", self.ask)

    def buy(self):
        self.bought += 1
        self.did("bought")

    def ask(self):
        self.app.confirm("Buy it?", "It is dear.", self.buy)


class School(Shop):
    def enter(self):
        self.teach("shop", STEPS)


def press_at_once(player, key):
    if player.device == "mouse":
        player.click_at(player.widget(key).rect.center)
    else:
        player.tap(Action.CONFIRM)


def test_a_double_press_is_one_decision(launch, device):
    player = launch(Shop, device=device)
    press_at_once(player, "buy")
    player.wait(0.2)
    press_at_once(player, "buy")
    assert player.scene.bought == 1
    player.wait(0.2)
    press_at_once(player, "buy")
    assert player.scene.bought == 2


def test_a_double_press_does_not_reach_the_next_scene(launch, device):
    player = launch(Shop, device=device)
    player.navigate("next")
    press_at_once(player, "next")
    press_at_once(player, "next")
    assert [scene.bought for scene in player.app.stack] == [0, 0]


def test_a_double_press_during_an_animation_only_skips_it(launch, device):
    player = launch(Shop, device=device)
    ended = []
    player.scene.timeline.wait(60).call(lambda: ended.append(True))
    press_at_once(player, "buy")
    press_at_once(player, "buy")
    assert (ended, player.scene.bought) == ([True], 0)


def test_a_question_is_safe_by_default_and_blocks_the_scene_beneath(launch):
    player = launch(Shop)
    shop = player.scene
    for way_out in (Action.CONFIRM, Action.BACK):
        player.choose("ask")
        player.click_at(shop.widgets.get("buy").rect.center)
        player.act(way_out)
        assert (player.scene, shop.bought) == (shop, 0)
    player.choose("ask")
    player.choose("yes")
    assert (player.scene, shop.bought) == (shop, 1)


def test_a_long_notice_scrolls(launch):
    player = launch(Shop)
    player.app.notice("Errors", "\n".join(f"Error {number}" for number in range(99)))
    assert player.faults() == []
    assert player.sees("Error 0") and not player.sees("Error 98")


def test_toasts_keep_to_the_border_and_wait_for_room(launch):
    player = launch(Shop)
    news = [f"Hero {number} is now level 3, with 2 skill points to spend." for number in range(4)]
    for each in news:
        player.app.toast(each)
    seen = {}
    while player.app.compositor.toasts:
        seen |= {box.name: box.rect for box in player.look().texts if box.name in news}
        player.wait(0.3)
    assert list(seen) == news
    assert all(rect.bottom <= 32 for rect in seen.values())


def test_closing_the_window_ends_the_run(launch):
    player = launch(Shop)
    player.choose("next")
    player.post(pygame.QUIT)
    assert not player.app.running


def test_a_scene_that_leaves_releases_what_only_it_used(launch):
    player = launch(Shop)
    player.look()
    before = player.app.canvas.cache.size
    player.app.push(OptionsScene(player.app))
    player.settle()
    assert player.app.canvas.cache.size > before + 2_000_000
    player.act(Action.BACK)
    assert player.app.canvas.cache.size < before + 500_000


@pytest.mark.parametrize("size", [(1920, 1080), (1720, 720), (800, 900)])
def test_the_stage_is_centred_and_clicks_land_at_any_size(launch, size):
    player = launch(Shop)
    player.resize(size)
    canvas = player.app.canvas
    assert canvas.scale == min(size[0] / 1280, size[1] / 720)
    assert canvas.to_pixel((640, 360)) == pytest.approx((size[0] / 2, size[1] / 2), abs=1)
    player.click("buy")
    assert player.scene.bought == 1


def test_a_lesson_waits_to_be_read_then_for_its_deed_and_is_taught_once(launch, device):
    player = launch(School, device=device)
    assert player.sees("Read this.")
    player.choose("buy")
    assert player.scene.bought == 0 and player.sees("Now buy.")
    player.choose("buy")
    assert player.scene.bought == 1 and not player.sees("Now buy.")
    assert not launch(School).sees("Read this.")


def test_a_lesson_can_be_skipped_and_replayed(launch, device):
    player = launch(School, device=device)
    player.skip_lesson()
    assert not player.sees("Read this.")
    launch(OptionsScene, device=device).choose("lessons")
    assert launch(School).sees("Read this.")


@pytest.mark.parametrize("count", [600, pytest.param(20_000, marks=pytest.mark.long)])
def test_random_input_raises_nothing_and_leaves_a_way_back(launch, count):
    player = launch(Shop)
    app, rng = player.app, random.Random(count)
    events = [
        lambda: player.key(rng.randrange(4, 100), down=rng.random() < 0.6),
        lambda: player.button(rng.randrange(16), down=rng.random() < 0.6),
        lambda: player.click_at((rng.uniform(150, 1100), rng.uniform(90, 660))),
        lambda: player.post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-3, 3)),
        lambda: player.type(chr(rng.randrange(1, 0x3000))),
        lambda: player.step(rng.random()),
    ]
    for _ in range(count):
        if len(app.stack) == 1:
            app.push(OptionsScene(app))
            if rng.random() < 0.3:
                app.ask_text("Name", "", app.toast)
        rng.choice(events)()
        if rng.random() < 0.003:
            player.resize(rng.choice([(640, 360), (1280, 720), (1000, 400), (700, 800)]))
    for _ in app.stack[1:]:
        player.settle()
        player.click_at((0, 0), pygame.BUTTON_RIGHT)
    assert isinstance(player.scene, Shop)
