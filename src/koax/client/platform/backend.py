"""The entry point of a platform's implementation, and the one that this process uses."""

from pathlib import Path
from typing import Protocol

from koax.client.platform.audio import Audio
from koax.client.platform.files import Files
from koax.client.platform.fonts import Fonts
from koax.client.platform.graphics import Graphics, Image, Size, SvgRenderer
from koax.client.platform.network import Socket
from koax.client.platform.window import Window


class Backend(Protocol):
    graphics: Graphics[Image]
    fonts: Fonts
    files: Files
    can_host: bool
    """Whether a server can be started here."""

    def versions(self) -> dict[str, str]:
        """Its libraries, for an error report."""

    def preferred_languages(self) -> list[str]:
        """The system's language codes, best first."""

    def open_window(self, size: Size | None, stage: Size) -> Window:
        """With no size, one that suits the screen and the stage's shape. Raises `NoWindow`."""

    def open_audio(self) -> Audio: ...

    def open_svg_renderer(self, cache: Path) -> SvgRenderer:
        """It may keep its work in the folder from one run to the next."""

    def open_socket(self, url: str) -> Socket:
        """Start to connect to `ws[s]://host:port`."""

    def page_address(self) -> str | None:
        """The whole URL of the web page that the game runs in, if it runs in one."""


# Text layout and ornaments are cached for the whole process, so it has only one backend.
_installed: Backend | None = None


def install(backend: Backend) -> None:
    global _installed
    _installed = backend


def installed() -> Backend:
    if _installed is None:
        raise RuntimeError("no platform is installed: create the App before measuring or drawing")
    return _installed
