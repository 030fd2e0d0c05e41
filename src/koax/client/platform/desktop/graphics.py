"""`Graphics` on pygame's surfaces, drawn in software."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Surface, transform

from koax.client.platform.graphics import Area, Blend, Color, Pixel, Size

_BLENDS = {None: 0, "multiply": pygame.BLEND_RGB_MULT, "add": pygame.BLEND_RGB_ADD}


class PygameGraphics:
    def new(self, size: Size, color: Color = "#00000000") -> Surface:
        return _filled(size, color)

    def new_opaque(self, size: Size, like: Surface) -> Surface:
        return Surface(size, 0, like)

    def from_grays(self, levels: bytes, size: Size) -> Surface:
        image = pygame.image.frombytes(levels, size, "P")
        image.set_palette([(level, level, level) for level in range(256)])
        return image.convert_alpha()

    def rounded_box(self, size: Size, color: Color, radius: int, width: int) -> Surface:
        side = 2 * max(radius, width) + 3

        def draw(large: Surface, factor: int) -> None:
            pygame.draw.rect(large, color, large.get_rect(), width * factor, radius * factor)

        return self.stretched(_antialiased((side, side), color, draw), size)

    def ellipse(self, size: Size, color: Color, width: int) -> Surface:
        def draw(large: Surface, factor: int) -> None:
            pygame.draw.ellipse(large, color, large.get_rect(), width * factor)

        return _antialiased(size, color, draw)

    def shape(self, side: int, color: Color, corners: Sequence[tuple[float, float]]) -> Surface:
        def draw(large: Surface, factor: int) -> None:
            points = [pygame.Vector2(corner) * side * factor / 100 for corner in corners]
            pygame.draw.polygon(large, color, points)

        return _antialiased((side, side), color, draw)

    def glow(self, diameter: int, color: Color) -> Surface:
        small = _filled((64, 64), color + "00")
        for radius in range(31, 0, -1):
            opacity = round(255 * (1 - radius / 32) ** 1.8)
            pygame.draw.circle(small, f"{color}{opacity:02x}", (32, 32), radius)
        return transform.smoothscale(small, (diameter, diameter))

    def copy(self, image: Surface, area: Area | None = None) -> Surface:
        return (image.subsurface(area) if area else image).copy()

    def flipped(self, image: Surface, across: bool, down: bool = False) -> Surface:
        return transform.flip(image, across, down)

    def scaled(self, image: Surface, size: Size) -> Surface:
        return transform.smoothscale(image, size)

    def rotated(self, image: Surface, degrees: float, zoom: float = 1) -> Surface:
        return transform.rotozoom(image, -degrees, zoom)

    def rotated_roughly(self, image: Surface, degrees: float) -> Surface:
        return transform.rotate(image, -degrees)

    def stretched(self, image: Surface, size: Size) -> Surface:
        return _heighten(_widen(image, size[0]), size[1])

    def faded(self, image: Surface, alpha: float) -> Surface:
        # Making and drawing this copy takes a third of the time that `set_alpha` would.
        result = Surface(image.size, pygame.SRCALPHA)
        result.fill((255, 255, 255, round(alpha * 255)))
        result.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
        return result

    def grayed(self, image: Surface) -> Surface:
        # On ARM, `transform.grayscale` overwrites the alpha of every other pixel.
        return transform.hsl(image, saturation=-1)

    def tinted(self, image: Surface, color: Color) -> Surface:
        result = image.copy()
        self.blend(result, "#000000", "multiply")
        self.blend(result, color, "add")
        return result

    def outline(self, image: Surface, color: Color, width: int, copies: int = 8) -> Surface:
        shape = self.tinted(image, color)
        result = _filled((image.width + 2 * width, image.height + 2 * width), color + "00")
        for degrees in range(0, 360, 360 // copies):
            x, y = pygame.Vector2(width, 0).rotate(degrees)
            result.blit(shape, (width + round(x), width + round(y)), None, pygame.BLEND_RGBA_MAX)
        return result

    def masked(self, image: Surface, mask: Surface) -> Surface:
        result = image.copy()
        result.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        return result

    def optimize(self, image: Surface) -> Surface:
        """SDL run-length encodes it, so that its clear and solid parts cost little to draw."""
        image.set_alpha(255, pygame.RLEACCEL)
        return image

    def visible_area(self, image: Surface, least_alpha: int = 1) -> Area:
        return Area(*image.get_bounding_rect(least_alpha))

    def draw(self, target: Surface, image: Surface, at: Pixel = (0, 0), alpha: float = 1) -> None:
        if target.get_masks()[3] and image.get_flags() & pygame.RLEACCELOK:
            # On a transparent target, SDL would make an encoded image's soft edges solid.
            image = image.copy()
            image.set_alpha(255)
        if alpha >= 1:
            target.blit(image, at)
        elif alpha > 0:
            target.blit(self.faded(image, alpha), at)

    def fill(self, target: Surface, color: Color, area: Area | None = None) -> None:
        # pygame moves an area that starts off the surface, instead of cropping it.
        target.fill(color, area and target.get_rect().clip(area))

    def polygon(
        self, target: Surface, color: Color, corners: Sequence[Pixel], smooth: bool
    ) -> None:
        pygame.draw.polygon(target, color, corners)
        if smooth:
            pygame.draw.aalines(target, color, True, corners)

    def circle(
        self, target: Surface, color: Color, center: tuple[float, float], radius: int, width: int
    ) -> None:
        pygame.draw.aacircle(target, color, center, radius, width)

    def tile(self, target: Surface, image: Surface, blend: Blend | None = None) -> None:
        across, down = range(0, target.width, image.width), range(0, target.height, image.height)
        target.fblits([(image, (x, y)) for x in across for y in down], _BLENDS[blend])

    def blend(self, target: Surface, color: Color, blend: Blend) -> None:
        # Blending a surface is many times faster than a blended fill on some builds of SDL.
        self.tile(target, _swatch(color), blend)

    def shift(self, target: Surface, across: int, down: int) -> None:
        target.scroll(across, down)

    def get_clip(self, target: Surface) -> Area:
        return Area(*target.get_clip())

    def set_clip(self, target: Surface, area: Area) -> None:
        target.set_clip(area)


def _filled(size: Size, color: Color) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    image.fill(color)
    return image


@lru_cache(maxsize=32)
def _swatch(color: Color) -> Surface:
    return _filled((128, 128), color)


def _antialiased(size: Size, color: Color, draw: Callable[[Surface, int], object]) -> Surface:
    """`draw` paints a shape magnified by the factor given, and that is scaled down."""
    factor = 3 if max(size) < 160 else 2
    large = _filled((size[0] * factor, size[1] * factor), color + "00")
    draw(large, factor)
    return transform.smoothscale(large, size)


def _widen(image: Surface, width: int) -> Surface:
    height, half = image.height, min(image.width, width) // 2
    result = Surface((width, height), pygame.SRCALPHA)
    result.blit(image, (0, 0), (0, 0, half, height), pygame.BLEND_RGBA_MAX)
    right = image.width - half, 0, half, height
    result.blit(image, (width - half, 0), right, pygame.BLEND_RGBA_MAX)
    gap = result.subsurface(half, 0, width - 2 * half, height)
    transform.scale(image.subsurface(image.width // 2, 0, 1, height), gap.size, gap)
    return result


def _heighten(image: Surface, height: int) -> Surface:
    width, half = image.width, min(image.height, height) // 2
    result = Surface((width, height), pygame.SRCALPHA)
    result.blit(image, (0, 0), (0, 0, width, half), pygame.BLEND_RGBA_MAX)
    bottom = 0, image.height - half, width, half
    result.blit(image, (0, height - half), bottom, pygame.BLEND_RGBA_MAX)
    gap = result.subsurface(0, half, width, height - 2 * half)
    transform.scale(image.subsurface(0, image.height // 2, width, 1), gap.size, gap)
    return result
