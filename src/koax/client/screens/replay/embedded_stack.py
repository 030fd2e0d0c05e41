"""A scene stack drawn inside another scene, with its own size and clock."""

from koax.client.ui.graphics.audit import Audit
from koax.client.ui.toolkit import (
    STAGE,
    Action,
    Canvas,
    Image,
    Point,
    Rect,
    RootApp,
    SceneStack,
    Widget,
)

INNER_LAYERS = 1_000_000_000
"""Added to the audit's layers, to keep them apart from those of the window."""


class EmbeddedStack(SceneStack):
    """Shares the window's settings and sound, but takes no input.

    The game's scenes run on it unchanged, scaled down so that the controls cover nothing.
    """

    def __init__(self, host: SceneStack, area: Rect) -> None:
        self._host, self._area = host, area
        canvas = Canvas(self._blank(), host.canvas.library)
        super().__init__(canvas, host.settings, host.input, host.audio)
        self._pointed: str | None = None
        self._follow_host()

    @property
    def root(self) -> RootApp:
        return self._host.root

    @property
    def pointed(self) -> Widget | None:
        """The widget whose tooltip is shown."""
        return self.scene.widgets.get(self._pointed or "")

    def point_at(self, point: Point | None) -> None:
        """Show the tooltip at a point of the window's stage. None hides it."""
        widget = self.scene.widgets.focusable_at(self._to_inner(point)) if point else None
        self._pointed = widget.key if widget else None

    def point_along(self, way: Action) -> None:
        widgets, start = self.scene.widgets, self.pointed
        first = next((each for each in widgets.all if each.focusable and each.visible), None)
        end = (widgets.neighbor(start, way) or start) if start else first
        self._pointed = end.key if end else None

    def advance(self, seconds: float) -> None:
        self._follow_host()
        self.scene.widgets.focus(self.pointed)
        self._advance(seconds)

    def close(self) -> None:
        """Free its images now: it is in cycles, and the collector cannot see how large they are."""
        self.quit()
        self.canvas.cache.clear()

    def paint(self, canvas: Canvas) -> None:
        self._follow_host()
        self.scene.widgets.focus(self.pointed)
        self.canvas.audit = audit = Audit() if canvas.audit else None
        self.compositor.draw(self.stack, self.pointed)
        canvas.stamp(self.canvas.surface, canvas.to_pixel(self._area.center))
        if canvas.audit and audit:
            canvas.audit.texts += [
                box._replace(layer=box.layer + INNER_LAYERS) for box in audit.texts
            ]

    def _to_inner(self, point: Point) -> Point:
        zoom, (x, y) = STAGE.h / self._area.h, self._area.center
        return STAGE.centerx + (point[0] - x) * zoom, STAGE.centery + (point[1] - y) * zoom

    def _size(self) -> tuple[int, int]:
        return self._host.canvas.size[0], self._host.canvas.pixels(self._area.h)

    def _blank(self) -> Image:
        return self._host.canvas.new_surface(self._size())

    def _follow_host(self) -> None:
        host = self._host.canvas
        self.canvas.text_scale, self.canvas.flashes = host.text_scale, host.flashes
        if self.canvas.size != self._size():
            self.canvas.attach(self._blank(), rescale=True)
            self.compositor.resized()
            self._rewrap()
