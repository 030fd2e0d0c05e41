"""The mapping from the stage to the window's pixels, and plain shapes drawn through it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import pairwise
from math import ceil

from koax.client.platform.backend import installed
from koax.client.platform.graphics import Area, Image, Size
from koax.client.ui.graphics.cache import SurfaceCache
from koax.client.ui.layout import STAGE, Point, Rect, around
from koax.client.ui.theme import BLACK, Color
from koax.client.ui.vector import Vector

OPACITY_STEPS = 20


class StageSurface:
    """Lengths are logical units, `alpha` runs from 0 to 1, and a `width` of 0 fills a shape."""

    def __init__(self, surface: Image) -> None:
        self.graphics = installed().graphics
        self.cache = SurfaceCache()
        self.surface = surface
        self.size: Size = (0, 0)
        self.scale = 1.0
        self._origin = (0, 0)
        self.attach(surface, rescale=True)

    def attach(self, surface: Image, *, rescale: bool) -> None:
        """Centre the stage on a surface. Rescaling means rendering everything again."""
        self.surface = surface
        if rescale and surface.size != self.size:
            self.size = surface.size
            self.scale = max(0.25, min(surface.width / STAGE.w, surface.height / STAGE.h))
            self.cache.clear()
        self._origin = (
            round((surface.width - STAGE.w * self.scale) / 2),
            round((surface.height - STAGE.h * self.scale) / 2),
        )

    def pixels(self, length: float) -> int:
        return (round(length * self.scale) or 1) if length > 0 else 0

    def to_pixel(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._origin[0]) / self.scale, (pixel[1] - self._origin[1]) / self.scale

    def area(self, rect: Rect) -> Area:
        """A rectangle in pixels. Its size does not depend on where it is, so it can be a key."""
        (x, y, width, height), (left, top), scale = rect, self._origin, self.scale
        return Area(
            round(left + x * scale), round(top + y * scale), self.pixels(width), self.pixels(height)
        )

    def clipped(self, rect: Rect) -> AbstractContextManager[None]:
        return self.clipped_to_area(self.area(rect))

    @contextmanager
    def clipped_to_area(self, area: Area) -> Iterator[None]:
        before = self.graphics.get_clip(self.surface)
        self.graphics.set_clip(self.surface, area.clip(before))
        try:
            yield
        finally:
            self.graphics.set_clip(self.surface, before)

    def new_surface(self, size: Size) -> Image:
        """An opaque image that is quick to draw on this canvas."""
        return self.graphics.new_opaque(size, self.surface)

    def capture(self, rect: Rect) -> Image | None:
        """A copy of what has been drawn in a rectangle, unless some of it is clipped off."""
        area = self.area(rect)
        if area.clip(self.graphics.get_clip(self.surface)) != area:
            return None
        return self.graphics.copy(self.surface, area)

    def paste(self, picture: Image, rect: Rect) -> None:
        """Draw a picture at the corner of a rectangle, as for one that was captured there."""
        self.graphics.draw(self.surface, picture, self.area(rect).corner)

    def stamp(self, picture: Image, center: Point, alpha: float = 1) -> None:
        """Draw a rendered picture, centred on a pixel."""
        at = round(center[0] - picture.width / 2), round(center[1] - picture.height / 2)
        self.graphics.draw(self.surface, picture, at, alpha)

    def _stamp_shape(
        self, key: Hashable, make: Callable[[], Image], center: Point, alpha: float
    ) -> None:
        """Shapes are mostly translucent, so each step of their opacity is kept too."""
        opacity = 1 if alpha >= 1 else round(alpha * OPACITY_STEPS) / OPACITY_STEPS

        def fade() -> Image:
            if opacity == 1:
                return self.graphics.optimize(make())
            return self.graphics.optimize(self.graphics.faded(self.cache.get(key, make), opacity))

        if opacity > 0:
            self.stamp(self.cache.get((key, opacity), fade), center)

    def box(
        self, rect: Rect, color: Color, *, alpha: float = 1, radius: float = 0, width: float = 0
    ) -> None:
        area = self.area(rect)
        if area.empty:
            return
        if alpha >= 1 and not radius and not width:
            self.graphics.fill(self.surface, color, area)
            return
        shape = area.size, color, self.pixels(radius), self.pixels(width)
        self._stamp_shape(
            ("box", shape), lambda: self.graphics.rounded_box(*shape), _middle(area), alpha
        )

    def ellipse(self, rect: Rect, color: Color, *, alpha: float = 1, width: float = 0) -> None:
        area = self.area(rect)
        if not area.empty:
            shape = area.size, color, self.pixels(width)
            key = "ellipse", shape
            self._stamp_shape(key, lambda: self.graphics.ellipse(*shape), _middle(area), alpha)

    def dot(self, center: Point, diameter: float, color: Color) -> None:
        """A small, solid disc, of which there may be hundreds."""
        side = self.pixels(diameter)
        disc = self.cache.get(
            ("dot", side, color), lambda: self.graphics.ellipse((side, side), color, 0)
        )
        self.stamp(disc, self.to_pixel(center))

    def circle(
        self, center: Point, radius: float, color: Color, *, alpha: float = 1, width: float = 0
    ) -> None:
        """An opaque circle is drawn directly, so its radius may change with every frame."""
        if alpha < 1:
            self.ellipse(around(center, 2 * radius), color, alpha=alpha, width=width)
        else:
            at = self.to_pixel(center)
            self.graphics.circle(self.surface, color, at, self.pixels(radius), self.pixels(width))

    def glow(self, center: Point, radius: float, color: Color, *, alpha: float = 1) -> None:
        """A soft light. To make it pulse, change its alpha and not its radius."""
        side = self.pixels(2 * radius)
        picture = self.cache.get(("glow", side, color), lambda: self.graphics.glow(side, color))
        self.stamp(picture, self.to_pixel(center), alpha)

    def polygon(self, points: Sequence[Point], color: Color, *, smooth: bool = True) -> None:
        """A smooth edge doubles its cost."""
        (left, top), scale = self._origin, self.scale
        # The fill knows only whole pixels, and the edge must run just where the fill ends.
        corners = [(round(left + x * scale), round(top + y * scale)) for x, y in points]
        self.graphics.polygon(self.surface, color, corners, smooth)

    def diamond(self, center: Point, radius: float, color: Color) -> None:
        x, y = center
        self.polygon([(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)], color)

    def pie(self, center: Point, radius: float, share: float, color: Color) -> None:
        """A share of a disc, clockwise from the top: a countdown."""
        if share > 0:
            spoke, sweep = Vector(0, -radius), 360 * min(share, 1)
            steps = ceil(sweep / 15)
            rim = [spoke.rotate(sweep * step / steps) + center for step in range(steps + 1)]
            self.polygon([center, *rim], color)

    def line(self, points: Sequence[Point], color: Color, width: float = 2) -> None:
        for start, end in pairwise(map(Vector._make, points)):
            if start != end:
                side = (end - start).normalize().rotate(90) * max(width - 1 / self.scale, 0) / 2
                self.polygon([start + side, end + side, end - side, start - side], color)
        for joint in points[1:-1]:
            self.ellipse(around(joint, width), color)

    def dotted(
        self, points: Sequence[Point], color: Color, width: float = 4, gap: float = 12
    ) -> None:
        along = 0.0
        for start, end in pairwise(map(Vector._make, points)):
            length = start.distance_to(end)
            while along < length:
                self.dot(start.lerp(end, along / length), width, color)
                along += gap
            along -= length

    def arrow(self, points: Sequence[Point], color: Color, width: float = 5) -> None:
        """A path with a head at its last point, edged in black so that it reads anywhere."""
        tip, before = Vector(*points[-1]), Vector(*points[-2])
        if tip == before:
            return
        ahead = (tip - before).normalize()
        across, neck = ahead.rotate(90), tip - ahead * width * 3
        for ink, edge in ((BLACK, 1.5), (color, 0)):
            self.line([*points[:-1], (neck.x, neck.y)], ink, width + 2 * edge)
            base, barb = neck - ahead * edge, across * (width * 1.8 + 2 * edge)
            self.polygon([tip + ahead * 2 * edge, base + barb, base - barb], ink)


def _middle(area: Area) -> Point:
    return area.x + area.w / 2, area.y + area.h / 2
