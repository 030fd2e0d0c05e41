"""`Fonts` with SDL_ttf, which draws them, and HarfBuzz, which reads what they hold."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pygame
import uharfbuzz as harfbuzz

from koax.client.platform.fonts import Font, is_blank
from koax.client.platform.graphics import Color

_PLACEHOLDER_FONT = "lastresort"
"""macOS has this font, which claims every letter and draws one box for a whole script."""


class PygameFonts:
    def has_letters(self, font: Font, text: str) -> bool:
        return _has_letters(font.path, text)

    def system_font(self, letter: str) -> Font | None:
        """It is never thickened, which would blot dense letters and displace their accents."""
        path = _system_file(letter)
        return Font(path) if path else None

    def script_of(self, text: str) -> str | None:
        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        script: str | None = buffer.script
        return script

    def measure(self, text: str, font: Font, size: int) -> int:
        return round(_load(font, size).size(text)[0] * _zoom(font, size))

    def render(self, text: str, font: Font, size: int, color: Color) -> tuple[pygame.Surface, int]:
        loaded, zoom = _load(font, size), _zoom(font, size)
        picture = loaded.render(text, True, color)
        if zoom != 1:
            picture = pygame.transform.smoothscale_by(picture, zoom)
        return picture, round(loaded.get_ascent() * zoom)


def _has_letters(path: Path, text: str) -> bool:
    known = _code_points(path)
    return all(ord(each) in known or is_blank(each) for each in text)


def _zoom(font: Font, size: int) -> float:
    """A font of coloured emoji holds pictures, which come in their own size."""
    return size / _load(font, size).get_height() if _is_bitmap(font.path) else 1


@lru_cache(maxsize=128)
def _load(font: Font, size: int) -> pygame.Font:
    loaded = pygame.Font(font.path, size)
    loaded.bold = font.emboldened
    if font.script:
        loaded.set_script(font.script)
    if font.right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


@cache
def _code_points(path: Path) -> Any:
    """HarfBuzz's own kind of set, which holds a CJK font's 40,000 in a few kilobytes."""
    return _read(path).unicodes


@cache
def _is_bitmap(path: Path) -> bool:
    return bool(_read(path).has_color_png)


def _read(path: Path) -> Any:
    return harfbuzz.Face(harfbuzz.Blob.from_file_path(path))


@cache
def _system_files() -> list[Path]:
    """Sans-serif first, to match the game's. They are listed only once a letter needs them."""
    names = [name for name in pygame.font.get_fonts() if _PLACEHOLDER_FONT not in name]
    names.sort(key=lambda name: ("mono" in name, "sans" not in name, name))
    return [Path(path) for name in names if (path := pygame.font.match_font(name))]


@lru_cache(maxsize=8192)
def _system_file(letter: str) -> Path | None:
    return next((path for path in _system_files() if _draws(path, letter)), None)


def _draws(path: Path, letter: str) -> bool:
    """A system's font may be unreadable, or hold its glyphs in a form that SDL leaves blank."""
    try:
        if not _has_letters(path, letter):
            return False
        return bool(_load(Font(path), 20).render(letter, True, "black").get_bounding_rect())
    except (harfbuzz.HarfBuzzError, pygame.error, OSError):
        return False
