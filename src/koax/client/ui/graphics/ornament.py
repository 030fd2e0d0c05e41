"""The potter's ornament: panels, the meander, the grain of the clay, and plain shapes."""

import random
from collections.abc import Callable
from functools import cache
from typing import Literal

import pygame
from pygame import Surface

from koax.client.ui.graphics.art import Size
from koax.client.ui.theme import BLACK, CLAY, CREAM, DARK_RED, GOLD, TERRACOTTA, UMBER, Color

Finish = Literal["glaze", "plain", "cream", "clay", "button", "lit", "dull", "well"]

TILE = 72
"""The side of a panel's drawing. Its middle is stretched, and its corners are not."""
SHADOW = 8
"""How far that drawing reaches beyond the panel."""

# Fill, rim, incised line, and whether the corners carry a key pattern.
_FINISHES: dict[Finish, tuple[Color, Color, Color, bool]] = {
    "glaze": (BLACK, TERRACOTTA, DARK_RED, True),
    "plain": (BLACK, CLAY, BLACK, False),
    "cream": (CREAM, BLACK, CLAY, True),
    "clay": (TERRACOTTA, BLACK, BLACK, True),
    "button": ("#2a1813", TERRACOTTA, "#5c2818", False),
    "lit": (TERRACOTTA, GOLD, DARK_RED, False),
    "dull": ("#221a17", "#5a4a3e", "#221a17", False),
    "well": ("#281a15", UMBER, "#281a15", False),
}

MEANDER = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 26 26">
<path d="M-1-1h28v28h-28z" fill="{BLACK}"/>
<path d="M-1 20.5H27M4 20.5V5.5H21V15.5H10V10.5H16.5" fill="none" stroke="{TERRACOTTA}"
 stroke-width="2.4"/><path d="M-1 1H27M-1 25H27" stroke="{DARK_RED}" stroke-width="2"/></svg>"""

_RIM = "".join(
    f'<path d="M-8.6-87H8.6M-5.5-87V-95.5H6V-90H-1V-92.5" transform="rotate({turn * 11.25})"/>'
    for turn in range(32)
)
TONDO = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200">
<radialGradient id="clay"><stop stop-color="#f0a860"/><stop offset="1" stop-color="{CLAY}"/>
</radialGradient><circle r="99" fill="{BLACK}" stroke="{CLAY}"/><circle r="84" fill="url(#clay)"/>
<circle r="81" fill="none" stroke="{DARK_RED}"/>
<g fill="none" stroke="{TERRACOTTA}" stroke-width="1.3">{_RIM}</g></svg>"""


def panel_svg(finish: Finish) -> str:
    fill, rim, line, keyed = _FINISHES[finish]
    if keyed:
        corner = "M37 14H28V23H21V17H25M14 37V28H17M14 28V14H24M17 28H28"
        incision = "".join(
            f'<path d="{corner}" transform="translate(36 36) scale({x} {y}) translate(-36 -36)"/>'
            for x in (1, -1)
            for y in (1, -1)
        )
    else:
        incision = '<path d="M16 12H56L60 16V56L56 60H16L12 56V16Z"/>'
    edge = "M14 9H58L63 14V58L58 63H14L9 58V14Z"
    shadow = "".join(
        f'<path d="{edge}" transform="translate(0 2)" stroke-width="{width}"/>'
        for width in (4, 8, 12)
    )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {TILE} {TILE}">
<g stroke="#000" stroke-opacity="{0 if finish == "well" else 0.13}" stroke-linejoin="round"
 fill="none">{shadow}</g><path d="{edge}" fill="{fill}" stroke="{rim}" stroke-width="2"/>
<g fill="none" stroke="{line}" stroke-width="1.3">{incision}</g></svg>"""


def stretch(tile: Surface, size: Size) -> Surface:
    """Grow a drawing to any size by repeating its middle row and column."""
    wide = _widen(tile, size[0])
    result = Surface(size, pygame.SRCALPHA)
    half = min(tile.height, size[1]) // 2
    _copy(result, wide.subsurface(0, 0, size[0], half), (0, 0))
    _copy(result, wide.subsurface(0, tile.height - half, size[0], half), (0, size[1] - half))
    middle = wide.subsurface(0, tile.height // 2, size[0], 1)
    gap = result.subsurface(0, half, size[0], size[1] - 2 * half)
    pygame.transform.scale(middle, gap.size, gap)
    return result


def _widen(tile: Surface, width: int) -> Surface:
    result = Surface((width, tile.height), pygame.SRCALPHA)
    half = min(tile.width, width) // 2
    _copy(result, tile.subsurface(0, 0, half, tile.height), (0, 0))
    _copy(result, tile.subsurface(tile.width - half, 0, half, tile.height), (width - half, 0))
    gap = result.subsurface(half, 0, width - 2 * half, tile.height)
    pygame.transform.scale(tile.subsurface(tile.width // 2, 0, 1, tile.height), gap.size, gap)
    return result


def _copy(target: Surface, source: Surface, at: Size) -> None:
    target.blit(source, at, special_flags=pygame.BLEND_RGBA_MAX)


def cover(target: Surface, tile: Surface, flags: int = 0) -> None:
    """Repeat a tile over the whole target."""
    across, down = range(0, target.width, tile.width), range(0, target.height, tile.height)
    target.fblits([(tile, (x, y)) for x in across for y in down], flags)


def spread(target: Surface, picture: Surface) -> None:
    """Centre a picture, and let its reflection fade into any room beside it.

    The fade is short, or the reflection would show a second moon.
    """
    middle = picture.get_rect(center=target.get_rect().center)
    target.blit(picture, middle)
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        side = middle.move(x * middle.w, y * middle.h)
        if room := side.clip(middle.inflate(middle.w // 8, middle.w // 8)):
            reflection = pygame.transform.flip(picture, bool(x), bool(y))
            target.blit(reflection, room, room.move(-side.x, -side.y))
            ramp = Surface((abs(x) + 1, abs(y) + 1), pygame.SRCALPHA)
            ramp.fill(BLACK + "00")
            ramp.set_at((max(x, 0), max(y, 0)), BLACK)
            target.blit(pygame.transform.smoothscale(ramp, room.size), room)


def add_grain(surface: Surface) -> Surface:
    cover(surface, _grain(), pygame.BLEND_RGB_MULT)
    return surface


@cache
def _grain() -> Surface:
    shades = bytes(255 - value * value // 3600 for value in range(256))
    specks = random.Random(0).randbytes(192 * 192).translate(shades)
    tile = pygame.image.frombytes(specks, (192, 192), "P")
    tile.set_palette([(shade, shade, shade) for shade in range(256)])
    return tile.convert_alpha()


def smooth(size: Size, color: Color, draw: Callable[[Surface, int], object]) -> Surface:
    """Anti-alias a shape: `draw` paints it on a surface, magnified by the factor given."""
    factor = 3 if max(size) < 160 else 2
    large = Surface((size[0] * factor, size[1] * factor), pygame.SRCALPHA)
    large.fill(color + "00")
    draw(large, factor)
    return pygame.transform.smoothscale(large, size)


def rounded(size: Size, color: Color, radius: int, width: int) -> Surface:
    side = 2 * max(radius, width) + 3

    def draw(surface: Surface, factor: int) -> None:
        pygame.draw.rect(surface, color, surface.get_rect(), width * factor, radius * factor)

    return stretch(smooth((side, side), color, draw), size)


def ellipse(size: Size, color: Color, width: int) -> Surface:
    def draw(surface: Surface, factor: int) -> None:
        pygame.draw.ellipse(surface, color, surface.get_rect(), width * factor)

    return smooth(size, color, draw)


def glow(diameter: int, color: Color) -> Surface:
    small = Surface((64, 64), pygame.SRCALPHA)
    small.fill(color + "00")
    for radius in range(31, 0, -1):
        opacity = round(255 * (1 - radius / 32) ** 1.8)
        pygame.draw.circle(small, f"{color}{opacity:02x}", (32, 32), radius)
    return pygame.transform.smoothscale(small, (diameter, diameter))


def faded(surface: Surface, alpha: float) -> Surface:
    """A more transparent copy. Drawing it takes a third of the time that `set_alpha` would."""
    result = Surface(surface.size, pygame.SRCALPHA)
    result.fill((255, 255, 255, round(alpha * 255)))
    result.blit(surface, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def packed(surface: Surface) -> Surface:
    """Have SDL run-length encode a finished picture: clear and solid parts then cost little."""
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def unpacked(surface: Surface) -> Surface:
    """A copy to lay on a clear picture, where SDL would make an encoded one's soft edges solid."""
    result = surface.copy()
    result.set_alpha(255)
    return result


def grayed(surface: Surface) -> Surface:
    # On ARM, `transform.grayscale` overwrites the alpha of every other pixel.
    return pygame.transform.hsl(surface, saturation=-1)


def tinted(surface: Surface, color: Color) -> Surface:
    """The silhouette of a picture, in one colour."""
    result = surface.copy()
    cover(result, swatch("#000000"), pygame.BLEND_RGB_MULT)
    cover(result, swatch(color), pygame.BLEND_RGB_ADD)
    return result


@cache
def swatch(color: Color) -> Surface:
    # Blending a surface is many times faster than a blended fill on some builds of SDL.
    swatch = Surface((128, 128), pygame.SRCALPHA)
    swatch.fill(color)
    return swatch


def outline(surface: Surface, color: Color, width: int, copies: int = 8) -> Surface:
    """The silhouette of a picture, grown by `width` on every side."""
    shape = tinted(surface, color)
    result = Surface((surface.width + 2 * width, surface.height + 2 * width), pygame.SRCALPHA)
    result.fill(color + "00")
    for degrees in range(0, 360, 360 // copies):
        x, y = pygame.Vector2(width, 0).rotate(degrees)
        result.blit(shape, (width + round(x), width + round(y)), None, pygame.BLEND_RGBA_MAX)
    return result
