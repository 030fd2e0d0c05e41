"""A widget that a scene paints itself, for a picture that must lie over other widgets."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.layout import Rect
from koax.client.ui.widgets.basic import Ornament


@dataclass(eq=False)
class Painting(Ornament):
    """Unlike a `Hotspot`, it takes no focus."""

    rect: Rect
    paint: Callable[[Canvas, Rect], object]
    _: KW_ONLY
    key: str = ""

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, self.rect)
        super().draw(canvas)
