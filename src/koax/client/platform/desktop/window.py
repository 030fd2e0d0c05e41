"""The desktop's window and its frame loop."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import pygame

from koax.client.platform.desktop.input import PygameInput
from koax.client.platform.graphics import Image, Size

LARGEST_FIRST_ZOOM = 2
"""Drawing in software is fast up to 1440p."""
LOWEST_FRAME_RATE = 60
MINIMIZED_FRAME_RATE = 30
"""Nothing is drawn then, but sound and an online Hunt's 20 ticks a second must go on."""

# SDL reads these when its video starts. Without the first, Windows stretches a blurred picture
# over a dense screen; without the second, it hides an input method's list of candidates.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")


class PygameWindow:
    def __init__(self, size: Size) -> None:
        self.native = pygame.Window("Koax", size, allow_high_dpi=True, resizable=True)
        self.native.minimum_size = (640, 360)
        self.input = PygameInput(lambda: self.density, lambda: self.surface().size)
        self._full_screen = False
        self._opaque: pygame.Surface | None = None

    @property
    def minimized(self) -> bool:
        return self.input.minimized

    @property
    def density(self) -> float:
        """Pixels for each of the mouse's units: above 1 on a dense screen."""
        return self.native.get_surface().width / self.native.size[0]

    def surface(self) -> pygame.Surface:
        """The window's own, unless that has an alpha channel, as it does on macOS.

        Blending on such a surface would leave the window partly transparent, and each copy of
        the picture would then be blended instead of copied.
        """
        surface = self.native.get_surface()
        red, green, blue, alpha = surface.get_masks()
        if not alpha:
            self._opaque = None
        elif self._opaque is None or self._opaque.size != surface.size:
            self._opaque = pygame.Surface(surface.size, 0, 32, (red, green, blue, 0))
        return self._opaque or surface

    def present(self) -> None:
        if self._opaque:
            self.native.get_surface().blit(self._opaque)
        self.native.flip()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.native.set_windowed()
        self._full_screen = wanted

    def set_icon(self, icon: Image) -> None:
        self.native.set_icon(cast(pygame.Surface, icon))

    def set_cursor(self, arrow: Image) -> None:
        cursor = cast(pygame.Surface, arrow)
        with suppress(pygame.error):  # Some video drivers have no cursors.
            pygame.mouse.set_cursor(cursor.get_bounding_rect(128).topleft, cursor)

    def run(self, frame: Callable[[float], bool], finish: Callable[[], object]) -> None:
        clock = pygame.Clock()
        rate = max(LOWEST_FRAME_RATE, *pygame.display.get_desktop_refresh_rates())
        try:
            while frame(clock.tick(MINIMIZED_FRAME_RATE if self.minimized else rate) / 1000):
                pass
        finally:
            finish()

    def close(self) -> None:
        self.native.destroy()


def first_size(desktop: Size, stage: Size) -> Size:
    """80% of the desktop; or up to 90% of a small one, to come nearer the stage's own size."""
    filling = min(desktop[0] / stage[0], desktop[1] / stage[1])
    zoom = min(max(1, 0.8 * filling), 0.9 * filling, LARGEST_FIRST_ZOOM)
    return int(stage[0] * zoom), int(stage[1] * zoom)
