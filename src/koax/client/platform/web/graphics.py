"""`Graphics` as commands for the page's 2D canvases. Only sizes and clips are known here."""

import math
from collections.abc import Sequence
from functools import partial

from msgspec import json

from koax.client.platform.graphics import Area, Blend, Color, Pixel, Size
from koax.client.platform.web.bridge import Bridge
from koax.client.platform.web.image import WebImage


class WebGraphics:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._make = partial(WebImage.made_by, bridge)

    def new(self, size: Size, color: Color = "#00000000") -> WebImage:
        return self._make(size, "plain", color)

    def new_opaque(self, size: Size, like: WebImage) -> WebImage:
        return self._make(size, "opaque")

    def from_grays(self, levels: bytes, size: Size) -> WebImage:
        return self._make(size, "grays", list(levels))

    def rounded_box(self, size: Size, color: Color, radius: int, width: int) -> WebImage:
        return self._make(size, "roundedBox", color, radius, width)

    def ellipse(self, size: Size, color: Color, width: int) -> WebImage:
        return self._make(size, "ellipse", color, width)

    def shape(self, side: int, color: Color, corners: Sequence[tuple[float, float]]) -> WebImage:
        pixels = [(x * side / 100, y * side / 100) for x, y in corners]
        return self._make((side, side), "shape", color, pixels)

    def glow(self, diameter: int, color: Color) -> WebImage:
        return self._make((diameter, diameter), "glow", color)

    def copy(self, image: WebImage, area: Area | None = None) -> WebImage:
        x, y, width, height = area or (0, 0, *image.size)
        return self._make((width, height), "copy", image.number, x, y)

    def flipped(self, image: WebImage, across: bool, down: bool = False) -> WebImage:
        scale = -1 if across else 1, -1 if down else 1
        return self._make(image.size, "transformed", image.number, 0, *scale)

    def scaled(self, image: WebImage, size: Size) -> WebImage:
        return self._make(size, "scaled", image.number)

    def rotated(self, image: WebImage, degrees: float, zoom: float = 1) -> WebImage:
        angle, (width, height) = math.radians(degrees), image.size
        cos, sin = abs(math.cos(angle)) * zoom, abs(math.sin(angle)) * zoom
        size = _whole(width * cos + height * sin), _whole(width * sin + height * cos)
        return self._make(size, "transformed", image.number, angle, zoom, zoom)

    def rotated_roughly(self, image: WebImage, degrees: float) -> WebImage:
        return self.rotated(image, degrees)

    def stretched(self, image: WebImage, size: Size) -> WebImage:
        return self._make(size, "stretched", image.number)

    def faded(self, image: WebImage, alpha: float) -> WebImage:
        result = self.new(image.size)
        self.draw(result, image, alpha=alpha)
        return result

    def grayed(self, image: WebImage) -> WebImage:
        return self._make(image.size, "grayed", image.number)

    def tinted(self, image: WebImage, color: Color) -> WebImage:
        return self._make(image.size, "silhouette", image.number, color, [(0, 0)])

    def outline(self, image: WebImage, color: Color, width: int, copies: int = 8) -> WebImage:
        angles = (math.tau * copy / copies for copy in range(copies))
        ring = [
            (width + round(width * math.cos(angle)), width + round(width * math.sin(angle)))
            for angle in angles
        ]
        size = image.width + 2 * width, image.height + 2 * width
        return self._make(size, "silhouette", image.number, color, ring)

    def masked(self, image: WebImage, mask: WebImage) -> WebImage:
        return self._make(image.size, "masked", image.number, mask.number)

    def optimize(self, image: WebImage) -> WebImage:
        return image

    def visible_area(self, image: WebImage, least_alpha: int = 1) -> Area:
        """Its pixels do not exist yet, so rendered art is measured by its shapes.

        Of any other image, all may be visible.
        """
        if image.svg is None:
            return Area(0, 0, *image.size)
        return Area(*json.decode(self._bridge.page.inkOfSvg(image.svg, *image.size, least_alpha)))

    def draw(self, target: WebImage, image: WebImage, at: Pixel = (0, 0), alpha: float = 1) -> None:
        # A scene that preloads draws everything with an empty clip.
        if alpha > 0 and target.clip.w:
            self._bridge.commands.append(("draw", target.number, image.number, at, alpha))

    def fill(self, target: WebImage, color: Color, area: Area | None = None) -> None:
        if not (area and area.empty):
            self._bridge.send("fill", target.number, color, area or (0, 0, *target.size))

    def polygon(
        self, target: WebImage, color: Color, corners: Sequence[Pixel], smooth: bool
    ) -> None:
        self._bridge.send("polygon", target.number, color, corners)

    def circle(
        self, target: WebImage, color: Color, center: tuple[float, float], radius: int, width: int
    ) -> None:
        self._bridge.send("circle", target.number, color, center, radius, width)

    def tile(self, target: WebImage, image: WebImage, blend: Blend | None = None) -> None:
        self._bridge.send("tile", target.number, image.number, blend)

    def blend(self, target: WebImage, color: Color, blend: Blend) -> None:
        self._bridge.send("blend", target.number, color, blend)

    def shift(self, target: WebImage, across: int, down: int) -> None:
        self.draw(target, target, (across, down))

    def get_clip(self, target: WebImage) -> Area:
        return target.clip

    def set_clip(self, target: WebImage, area: Area) -> None:
        target.clip = area.clip(Area(0, 0, *target.size))
        self._bridge.send("clip", target.number, target.clip)


def _whole(length: float) -> int:
    """Rounded up, but not for the error in the cosine of a right angle."""
    return math.ceil(length - 1e-6)
