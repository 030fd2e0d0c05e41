"""The browser's `Backend`."""

from pathlib import Path
from typing import cast

from koax.client.platform.audio import Audio
from koax.client.platform.files import Files
from koax.client.platform.fonts import Fonts
from koax.client.platform.graphics import Graphics, Image, Size, SvgRenderer
from koax.client.platform.network import Socket
from koax.client.platform.web.audio import WebAudio
from koax.client.platform.web.bridge import Bridge, Page
from koax.client.platform.web.files import WebFiles
from koax.client.platform.web.fonts import WebFonts
from koax.client.platform.web.graphics import WebGraphics
from koax.client.platform.web.image import WebImage
from koax.client.platform.web.socket import WebSocket
from koax.client.platform.web.svg import WebSvgRenderer
from koax.client.platform.web.window import WebWindow
from koax.client.platform.window import Window


class WebBackend:
    can_host = False

    def __init__(self, page: Page) -> None:
        self._page = page
        self._bridge = bridge = Bridge(page)
        graphics: Graphics[WebImage] = WebGraphics(bridge)
        # Every image that the layers above hold was made here, so it is a WebImage.
        self.graphics = cast(Graphics[Image], graphics)
        self.fonts: Fonts = WebFonts(bridge)
        files = WebFiles(bridge)
        self.files: Files = files
        self.window = WebWindow(bridge, files)

    def versions(self) -> dict[str, str]:
        return {"browser": self._page.browser}

    def preferred_languages(self) -> list[str]:
        return self._page.languages.split(",")

    def open_window(self, size: Size | None, stage: Size) -> Window:
        """The page is the only window, and its size is the player's choice."""
        return self.window

    def open_audio(self) -> Audio:
        return WebAudio(self._bridge)

    def open_svg_renderer(self, cache: Path) -> SvgRenderer:
        return WebSvgRenderer(self._bridge)

    def open_socket(self, url: str) -> Socket:
        return WebSocket(self._page, url)

    def page_address(self) -> str | None:
        return self._page.address
