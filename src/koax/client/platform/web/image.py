"""A handle to a canvas that the page holds."""

from koax.client.platform.graphics import Area, Size
from koax.client.platform.web.bridge import Bridge

SCREEN = 0


class WebImage:
    __slots__ = ("_bridge", "clip", "height", "number", "size", "svg", "width")

    def __init__(self, bridge: Bridge, size: Size, number: int | None = None) -> None:
        self._bridge = bridge
        self.number = next(bridge.image_numbers) if number is None else number
        self.size = self.width, self.height = size
        self.clip = Area(0, 0, *size)
        self.svg: str | None = None
        """What it was rendered from, if anything."""

    @classmethod
    def made_by(cls, bridge: Bridge, size: Size, maker: str, *arguments: object) -> "WebImage":
        """A new image, which the page paints with one of the `makers` in page/graphics.js."""
        image = cls(bridge, size)
        bridge.send("make", image.number, *size, maker, *arguments)
        return image

    def __del__(self) -> None:
        if self.number != SCREEN:
            self._bridge.send("free", self.number)
