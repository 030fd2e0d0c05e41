"""The one window, and the mouse's place in it."""

from contextlib import suppress

import pygame

from koax.client.graphics.art import ArtLibrary, Size
from koax.client.graphics.canvas import Canvas
from koax.client.layout import Point

SETTLE_SECONDS = 0.15
"""Art is rendered again only when a dragged edge has been still for this long."""
CURSOR_SIZE = 36


class Window:
    def __init__(self, library: ArtLibrary, size: Size | None, full_screen: bool) -> None:
        pygame.display.init()
        pygame.font.init()
        self.native = pygame.Window(
            "Koax", size or _comfortable_size(), allow_high_dpi=True, resizable=True
        )
        self.native.minimum_size = (640, 360)
        self._full_screen = False
        self.set_full_screen(full_screen)
        self.canvas = Canvas(self.native.get_surface(), library)
        self._still_for = 0.0
        self._last_size = self.canvas.size
        self.native.set_icon(self.canvas.picture("figures", "frog", (64, 64)))
        cursor = self.canvas.picture("icons", "cursor", (CURSOR_SIZE, CURSOR_SIZE))
        with suppress(pygame.error):  # Some video drivers have no cursors.
            pygame.mouse.set_cursor(cursor.get_bounding_rect(128).topleft, cursor)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.native.set_windowed()
        self._full_screen = wanted

    def follow_size(self, seconds: float) -> bool:
        """Keep the canvas on the window. True if what was drawn before no longer fits it."""
        surface = self.native.get_surface()
        before = self._last_size, self.canvas.size
        self._still_for = self._still_for + seconds if surface.size == self._last_size else 0
        self._last_size = surface.size
        self.canvas.attach(surface, rescale=self._still_for >= SETTLE_SECONDS)
        return before != (self._last_size, self.canvas.size)

    @property
    def density(self) -> float:
        """Pixels for each of the mouse's units: above 1 on a dense screen."""
        return self.native.get_surface().width / self.native.size[0]

    def to_stage(self, mouse: Point) -> Point:
        return self.canvas.to_stage((mouse[0] * self.density, mouse[1] * self.density))


def _comfortable_size() -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    roomy = max(1.0, min(width / 16, height / 9) * 0.8 / 80)
    zoom = min(roomy, width / 1280, height / 720)
    return round(1280 * zoom), round(720 * zoom)
