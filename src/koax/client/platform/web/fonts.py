"""`Fonts` on the browser's text drawing. The page has loaded each shipped font under its stem."""

import math
import re
from functools import cache
from pathlib import Path
from unicodedata import category

from koax.client.platform.fonts import Font, is_blank
from koax.client.platform.graphics import Color
from koax.client.platform.web.bridge import Bridge
from koax.client.platform.web.image import WebImage

SYSTEM_FONT = Font(Path("sans-serif"))
"""The browser finds a font for each letter by itself, and does not tell if there is none."""
_NO_FONT_HAS = ("Cn", "Co", "Cs")
"""Unicode's categories of the code points that stand for no letter."""
# A word's picture has room for stacked accents and for an italic's lean. In shares of the size.
_ASCENT, _DESCENT, _OVERHANG = 1.2, 0.45, 0.25


class WebFonts:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def has_letters(self, font: Font, text: str) -> bool:
        if font.path == SYSTEM_FONT.path:
            return not any(category(each) in _NO_FONT_HAS for each in text)
        known = _letters(font.path)
        return all(each in known or is_blank(each) for each in text)

    def system_font(self, letter: str) -> Font | None:
        return SYSTEM_FONT if self.has_letters(SYSTEM_FONT, letter) else None

    def script_of(self, text: str) -> str | None:
        """The browser works that out as it draws."""
        return None

    def measure(self, text: str, font: Font, size: int) -> int:
        return round(self._bridge.page.measureText(text, _css(font, size)))

    def render(self, text: str, font: Font, size: int, color: Color) -> tuple[WebImage, int]:
        baseline = math.ceil(size * _ASCENT)
        width = self.measure(text, font, size) + math.ceil(size * _OVERHANG)
        box = width, baseline + math.ceil(size * _DESCENT)
        look = _css(font, size), color, baseline, font.right_to_left
        return WebImage.made_by(self._bridge, box, "text", text, *look), baseline


@cache
def _letters(path: Path) -> frozenset[str]:
    """The site's build lists them beside each font."""
    return frozenset(path.with_suffix(".letters").read_bytes().decode())


@cache
def _css(font: Font, size: int) -> str:
    family = "sans-serif" if font.path == SYSTEM_FONT.path else re.sub(r"\W", "", font.path.stem)
    return f"{'bold ' if font.emboldened else ''}{size}px {family}"
