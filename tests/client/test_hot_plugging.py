"""A gamepad that comes and goes: a virtual one, which SDL treats as it does any other."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.options.scene import OptionsScene
from koax.client.screens.pause.scene import PauseScene
from tests.client.playing import skip_to_the_fight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds pygame's SDL through /proc")

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15


class VirtualGamepad:
    def __init__(self, player):
        mapped = (
            line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()
        )
        self._sdl = sdl = ctypes.CDLL(next(path for path in mapped if "/libSDL2-" in path))
        sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self._player, self._index = player, None

    def plug_in(self):
        self._index = self._sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
        assert self._index >= 0, pygame.get_error()
        self._player.wait(0.2)

    def unplug(self):
        if self._index is not None:
            assert self._sdl.SDL_JoystickDetachVirtual(self._index) == 0
            self._index = None
            self._player.wait(0.2)

    def press(self, button):
        for down in (1, 0):
            self._sdl.SDL_JoystickSetVirtualButton(self._handle(), button, down)
            self._player.wait(0.2)

    def tilt(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle(), axis, ctypes.c_int16(value))
        self._player.wait(0.2)

    def _handle(self):
        """The game's own: SDL has one only if the game has opened the gamepad."""
        instance = self._sdl.SDL_JoystickGetDeviceInstanceID(self._index)
        handle = self._sdl.SDL_JoystickFromInstanceID(instance)
        assert handle, "the game has not opened the gamepad"
        return ctypes.c_void_p(handle)


@pytest.fixture
def gamepad_for(open_koax):
    """It needs `open_koax`, so as to be unplugged while the window is still open."""
    gamepads = []

    def make(player):
        gamepads.append(VirtualGamepad(player))
        return gamepads[-1]

    yield make
    for gamepad in gamepads:
        gamepad.unplug()


def test_a_gamepad_plugged_in_after_the_start_works_the_menu(open_koax, gamepad_for):
    player = open_koax()
    gamepad = gamepad_for(player)
    gamepad.plug_in()
    before = player.scene.focus_key
    gamepad.press(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    assert player.scene.focus_key != before
    assert player.app.input.device == "gamepad"
    player.hover("options")
    gamepad.press(pygame.CONTROLLER_BUTTON_A)
    assert isinstance(player.scene, OptionsScene)


def test_unplugging_pauses_a_hunt_and_plugging_in_again_plays_on(open_koax, gamepad_for):
    player = open_koax("reeds", "salamander")
    skip_to_the_fight(player)
    hunt, gamepad = player.scene.battle, gamepad_for(player)
    gamepad.plug_in()
    gamepad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 32767)
    assert hunt.teams[0].dx == 1

    gamepad.unplug()
    paused_at = hunt.tick
    player.wait(1)
    assert isinstance(player.scene, PauseScene)
    assert hunt.tick == paused_at

    gamepad.plug_in()
    gamepad.press(pygame.CONTROLLER_BUTTON_START)
    player.wait(0.5)
    assert isinstance(player.scene, HuntScene)
    assert hunt.tick > paused_at
    assert hunt.teams[0].dx == 0, "the stick that was pulled out is still held"


@pytest.mark.parametrize("fight", ["duel", "skirmish"])
def test_unplugging_leaves_a_fight_in_turns_as_it_was(open_koax, gamepad_for, fight):
    player = open_koax("reeds", fight)
    player.skip_lesson()
    scene, gamepad = player.scene, gamepad_for(player)
    checksum = scene.game.checksum()
    gamepad.plug_in()
    gamepad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 32767)
    gamepad.unplug()
    focus = scene.focus_key
    player.wait(0.7)
    assert (player.scene, scene.focus_key, scene.game.checksum()) == (scene, focus, checksum)
