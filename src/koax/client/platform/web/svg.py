"""Has the browser render SVG."""

import math
from functools import lru_cache

from msgspec import json

from koax.client.platform.graphics import Size
from koax.client.platform.web.bridge import Bridge
from koax.client.platform.web.image import WebImage


class WebSvgRenderer:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._natural_size = lru_cache(maxsize=256)(self._measure)

    def render(self, svg: str, size: Size) -> WebImage:
        width, height = self._natural_size(svg)
        across, down = max(size[0], 1), max(size[1], 1)
        # Rounded as the desktop's renderer does, so that screens are laid out alike.
        fitted = math.ceil(down * width / height), down
        if fitted[0] >= across:
            fitted = across, math.ceil(across * height / width)
        image = WebImage.made_by(self._bridge, fitted, "svg", svg)
        image.svg = svg
        return image

    def check(self, svg: str) -> None:
        self._natural_size(svg)

    def prune(self) -> None:
        """Nothing is kept between runs: the browser renders faster than it would load."""

    def _measure(self, svg: str) -> tuple[float, float]:
        match json.decode(self._bridge.page.measureSvg(svg)):
            case [width, height]:
                return width, height
        raise ValueError("it is not an SVG picture with a size")
