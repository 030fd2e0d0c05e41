"""The one window, and the mouse's place in it."""

import os
from contextlib import suppress

import pygame

from koax.client.ui.graphics.art import ArtLibrary, Size
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.layout import STAGE, Point, Rect

SETTLE_SECONDS = 0.15
"""Art is rendered again only when a dragged edge has been still for this long."""
CURSOR_SIZE = 36
LARGEST_FIRST_ZOOM = 2
"""Drawing in software is fast up to 1440p."""

# SDL reads these when its video starts. Without the first, Windows stretches a blurred picture
# over a dense screen; without the second, it hides an input method's list of candidates.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")


class Window:
    def __init__(self, library: ArtLibrary, size: Size | None, full_screen: bool) -> None:
        pygame.display.init()
        pygame.font.init()
        size = size or first_size(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window("Koax", size, allow_high_dpi=True, resizable=True)
        self.native.minimum_size = (640, 360)
        self._full_screen = False
        self.set_full_screen(full_screen)
        self.minimized = False
        self._opaque = pygame.Surface((0, 0))
        self.canvas = Canvas(self._drawing_surface(), library)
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

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimized = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.minimized = False

    def present(self) -> None:
        """Show what has been drawn on the canvas."""
        if self.canvas.surface is self._opaque:
            self.native.get_surface().blit(self._opaque)
        self.native.flip()

    def follow_size(self, seconds: float) -> bool:
        """Keep the canvas on the window. True if what was drawn before no longer fits it."""
        surface = self._drawing_surface()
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

    def place_input_method(self, entry: Rect) -> None:
        """Have an input method list its candidates beside this part of the stage."""
        pygame.key.set_text_input_rect([side / self.density for side in self.canvas.area(entry)])

    def _drawing_surface(self) -> pygame.Surface:
        """The window's own, unless that has an alpha channel, as it does on macOS.

        The canvas needs an opaque one: its blending would leave the window partly transparent,
        and each copy of the picture would then be blended instead of copied.
        """
        surface = self.native.get_surface()
        red, green, blue, alpha = surface.get_masks()
        if not alpha:
            return surface
        if self._opaque.size != surface.size:
            self._opaque = pygame.Surface(surface.size, 0, 32, (red, green, blue, 0))
        return self._opaque


def first_size(desktop: Size) -> Size:
    """80% of the desktop; or up to 90% of a small one, to come nearer the stage's own size."""
    filling = min(desktop[0] / STAGE.w, desktop[1] / STAGE.h)
    zoom = min(max(1, 0.8 * filling), 0.9 * filling, LARGEST_FIRST_ZOOM)
    return int(STAGE.w * zoom), int(STAGE.h * zoom)
