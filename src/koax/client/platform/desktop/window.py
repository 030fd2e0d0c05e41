"""The desktop's window and its frame loop."""

import math
import os
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import pygame

from koax.client.platform.desktop.input import PygameInput
from koax.client.platform.graphics import Image, Size

LARGEST_FIRST_ZOOM = 2
"""Drawing in software is fast up to 1440p."""
LARGEST_DRAWN = 3200, 1800
"""A window beyond this on both sides is drawn smaller."""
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
        self._full_screen = self._full_resolution = False
        self._own_surface: pygame.Surface | None = None

    @property
    def minimized(self) -> bool:
        return self.input.minimized

    @property
    def density(self) -> float:
        """The surface's pixels for each of the mouse's units."""
        return self.surface().width / self.native.size[0]

    def surface(self) -> pygame.Surface:
        """The window's own, unless that is too large, or has an alpha channel as on macOS.

        Blending on such a surface would leave the window partly transparent, and each copy of
        the picture would then be blended instead of copied.
        """
        surface = self.native.get_surface()
        red, green, blue, alpha = surface.get_masks()
        size = surface.size if self._full_resolution else drawn_size(surface.size)
        if not alpha and size == surface.size:
            self._own_surface = None
        elif self._own_surface is None or self._own_surface.size != size:
            self._own_surface = pygame.Surface(size, 0, 32, (red, green, blue, 0))
        return self._own_surface or surface

    def present(self) -> None:
        if drawn := self._own_surface:
            shown = self.native.get_surface()
            if drawn.size == shown.size:
                shown.blit(drawn)
            elif drawn.get_masks() == shown.get_masks():
                pygame.transform.scale(drawn, shown.size, shown)
            else:
                pygame.transform.scale(drawn.convert(shown), shown.size, shown)
        self.native.flip()

    def set_full_resolution(self, wanted: bool) -> None:
        self._full_resolution = wanted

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


def drawn_size(window: Size) -> Size:
    """Smaller by a whole factor, so that scaling up needs no smoothing, which is slow."""
    factor = max(1, math.ceil(min(window[0] / LARGEST_DRAWN[0], window[1] / LARGEST_DRAWN[1])))
    return window[0] // factor, window[1] // factor


def first_size(desktop: Size, stage: Size) -> Size:
    """80% of the desktop; or up to 90% of a small one, to come nearer the stage's own size."""
    filling = min(desktop[0] / stage[0], desktop[1] / stage[1])
    zoom = min(max(1, 0.8 * filling), 0.9 * filling, LARGEST_FIRST_ZOOM)
    if drawn_size(desktop) != desktop:
        zoom = 0.9 * filling  # Large enough to be drawn at half size, which is quicker than 1440p.
    return int(stage[0] * zoom), int(stage[1] * zoom)
