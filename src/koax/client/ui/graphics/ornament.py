"""Decorative images: panel frames, the meander border, medallions and the clay texture."""

import random
from functools import cache
from typing import Literal

from koax.client.platform.backend import installed
from koax.client.platform.graphics import Area, Image, Size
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


def with_mirrored_edges(picture: Image, size: Size, like: Image) -> Image:
    """The picture, centred on black, with its reflection fading into any room beside it.

    The fade is short, or the reflection would repeat features such as the moon.
    """
    graphics, (width, height) = installed().graphics, picture.size
    result = graphics.new_opaque(size, like)
    graphics.fill(result, BLACK)
    middle = Area(size[0] // 2 - width // 2, size[1] // 2 - height // 2, width, height)
    graphics.draw(result, picture, middle.corner)
    reach = width // 8
    halo = Area(middle.x - reach // 2, middle.y - reach // 2, width + reach, height + reach)
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        side = Area(middle.x + x * width, middle.y + y * height, width, height)
        room = side.clip(halo)
        reflection = graphics.flipped(picture, bool(x), bool(y))
        near_part = Area(room.x - side.x, room.y - side.y, room.w, room.h)
        graphics.draw(result, graphics.copy(reflection, near_part), room.corner)
        ramp = graphics.new((abs(x) + 1, abs(y) + 1), BLACK + "00")
        graphics.fill(ramp, BLACK, Area(max(x, 0), max(y, 0), 1, 1))
        graphics.draw(result, graphics.scaled(ramp, room.size), room.corner)
    return result


def with_grain(image: Image) -> Image:
    """A copy with the fine speckle of clay."""
    graphics = installed().graphics
    result = graphics.copy(image)
    graphics.tile(result, _grain(), "multiply")
    return result


@cache
def _grain() -> Image:
    shades = bytes(255 - value * value // 3600 for value in range(256))
    specks = random.Random(0).randbytes(192 * 192).translate(shades)
    return installed().graphics.from_grays(specks, (192, 192))
