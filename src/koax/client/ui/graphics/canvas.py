"""What scenes draw on: art, panels, bars and text, on top of the plain shapes."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from koax.client.platform.graphics import Area, Image, Size
from koax.client.ui.graphics import ornament, text
from koax.client.ui.graphics.art import ArtLibrary
from koax.client.ui.graphics.audit import Audit, Box
from koax.client.ui.graphics.ornament import Finish
from koax.client.ui.graphics.surface import StageSurface
from koax.client.ui.graphics.text import Block, Icon, Text
from koax.client.ui.layout import BORDER, STAGE, Point, Rect, around, inset
from koax.client.ui.theme import BLACK, BODY, CLAY, CREAM, GOLD, TERRACOTTA, UMBER, Color, Style
from koax.text.translation import current_language

UNBOUNDED = 1_000_000
SECONDS_A_LINE = 1.5
"""The pace at which text scrolls when it is too long for its box."""


class Canvas(StageSurface):
    def __init__(self, surface: Image, library: ArtLibrary) -> None:
        super().__init__(surface)
        self.library = library
        self.text_scale = 1.0
        self.flashes = True
        self.time = 0.0
        """Seconds since the start, for whatever sways or pulses."""
        self.lacked_letters = False
        """Whether it has had to draw a letter as a numbered box."""
        self.audit: Audit | None = None
        self.layer_number = 0
        self._layers = 0
        self._still: tuple[Hashable, Image] | None = None
        self._scrolling: set[Hashable] = set()
        """The keys of the stills and sprites that hold text which scrolls."""
        self._texts_scrolled = 0

    def pulse(self, period: float = 1.4) -> float:
        """A value that swings smoothly between 0 and 1."""
        return 0.5 + 0.5 * math.sin(self.time * math.tau / period)

    @contextmanager
    def layer(self) -> Iterator[None]:
        """Tell the audit that what is drawn here is meant to cover other text."""
        before = self.layer_number
        self.layer_number = self._layers = self._layers + 1
        try:
            yield
        finally:
            self.layer_number = before

    def picture(self, kind: str, name: str, size: Size) -> Image:
        """Art rendered to fit a size in pixels."""
        return self.cache.get(
            (kind, name, size), lambda: self.library.render(self.library.source(kind, name), size)
        )

    def art(
        self,
        kind: str,
        name: str,
        rect: Rect,
        *,
        alpha: float = 1,
        gray: bool = False,
        tint: Color | None = None,
        flip: bool = False,
        angle: float = 0,
        zoom: float = 1,
    ) -> None:
        """Draw KIND/NAME.svg, as large as fits in the rectangle.

        Each new size of rectangle is a new rendering. To grow or spin a picture, keep the size
        and change `zoom` or `angle` (degrees clockwise), which work on the pixels.
        """
        size = self.area(rect).size
        turn, zoom = round(angle / 3) * 3 % 360, round(zoom * 20) / 20

        def alter() -> Image:
            graphics = self.graphics
            result = graphics.flipped(self.picture(kind, name, size), flip)
            result = graphics.grayed(result) if gray else result
            result = graphics.tinted(result, tint) if tint else result
            if turn:
                return graphics.rotated(result, turn, zoom)
            if zoom != 1:
                return graphics.scaled(
                    result, (int(result.width * zoom), int(result.height * zoom))
                )
            return graphics.optimize(result) if alpha >= 1 else result

        if zoom > 0:
            picture = self.cache.get((kind, name, size, gray, tint, flip, turn, zoom), alter)
            self.stamp(picture, self.to_pixel(rect.center), alpha)

    def icon(self, name: str, center: Point, size: float = 28, *, alpha: float = 1) -> None:
        self.art("icons", name, around(center, size), alpha=alpha)

    def background(self, name: str, *, aligned: bool = False) -> None:
        """Cover the whole window: by cropping, or, to stay aligned with the stage, by mirroring."""

        def make() -> Image:
            zoom = self.scale if aligned else max(self.size[0] / STAGE.w, self.size[1] / STAGE.h)
            size = math.ceil(STAGE.w * zoom), math.ceil(STAGE.h * zoom)
            picture = self.library.render(self.library.source("backgrounds", name), size)
            return ornament.with_grain(
                ornament.with_mirrored_edges(picture, self.size, self.surface)
            )

        if self.size != self.surface.size:
            self.graphics.fill(self.surface, BLACK)
        picture = self.cache.get(("background", name, aligned), make)
        self.stamp(picture, Area(0, 0, *self.surface.size).center)

    def still(self, key: Hashable, paint: Callable[["Canvas"], object]) -> None:
        """Paint scenery once, and after that copy it, for as long as the key stays the same.

        The copy includes all that is already there, so call this first in `Scene.draw`.
        """
        identity = key, self.cache.user, self.size, self.surface.size, self._scroll_step(key)
        if self._still and self._still[0] == identity:
            self.graphics.draw(self.surface, self._still[1])
            return
        with self._noting_scrolling(key):
            paint(self)
        # While a scene preloads, everything is clipped off and there is nothing to copy.
        if self.graphics.get_clip(self.surface).size == self.surface.size:
            self._still = identity, self.graphics.copy(self.surface)

    def sprite(self, key: Hashable, rect: Rect, paint: Callable[[], object]) -> None:
        """Paint within a rectangle once, and after that stamp it, wherever it has moved to.

        The key must tell apart everything that `paint` shows, but for the language and text size.
        """
        area = self.area(rect)

        def make() -> Image:
            screen, origin = self.surface, self._origin
            self.surface = picture = self.graphics.new(area.size)
            self._origin = origin[0] - area.x, origin[1] - area.y
            try:
                with self._noting_scrolling(key):
                    paint()
            finally:
                self.surface, self._origin = screen, origin
            return self.graphics.optimize(picture)

        if self.audit:  # The audit records text as it is drawn, so the cache is bypassed.
            paint()
        else:
            identity = key, area.size, self.text_scale, current_language(), self._scroll_step(key)
            self.graphics.draw(self.surface, self.cache.get(identity, make), area.corner)

    def _scroll_step(self, key: Hashable) -> int | None:
        """Part of a picture's key, so that it is painted again each time that its text scrolls."""
        return int(self.time / SECONDS_A_LINE) if key in self._scrolling else None

    @contextmanager
    def _noting_scrolling(self, key: Hashable) -> Iterator[None]:
        before = self._texts_scrolled
        yield
        if self._texts_scrolled > before:
            self._scrolling.add(key)

    def forget_still(self) -> None:
        self._still = None

    def borders(self) -> None:
        band = self.band(self.surface.width, self.pixels(BORDER))
        for top in (0, self.surface.height - band.height):
            self.graphics.draw(self.surface, band, (0, top))

    def band(self, width: int, height: int) -> Image:
        """A strip of meander, measured in pixels."""

        def make() -> Image:
            strip = self.new_surface((width, height))
            self.graphics.tile(strip, self.library.render(ornament.MEANDER, (height, height)))
            return strip

        return self.cache.get(("meander", width, height), make)

    def meander(self, rect: Rect) -> None:
        """As many whole repeats of the pattern as fit in the rectangle."""
        area = self.area(rect)
        self.stamp(self.band(area.w - area.w % area.h, area.h), area.center)

    def rule(self, center: Point, width: float, color: Color = CLAY) -> None:
        """An ornamental line, to go under a heading."""
        x, y = center
        for side in (-1, 1):
            near = x + side * 20
            self.polygon([(near, y - 0.8), (x + side * width / 2, y), (near, y + 0.8)], color)
            self.diamond((x + side * 12, y), 2.5, color)
        self.diamond(center, 5, GOLD)

    def panel(self, rect: Rect, finish: Finish = "glaze", *, alpha: float = 1) -> None:
        """A framed panel. "cream", "clay" and "lit" take black text, and the others cream."""
        area = self.area(inset(rect, -ornament.SHADOW))
        side = self.pixels(ornament.TILE)

        def make() -> Image:
            tile = self.cache.get(
                ("tile", finish),
                lambda: self.library.render(ornament.panel_svg(finish), (side, side)),
            )
            return self.graphics.optimize(
                ornament.with_grain(self.graphics.stretched(tile, area.size))
            )

        self.stamp(self.cache.get(("panel", finish, area.size), make), area.center, alpha)

    def tondo(self, center: Point, radius: float) -> None:
        """A round clay medallion with a patterned rim, to draw a figure on."""
        side = self.pixels(2 * radius)
        picture = self.cache.get(
            ("tondo", side),
            lambda: ornament.with_grain(self.library.render(ornament.TONDO, (side, side))),
        )
        self.stamp(picture, self.to_pixel(center))

    def bar(
        self,
        rect: Rect,
        share: float,
        color: Color = TERRACOTTA,
        *,
        trail: float = 0,
        trail_color: Color = CREAM,
    ) -> None:
        """A gauge. What lies between `share` and a larger `trail` is shown as being lost."""
        self.box(rect, BLACK, radius=3)
        inner = inset(rect, min(2, rect.h / 6))
        for part, ink in ((1, UMBER), (trail, trail_color), (share, color)):
            self.box(Rect(inner.topleft, (inner.w * min(part, 1), inner.h)), ink)
        self.box(Rect(inner.topleft, (inner.w, inner.h * 0.35)), CREAM, alpha=0.16)

    def focus_ring(self, rect: Rect, radius: float = 9) -> None:
        self.box(
            inset(rect, -7), GOLD, alpha=0.15 + 0.25 * self.pulse(), radius=radius + 4, width=6
        )
        self.box(inset(rect, -3), GOLD, radius=radius, width=2.5)

    def measure(self, content: Text, width: float, style: Style = BODY) -> Point:
        """The width and height that text takes at its full size, wrapped to a width."""
        block = self._at_full_size(content, width, style)
        return (block.width + 1) / self.scale, (block.height + 1) / self.scale

    def wrap(self, content: Text, width: float, style: Style = BODY) -> list[list[text.Piece]]:
        """Text as lines of full size, each of which can be drawn alone."""
        block = self._at_full_size(content, width, style)
        return [
            [
                atom.content
                if isinstance(atom.content, Icon)
                else text.Span(atom.content, atom.color, atom.face == "bold")
                for atom in line
            ]
            for line in block.lines
        ]

    def text(self, content: Text, rect: Rect, style: Style = BODY, *, alpha: float = 1) -> None:
        """Draw text inside a rectangle, shrinking it if it must, and after that scrolling it."""
        if not content:
            return
        area, pieces = self.area(rect), text.pieces(content)
        size = self.pixels(style.size * self.text_scale)
        block = text.fit(pieces, style, area.size, size, min(size, self.pixels(text.SMALLEST)))

        def make() -> Image:
            self.lacked_letters |= text.lacks_letters(text.plain(pieces))
            painted = text.paint(block, style, self._inline_icon)
            # Text with an alpha is fading, and an optimised image is slow to fade.
            return self.graphics.optimize(painted) if alpha == 1 else painted

        picture = self.cache.get(("text", pieces, style, area.size, size), make)
        across, down = text.ALIGNMENTS[style.align], text.ALIGNMENTS[style.valign]
        x = area.x + (area.w - block.width) * across + block.width / 2
        y = area.y + (area.h - block.height) * down + block.height / 2
        if block.fits:
            self.stamp(picture, (x, y), alpha)
        else:
            self._texts_scrolled += 1
            pitch = block.height / len(block.lines)
            shown = min(len(block.lines), max(1, int((area.h + block.size // 6) // pitch)))
            hidden = len(block.lines) - shown
            # It pauses for one more step at each end.
            first = min(max(int(self.time / SECONDS_A_LINE) % (hidden + 3) - 1, 0), hidden)
            top = area.y + (area.h - shown * pitch) * down
            window = Rect(self.to_stage((area.x, top)), (rect.w, shown * pitch / self.scale))
            with self.clipped(window):
                self.stamp(picture, (x, top + block.height / 2 - first * pitch), alpha)
        if self.audit:
            height = block.height - block.size // 4
            ink = around(self.to_stage((x, y)), block.width / self.scale, height / self.scale)
            lines = tuple(text.plain([atom.content for atom in line]) for line in block.lines)
            box = Box(text.plain(pieces), ink, self.layer_number, block.fits, lines)
            self.audit.texts.append(box)

    def _at_full_size(self, content: Text, width: float, style: Style) -> Block:
        size = self.pixels(style.size * self.text_scale)
        return text.fit(text.pieces(content), style, (self.pixels(width), UNBOUNDED), size, size)

    def _inline_icon(self, icon: Icon, side: int) -> Image:
        return self.picture(icon.kind, icon.name, (side, side))
