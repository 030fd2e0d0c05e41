"""What a player can ask for, and the keys and buttons that ask for it at first."""

from enum import StrEnum, auto
from typing import NamedTuple

import pygame as pg

from koax.text.translation import N_


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    CARD_1 = auto()
    CARD_2 = auto()
    CARD_3 = auto()
    CARD_4 = auto()
    GUARD = auto()
    SWAP = auto()
    STRIKE = auto()
    TARGET = auto()
    UNDO = auto()
    AUTO_PLAN = auto()
    COMMIT = auto()
    CHART = auto()
    PARTY = auto()
    HISTORY = auto()
    SKIP = auto()
    PAGE_PREVIOUS = auto()
    PAGE_NEXT = auto()


CARDS = (Action.CARD_1, Action.CARD_2, Action.CARD_3, Action.CARD_4)
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

# SDL reports triggers as axes. These numbers, which no button has, let them be bound as buttons.
LEFT_TRIGGER, RIGHT_TRIGGER = 100, 101


class Default(NamedTuple):
    title: str
    keys: list[int]
    button: int


# Actions share a key or a button only if no screen needs to tell them apart.
DEFAULTS = {
    Action.UP: Default(N_("Up"), [pg.KSCAN_W, pg.KSCAN_UP], pg.CONTROLLER_BUTTON_DPAD_UP),
    Action.DOWN: Default(N_("Down"), [pg.KSCAN_S, pg.KSCAN_DOWN], pg.CONTROLLER_BUTTON_DPAD_DOWN),
    Action.LEFT: Default(N_("Left"), [pg.KSCAN_A, pg.KSCAN_LEFT], pg.CONTROLLER_BUTTON_DPAD_LEFT),
    Action.RIGHT: Default(
        N_("Right"), [pg.KSCAN_D, pg.KSCAN_RIGHT], pg.CONTROLLER_BUTTON_DPAD_RIGHT
    ),
    Action.CONFIRM: Default(
        N_("Confirm"), [pg.KSCAN_RETURN, pg.KSCAN_SPACE, pg.KSCAN_KP_ENTER], pg.CONTROLLER_BUTTON_A
    ),
    Action.BACK: Default(N_("Back"), [pg.KSCAN_ESCAPE], pg.CONTROLLER_BUTTON_B),
    Action.PAUSE: Default(N_("Pause"), [pg.KSCAN_ESCAPE], pg.CONTROLLER_BUTTON_START),
    Action.CARD_1: Default(N_("First card"), [pg.KSCAN_1], pg.CONTROLLER_BUTTON_X),
    Action.CARD_2: Default(N_("Second card"), [pg.KSCAN_2], pg.CONTROLLER_BUTTON_Y),
    Action.CARD_3: Default(N_("Third card"), [pg.KSCAN_3], pg.CONTROLLER_BUTTON_LEFTSHOULDER),
    Action.CARD_4: Default(N_("Fourth card"), [pg.KSCAN_4], pg.CONTROLLER_BUTTON_RIGHTSHOULDER),
    Action.GUARD: Default(N_("Guard"), [pg.KSCAN_G], RIGHT_TRIGGER),
    Action.SWAP: Default(N_("Swap heroes"), [pg.KSCAN_TAB], LEFT_TRIGGER),
    Action.STRIKE: Default(N_("Weapon strike"), [pg.KSCAN_SPACE], pg.CONTROLLER_BUTTON_A),
    Action.TARGET: Default(N_("Next target"), [pg.KSCAN_T], RIGHT_TRIGGER),
    Action.UNDO: Default(N_("Undo"), [pg.KSCAN_Z, pg.KSCAN_BACKSPACE], pg.CONTROLLER_BUTTON_B),
    Action.AUTO_PLAN: Default(N_("Suggest a plan"), [pg.KSCAN_F], LEFT_TRIGGER),
    Action.COMMIT: Default(N_("Play the round"), [pg.KSCAN_R], RIGHT_TRIGGER),
    Action.CHART: Default(N_("Element chart"), [pg.KSCAN_C], pg.CONTROLLER_BUTTON_BACK),
    Action.PARTY: Default(N_("Party"), [pg.KSCAN_P], pg.CONTROLLER_BUTTON_LEFTSTICK),
    Action.HISTORY: Default(N_("History"), [pg.KSCAN_H], pg.CONTROLLER_BUTTON_RIGHTSTICK),
    Action.SKIP: Default(N_("Skip"), [pg.KSCAN_X], pg.CONTROLLER_BUTTON_RIGHTSTICK),
    Action.PAGE_PREVIOUS: Default(
        N_("Previous page"), [pg.KSCAN_Q, pg.KSCAN_PAGEUP], pg.CONTROLLER_BUTTON_LEFTSHOULDER
    ),
    Action.PAGE_NEXT: Default(
        N_("Next page"), [pg.KSCAN_E, pg.KSCAN_PAGEDOWN], pg.CONTROLLER_BUTTON_RIGHTSHOULDER
    ),
}
