"""The desktop's `Backend`: it starts pygame and opens each part of the platform."""

import os
from pathlib import Path
from typing import cast

import pygame

from koax.client.platform.audio import ASSETS, Audio
from koax.client.platform.desktop.audio import PygameAudio
from koax.client.platform.desktop.files import DesktopFiles
from koax.client.platform.desktop.fonts import PygameFonts
from koax.client.platform.desktop.graphics import PygameGraphics
from koax.client.platform.desktop.svg import ResvgRenderer
from koax.client.platform.desktop.window import PygameWindow, first_size
from koax.client.platform.files import Files
from koax.client.platform.fonts import Fonts
from koax.client.platform.graphics import Graphics, Image, Size, SvgRenderer
from koax.client.platform.network import Socket
from koax.client.platform.window import NoWindow, Window


class DesktopBackend:
    can_host = True

    def __init__(self) -> None:
        pygame.font.init()
        graphics: Graphics[pygame.Surface] = PygameGraphics()
        # Every image that the layers above hold was made here, so it is a Surface.
        self.graphics = cast(Graphics[Image], graphics)
        self.fonts: Fonts = PygameFonts()
        self.files: Files = DesktopFiles()

    def versions(self) -> dict[str, str]:
        return {"pygame-ce": f"{pygame.version.ver}, SDL {pygame.version.SDL}"}

    def preferred_languages(self) -> list[str]:
        return [locale["language"] for locale in pygame.system.get_pref_locales()]

    def open_window(self, size: Size | None, stage: Size) -> Window:
        try:
            pygame.display.init()
            # With no display, SDL would carry on with a window that nobody can see or close.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoWindow("Koax found no display to open its window on.")
            return PygameWindow(size or first_size(pygame.display.get_desktop_sizes()[0], stage))
        except pygame.error as error:
            raise NoWindow(f"Koax could not open its window: {error}") from error

    def open_audio(self) -> Audio:
        return PygameAudio(ASSETS)

    def open_svg_renderer(self, cache: Path) -> SvgRenderer:
        return ResvgRenderer(cache)

    def open_socket(self, url: str) -> Socket:
        # Imported late, so that a local game does not wait for the network libraries.
        from koax.net.background import dial

        return dial(url)

    def page_address(self) -> None:
        return None
