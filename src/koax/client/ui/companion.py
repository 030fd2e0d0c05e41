"""The interface of a background task, such as a connection, that runs under every scene."""

from typing import Protocol

from koax.client.ui.graphics.canvas import Canvas


class Companion(Protocol):
    def update(self, seconds: float) -> None:
        """Once a frame, after the input and before the scene."""

    def draw(self, canvas: Canvas) -> None:
        """Over the scenes, under tooltips and toasts."""

    def note_activity(self) -> None:
        """The player has pressed something."""

    def close(self) -> None: ...
