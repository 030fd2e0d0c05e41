"""The page's canvas as a window. The browser owns the frame loop, and calls `tick`."""

from collections.abc import Callable
from typing import cast

from koax.client.platform.graphics import Image
from koax.client.platform.web.bridge import Bridge
from koax.client.platform.web.files import WebFiles
from koax.client.platform.web.image import SCREEN, WebImage
from koax.client.platform.web.input import WebInput


class WebWindow:
    def __init__(self, bridge: Bridge, files: WebFiles) -> None:
        self._bridge = bridge
        self.input = WebInput(bridge, files)
        self._surface = WebImage(bridge, (0, 0), SCREEN)
        self._full_screen = False
        self._loop: tuple[Callable[[float], bool], Callable[[], object]] | None = None

    @property
    def minimized(self) -> bool:
        return self._bridge.page.hidden

    def surface(self) -> WebImage:
        size = self._bridge.page.width, self._bridge.page.height
        if size != self._surface.size:
            self._surface = WebImage(self._bridge, size, SCREEN)
            self._bridge.send("resizeScreen", *size)
        return self._surface

    def present(self) -> None:
        self._bridge.flush()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            self._bridge.send("setFullScreen", wanted)

    def set_full_resolution(self, wanted: bool) -> None:
        self._bridge.send("setFullResolution", wanted)

    def set_icon(self, icon: Image) -> None:
        self._bridge.send("setIcon", cast(WebImage, icon).number)

    def set_cursor(self, arrow: Image) -> None:
        self._bridge.send("setCursor", cast(WebImage, arrow).number)

    def run(self, frame: Callable[[float], bool], finish: Callable[[], object]) -> None:
        self._loop = frame, finish

    def tick(self, seconds: float) -> bool:
        """Run one frame. False once the game has closed."""
        assert self._loop is not None
        (frame, finish), running = self._loop, False
        try:
            running = frame(seconds)
        finally:
            if not running:
                finish()
            self._bridge.flush()
        return running

    def close(self) -> None:
        self.set_full_screen(False)
