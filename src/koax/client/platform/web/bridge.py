"""What Python asks of the page's JavaScript: direct calls, and a buffer of commands."""

from itertools import count
from typing import Any, Protocol

from msgspec import json


class Page(Protocol):
    """The object that page/main.js passes in. These calls answer at once."""

    @property
    def hidden(self) -> bool: ...

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def address(self) -> str: ...

    @property
    def browser(self) -> str: ...

    @property
    def languages(self) -> str:
        """With commas between them."""

    def submit(self, commands: str) -> None:
        """A JSON list of `[name, *arguments]`, which are run in order when the frame has ended."""

    def takeEvents(self) -> str:
        """A JSON list of `[name, *values]`."""

    def clipboard(self) -> str: ...

    def setClipboard(self, text: str) -> bool: ...

    def measureText(self, text: str, font: str) -> float: ...

    def measureSvg(self, svg: str) -> str:
        """JSON: its width and height, or null if it is not a picture."""

    def inkOfSvg(self, svg: str, width: int, height: int, least_alpha: int) -> str:
        """JSON: the x, y, width and height of what it would cover at that size."""

    def openSocket(self, url: str) -> Any:
        """A `GameSocket` of page/socket.js."""


class Bridge:
    """A call into JavaScript costs about as much as a draw, so a frame's commands cross as one."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.image_numbers = count(1)
        """The canvas that the player sees is number 0."""
        self.commands: list[tuple[object, ...]] = []

    def send(self, *command: object) -> None:
        self.commands.append(command)

    def flush(self) -> None:
        if self.commands:
            commands, self.commands = self.commands, []
            self.page.submit(json.encode(commands).decode())
