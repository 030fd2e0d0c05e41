"""Input events, and the codes of keys and buttons. Settings store those codes: never renumber."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from pathlib import Path


class Key(IntEnum):
    """The keys that the code names. Any key's code is its position: its USB HID usage id."""

    A = 4
    C = 6
    D = 7
    E = 8
    F = 9
    G = 10
    H = 11
    O = 18  # noqa: E741 - the key's own name
    P = 19
    Q = 20
    R = 21
    S = 22
    T = 23
    V = 25
    W = 26
    X = 27
    Z = 29
    DIGIT_1 = 30
    DIGIT_2 = 31
    DIGIT_3 = 32
    DIGIT_4 = 33
    RETURN = 40
    ESCAPE = 41
    BACKSPACE = 42
    TAB = 43
    SPACE = 44
    INSERT = 73
    PAGE_UP = 75
    PAGE_DOWN = 78
    RIGHT = 79
    LEFT = 80
    DOWN = 81
    UP = 82
    KEYPAD_ENTER = 88
    LEFT_CTRL = 224
    LEFT_SHIFT = 225
    LEFT_ALT = 226
    LEFT_COMMAND = 227
    RIGHT_CTRL = 228
    RIGHT_SHIFT = 229
    RIGHT_ALT = 230
    RIGHT_COMMAND = 231


class MouseButton(IntEnum):
    LEFT = 1
    RIGHT = 3


class PadButton(IntEnum):
    """A gamepad's buttons, named as on an Xbox pad. Others have other codes below 100."""

    A = 0
    B = 1
    X = 2
    Y = 3
    SELECT = 4
    START = 6
    LEFT_STICK = 7
    RIGHT_STICK = 8
    LEFT_SHOULDER = 9
    RIGHT_SHOULDER = 10
    UP = 11
    DOWN = 12
    LEFT = 13
    RIGHT = 14


class PadAxis(Enum):
    STICK_X = auto()
    STICK_Y = auto()
    LEFT_TRIGGER = auto()
    RIGHT_TRIGGER = auto()


@dataclass(frozen=True)
class KeyDown:
    """It is not repeated while the key is held."""

    code: int
    character: str = ""
    """What the key types without Shift, in the player's layout."""
    modifiers: frozenset[Key] = frozenset()
    """The Ctrl, Shift, Alt and Command keys that are held."""


@dataclass(frozen=True)
class KeyUp:
    code: int


@dataclass(frozen=True)
class TextTyped:
    text: str


@dataclass(frozen=True)
class TextComposed:
    """What an input method has put together so far."""

    text: str


@dataclass(frozen=True)
class MouseMoved:
    pixel: tuple[float, float]
    """On the window's surface."""


@dataclass(frozen=True)
class MouseDown:
    button: int
    pixel: tuple[float, float]


@dataclass(frozen=True)
class MouseUp:
    button: int


@dataclass(frozen=True)
class WheelTurned:
    rows: int
    """Positive scrolls down."""


@dataclass(frozen=True)
class TouchDown:
    """A finger or a pen. It gives no mouse events."""

    finger: int
    """Tells apart the fingers that are down."""
    pixel: tuple[float, float]


@dataclass(frozen=True)
class TouchMoved:
    finger: int
    pixel: tuple[float, float]


@dataclass(frozen=True)
class TouchUp:
    finger: int
    pixel: tuple[float, float]


@dataclass(frozen=True)
class PadDown:
    gamepad: int
    """Tells gamepads apart, and is never negative."""
    button: int


@dataclass(frozen=True)
class PadUp:
    gamepad: int
    button: int


@dataclass(frozen=True)
class PadAxisMoved:
    gamepad: int
    axis: PadAxis
    value: float
    """From -1 to 1. Positive is right, down or pulled."""


@dataclass(frozen=True)
class InputLost:
    """Focus, a gamepad or a touch was lost, so some releases will never arrive."""


@dataclass(frozen=True)
class FileDropped:
    path: Path
    """Of a file or a folder. Read it at once: in a browser it is gone by the next event."""


@dataclass(frozen=True)
class StorageChanged:
    """From a platform that stores the player's folder by itself, after the game has written it."""

    failure: str | None
    """Why it has begun to fail; or None, now that it works again."""


@dataclass(frozen=True)
class CloseRequested:
    pass


Event = (
    KeyDown
    | KeyUp
    | TextTyped
    | TextComposed
    | MouseMoved
    | MouseDown
    | MouseUp
    | WheelTurned
    | TouchDown
    | TouchMoved
    | TouchUp
    | PadDown
    | PadUp
    | PadAxisMoved
    | InputLost
    | FileDropped
    | StorageChanged
    | CloseRequested
)
