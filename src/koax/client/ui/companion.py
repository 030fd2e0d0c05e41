"""Something that runs beside the scenes, whichever of them is on top."""

from typing import Protocol

from koax.client.ui.graphics.canvas import Canvas


class Companion(Protocol):
    def update(self, seconds: float) -> None:
        """Once a frame, after the input and before the scene."""

    def draw(self, canvas: Canvas) -> None:
        """Over the scenes, under tooltips and toasts."""

    def stir(self) -> None:
        """The player has pressed something."""

    def close(self) -> None: ...
