"""Caches the parts of the Hunt screen that change only a few times a second."""

from collections.abc import Callable, Hashable

from pygame import Surface

from koax.client.ui.toolkit import Canvas, Rect


class DrawingCache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[Hashable, Surface]] = {}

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
            canvas.surface.blit(kept[1], area)
            return
        paint()
        if canvas.surface.get_clip().contains(area):
            self._kept[name] = (state, area.size), canvas.surface.subsurface(area).copy()

    def forget(self) -> None:
        """The language or the size of text may have changed."""
        self._kept.clear()
