"""Caches opaque parts of a screen that change far less often than it is drawn."""

from collections.abc import Callable, Hashable

from koax.client.ui.toolkit import Canvas, Image, Rect


class DrawingCache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[Hashable, Image]] = {}

    def draw(
        self,
        canvas: Canvas,
        name: Hashable,
        state: Hashable,
        rect: Rect,
        paint: Callable[[], object],
    ) -> None:
        """`state` is all that the picture depends on. Nothing that moves may show through it."""
        area = canvas.area(rect)
        kept = self._kept.get(name)
        if kept and kept[0] == (state, area.size) and not canvas.audit:
            canvas.paste(kept[1], rect)
            return
        paint()
        if picture := canvas.capture(rect):
            self._kept[name] = (state, area.size), picture

    def forget(self) -> None:
        """The language or the size of text may have changed."""
        self._kept.clear()
