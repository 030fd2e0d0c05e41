"""The interfaces of the window, its frame loop, its input and the clipboard."""

from collections.abc import Callable, Iterator
from typing import Protocol

from koax.client.platform.events import Event
from koax.client.platform.graphics import Area, Image


class NoWindow(Exception):
    """The window could not be opened. Its message says why, for the terminal."""


class Input(Protocol):
    def poll(self) -> Iterator[Event]:
        """The events since the last call, in order."""

    def key_name(self, code: int) -> str:
        """What is printed on a key in the player's layout; or nothing, if that is unknown."""

    def clipboard(self) -> str:
        """Its text; or nothing, if it holds something else."""

    def set_clipboard(self, text: str) -> bool:
        """False if the system refuses."""

    def set_text_input(self, on: bool) -> None:
        """Whether keys give `TextTyped` events too, through any input method. It starts off."""

    def place_input_method(self, entry: Area) -> None:
        """Have an input method list its candidates beside this part of the window."""


class Window(Protocol):
    @property
    def input(self) -> Input: ...

    @property
    def minimized(self) -> bool:
        """Whether it is out of sight, so that drawing would be wasted."""

    def surface(self) -> Image:
        """The opaque image to draw this frame on, in the window's present shape."""

    def present(self) -> None:
        """Show what has been drawn on the surface."""

    def set_full_screen(self, wanted: bool) -> None: ...

    def set_full_resolution(self, wanted: bool) -> None:
        """Unless wanted, a very large window may have a smaller surface, and scale it up."""

    def set_icon(self, icon: Image) -> None: ...

    def set_cursor(self, arrow: Image) -> None:
        """It points with the top left corner of its visible part."""

    def run(self, frame: Callable[[float], bool], finish: Callable[[], object]) -> None:
        """Call `frame` with the seconds since the last, until it returns False or raises.

        Then call `finish`. Where the platform owns the loop, as a browser does, `run` returns at
        once, so whatever must follow the last frame belongs in `finish`.
        """

    def close(self) -> None: ...
