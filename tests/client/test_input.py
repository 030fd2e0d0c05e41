import random

import pygame
import pytest

from koax.client.kit import Action, Button, Rect, Scene, column
from koax.client.screens.options.scene import OptionsScene
from koax.client.ui.input.actions import DEFAULTS


class Arena(Scene):
    real_time = True

    def __init__(self, app):
        super().__init__(app)
        self.actions, self.seconds, self.interruptions = [], 0, 0

    def on_action(self, action):
        self.actions.append(action)
        return action is Action.STRIKE

    def update(self, seconds):
        self.seconds += seconds

    def on_interrupt(self):
        self.interruptions += 1


class Menu(Scene):
    def build(self):
        for index, cell in enumerate(column(Rect(100, 40, 200, 640), 12)):
            yield Button(str(index), cell, "Go", self.close)


def tilt(player, value):
    player.tilt(pygame.CONTROLLER_AXIS_LEFTY, value)


def test_every_action_has_defaults():
    assert list(DEFAULTS) == list(Action)


def test_keys_bind_by_position_and_show_their_real_label(launch):
    player = launch(Arena)
    assert player.app.input.hint(Action.UP) == "W"
    player.key(pygame.KSCAN_W, keycode=ord("z"))  # An AZERTY keyboard.
    assert player.scene.actions == [Action.UP]
    assert player.app.input.hint(Action.UP) == "Z"


def test_hints_follow_the_device_in_use(launch):
    player = launch(Arena, device="gamepad")
    assert player.app.input.hint(Action.SWAP) == "Tab"
    player.tap(Action.SWAP)
    assert Action.SWAP in player.scene.actions
    assert player.app.input.hint(Action.SWAP) == "LT"


def test_held_directions_add_up_and_do_not_repeat_in_real_time(launch, device):
    player = launch(Arena, device=device)
    player.hold(Action.UP)
    player.hold(Action.RIGHT)
    player.wait(1)
    assert player.app.input.direction() == (1, -1)
    assert player.scene.actions == [Action.UP, Action.RIGHT]
    player.release(Action.UP)
    assert player.app.input.direction() == (1, 0)


def test_no_press_is_held_back_in_real_time(launch):
    player = launch(Arena)
    player.tap(Action.STRIKE)
    player.tap(Action.STRIKE)
    assert player.scene.actions.count(Action.STRIKE) == 2


def test_a_trembling_stick_moves_once_and_a_held_one_repeats(launch):
    player = launch(Menu)
    for value in (5000, 17000, 15000, 18000):
        tilt(player, value)
    assert player.scene.focus_key == "1"
    player.wait(0.6)
    assert player.scene.focus_key == "4"
    tilt(player, 0)
    player.wait(0.6)
    assert player.scene.focus_key == "4"


def test_losing_focus_or_a_gamepad_interrupts_and_lets_go(launch):
    player = launch(Arena)
    for count, loss in enumerate((pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED), 1):
        player.hold(Action.LEFT)
        player.post(loss)
        assert (player.scene.interruptions, player.app.input.direction()) == (count, (0, 0))


def test_a_stall_interrupts_and_its_time_is_not_made_up(launch):
    player = launch(Arena)
    player.step()
    player.step(5)
    assert (player.scene.interruptions, player.scene.seconds) == (0, 0.1), "it was only loading"
    player.step(5)
    assert (player.scene.interruptions, player.scene.seconds) == (1, 0.2)


def test_no_rebinding_makes_two_ways_of_navigating_share_a_key(launch):
    bindings = launch(Menu).app.input.bindings
    rng = random.Random(3)
    navigation = list(Action)[:6]
    for device in ("keyboard", "gamepad"):
        for _ in range(300):
            bindings.rebind(rng.choice(list(Action)), rng.randrange(1, 60), device)
            codes = [code for action in navigation for code in bindings.codes(action, device)]
            assert len(codes) == len(set(codes)) >= 6


def test_a_digit_needs_no_shift(launch):
    player = launch(Arena)
    player.key(pygame.KSCAN_1, keycode=ord("&"))  # An AZERTY keyboard.
    assert player.scene.actions == [Action.CARD_1]


def test_one_gamepad_cannot_release_what_another_holds(launch):
    player = launch(Arena)
    player.tilt(pygame.CONTROLLER_AXIS_LEFTX, 32767, gamepad=0)
    player.button(pygame.CONTROLLER_BUTTON_DPAD_UP, gamepad=0)
    player.tilt(pygame.CONTROLLER_AXIS_LEFTX, 300, gamepad=1)
    player.button(pygame.CONTROLLER_BUTTON_DPAD_UP, down=False, gamepad=1)
    assert player.app.input.direction() == (1, -1)
    player.tilt(pygame.CONTROLLER_AXIS_LEFTX, 300, gamepad=0)
    assert player.app.input.direction() == (0, -1)


def test_alt_enter_toggles_full_screen_and_presses_nothing(launch):
    player = launch(OptionsScene)
    player.choose("page:display")
    player.hover("shake")
    for full_screen in (True, False):
        player.key(pygame.KSCAN_RETURN, mod=pygame.KMOD_LALT)
        assert player.app.settings.full_screen is player.widget("full_screen").value is full_screen
        assert player.app.settings.shake


@pytest.mark.parametrize("modifier", [pygame.KMOD_LALT, pygame.KMOD_LGUI])
def test_the_desktops_shortcuts_are_not_actions(launch, modifier):
    player = launch(Arena)
    for key in (pygame.KSCAN_TAB, pygame.KSCAN_SPACE, pygame.KSCAN_H):
        player.key(key, mod=modifier)
    assert player.scene.actions == []


def test_a_player_who_binds_alt_can_hold_it_and_move(launch):
    player = launch(Arena)
    player.app.input.bindings.rebind(Action.STRIKE, pygame.KSCAN_LALT, "keyboard")
    for key in (pygame.KSCAN_LALT, pygame.KSCAN_W):
        player.key(key, mod=pygame.KMOD_LALT)
    assert player.scene.actions == [Action.STRIKE, Action.UP]


def test_a_pointer_that_rests_where_the_window_opens_takes_no_focus(open_koax):
    player = open_koax()
    first, there = player.scene.focus_key, player.on_window(player.widget("codex").rect.center)
    player.post(pygame.MOUSEMOTION, pos=there, rel=(0, 0))
    assert player.scene.focus_key == first != "codex"
    player.post(pygame.MOUSEMOTION, pos=there, rel=(1, 0))
    assert player.scene.focus_key == "codex"
