"""The widgets of one scene: which has focus, and where a direction takes it."""

from collections.abc import Iterable, Iterator

from koax.client.ui.graphics.audit import Box
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.input.actions import DIRECTIONS, Action
from koax.client.ui.layout import Point, Rect
from koax.client.ui.vector import Vector
from koax.client.ui.widgets.base import Widget, WidgetHost


class WidgetGroup:
    def __init__(self, app: WidgetHost) -> None:
        self._app = app
        self.all: list[Widget] = []
        self.focused: Widget | None = None
        self._by_key: dict[str, Widget] = {}

    def get(self, key: str) -> Widget | None:
        return self._by_key.get(key)

    def replace(self, widgets: Iterable[Widget]) -> None:
        """Focus stays on its key; or, if that is gone, moves to what is nearest its place."""
        before, old = self.focused, self._by_key
        self.all = list(self._mount(widgets, None, old))
        self._by_key = {}
        for widget in self.all:
            if widget.key and self._by_key.setdefault(widget.key, widget) is not widget:
                raise ValueError(f"two widgets have the key {widget.key!r}")
        kept = self.get(before.key) if before else None
        self.focus(kept if kept and kept.focusable else self._nearest(before))

    def focus(self, widget: Widget | None) -> None:
        if self.focused:
            self.focused.focused = False
        self.focused = widget
        if widget:
            widget.focused = True
            if widget.parent and not widget.visible:
                widget.parent.reveal(widget)

    def keep_focus_in_view(self) -> None:
        if self.focused and not self.focused.visible:
            self.focus(self._nearest(self.focused))

    def under(self, point: Point) -> list[Widget]:
        """Topmost first."""
        return [
            each for each in reversed(self.all) if each.visible and each.rect.collidepoint(point)
        ]

    def focusable_at(self, point: Point) -> Widget | None:
        return next((widget for widget in self.under(point) if widget.focusable), None)

    def neighbor(self, start: Widget, action: Action) -> Widget | None:
        """The closest widget that way, preferring one in line; past the edge, focus wraps."""
        way = Vector(*DIRECTIONS[action])
        others = [
            each
            for each in self.all
            if each.focusable
            and each is not start
            and (each.visible or each.parent is start.parent)
        ]
        ahead = [each for each in others if _is_ahead(start.rect, each.rect, way)]
        # Focus moves to the end of a list, or of a row in it, before it leaves.
        siblings = [each for each in ahead if start.parent and each.parent is start.parent]
        same_row = [each for each in siblings if way.x and _gaps(start.rect, each.rect)[1] < 0]
        if ahead:
            choices = same_row or siblings or ahead
            return min(choices, key=lambda each: _focus_distance(start.rect, each.rect, way))
        behind = [each for each in others if _is_ahead(start.rect, each.rect, -way)]
        far_side = start.rect.move(way * -100_000)
        return min(behind, key=lambda each: _focus_distance(far_side, each.rect, way), default=None)

    def draw(self, canvas: Canvas) -> None:
        for widget in self.all:
            if widget.visible:
                widget.draw(canvas)
                if canvas.audit and widget.focusable:
                    layer = -1 if widget.floats else canvas.layer_number
                    canvas.audit.controls.append(Box(widget.key, widget.rect, layer))

    def _mount(
        self, widgets: Iterable[Widget], parent: Widget | None, old: dict[str, Widget]
    ) -> Iterator[Widget]:
        for widget in widgets:
            widget.app, widget.parent = self._app, parent
            before = old.get(widget.key)
            widget.mount(before if type(before) is type(widget) else None)
            yield widget
            yield from self._mount(widget.children(), widget, old)

    def _nearest(self, before: Widget | None) -> Widget | None:
        """The widget nearest to one that has gone; with none, the first that is enabled."""
        place = Vector(*before.rect.center) if before else None
        return min(
            (widget for widget in self.all if widget.focusable and widget.visible),
            key=lambda each: place.distance_to(each.rect.center) if place else bool(each.disabled),
            default=None,
        )


def _gaps(start: Rect, end: Rect) -> Point:
    """The space between two rectangles on each axis; negative where they overlap."""
    return (
        max(start.x - end.x - end.w, end.x - start.x - start.w),
        max(start.y - end.y - end.h, end.y - start.y - start.h),
    )


def _is_ahead(start: Rect, end: Rect, way: Vector) -> bool:
    advance = end.centerx - start.centerx if way.x else end.centery - start.centery
    if advance * (way.x or way.y) <= 1:
        return False
    along, shorter = (0, min(start.w, end.w)) if way.x else (1, min(start.h, end.h))
    gaps = _gaps(start, end)
    # What mostly lies alongside is not ahead, unless the two overlap, as an icon on a card does.
    return gaps[along] > -shorter / 2 or gaps[1 - along] < 0


def _focus_distance(start: Rect, end: Rect, way: Vector) -> float:
    along = 0 if way.x else 1
    gaps = _gaps(start, end)
    sideways = gaps[1 - along]
    off_center = abs(end.center[1 - along] - start.center[1 - along])
    return gaps[along] + (20 + 2 * sideways if sideways > -1 else 0) + 0.05 * off_center
