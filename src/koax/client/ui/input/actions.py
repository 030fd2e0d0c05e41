"""The input actions, and their default keys and buttons."""

from enum import StrEnum, auto
from typing import NamedTuple

from koax.client.platform.events import Key, PadButton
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
    SHOVE = auto()
    SWAP = auto()
    STRIKE = auto()
    TARGET = auto()
    UNDO = auto()
    AUTO_PLAN = auto()
    COMMIT = auto()
    CHART = auto()
    PARTY = auto()
    HISTORY = auto()
    ODDS = auto()
    SKIP = auto()
    PAGE_PREVIOUS = auto()
    PAGE_NEXT = auto()
    DASH = auto()
    SWAP_BACK = auto()


CARDS = (Action.CARD_1, Action.CARD_2, Action.CARD_3, Action.CARD_4)
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

# Triggers are axes. These numbers, which no button has, let them be bound as buttons.
LEFT_TRIGGER, RIGHT_TRIGGER = 100, 101


class Default(NamedTuple):
    title: str
    keys: list[int]
    button: int


# Actions share a key or a button only if no screen needs to tell them apart.
DEFAULTS = {
    Action.UP: Default(N_("Up"), [Key.W, Key.UP], PadButton.UP),
    Action.DOWN: Default(N_("Down"), [Key.S, Key.DOWN], PadButton.DOWN),
    Action.LEFT: Default(N_("Left"), [Key.A, Key.LEFT], PadButton.LEFT),
    Action.RIGHT: Default(N_("Right"), [Key.D, Key.RIGHT], PadButton.RIGHT),
    Action.CONFIRM: Default(N_("Confirm"), [Key.RETURN, Key.SPACE, Key.KEYPAD_ENTER], PadButton.A),
    Action.BACK: Default(N_("Back"), [Key.ESCAPE], PadButton.B),
    Action.PAUSE: Default(N_("Pause"), [Key.ESCAPE], PadButton.START),
    Action.CARD_1: Default(N_("First card"), [Key.DIGIT_1], PadButton.X),
    Action.CARD_2: Default(N_("Second card"), [Key.DIGIT_2], PadButton.Y),
    Action.CARD_3: Default(N_("Third card"), [Key.DIGIT_3], PadButton.LEFT_SHOULDER),
    Action.CARD_4: Default(N_("Fourth card"), [Key.DIGIT_4], PadButton.RIGHT_SHOULDER),
    Action.GUARD: Default(N_("Guard"), [Key.G], RIGHT_TRIGGER),
    Action.SHOVE: Default(N_("Shove"), [Key.V], PadButton.RIGHT_STICK),
    Action.SWAP: Default(N_("Swap heroes"), [Key.TAB], LEFT_TRIGGER),
    Action.STRIKE: Default(N_("Weapon strike"), [Key.SPACE], PadButton.A),
    Action.TARGET: Default(N_("Next target"), [Key.T], RIGHT_TRIGGER),
    Action.UNDO: Default(N_("Undo"), [Key.Z, Key.BACKSPACE], PadButton.B),
    Action.AUTO_PLAN: Default(N_("Suggest a plan"), [Key.F], LEFT_TRIGGER),
    Action.COMMIT: Default(N_("Play the round"), [Key.R], RIGHT_TRIGGER),
    Action.CHART: Default(N_("Element chart"), [Key.C], PadButton.SELECT),
    Action.PARTY: Default(N_("Party"), [Key.P], PadButton.LEFT_STICK),
    Action.HISTORY: Default(N_("History"), [Key.H], PadButton.RIGHT_STICK),
    Action.ODDS: Default(N_("Table of odds"), [Key.O], PadButton.LEFT_STICK),
    Action.SKIP: Default(N_("Skip"), [Key.X], PadButton.RIGHT_STICK),
    Action.PAGE_PREVIOUS: Default(
        N_("Previous page"), [Key.Q, Key.PAGE_UP], PadButton.LEFT_SHOULDER
    ),
    Action.PAGE_NEXT: Default(N_("Next page"), [Key.E, Key.PAGE_DOWN], PadButton.RIGHT_SHOULDER),
    Action.DASH: Default(N_("Dash"), [Key.LEFT_SHIFT, Key.RIGHT_SHIFT, Key.E], PadButton.B),
    Action.SWAP_BACK: Default(N_("Swap to the third hero"), [Key.Q], PadButton.LEFT_STICK),
}
