"""Finding a font that has some letters, among the game's own or the system's, and drawing in it."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import category

import fontpkg
import pygame
import uharfbuzz as harfbuzz
from pygame import Surface

from koax.client.ui.theme import BLACK, Color, Face

_OWN = {
    "title": ("Cinzel", 400, "normal"),
    "text": ("Atkinson Hyperlegible", 400, "normal"),
    "bold": ("Atkinson Hyperlegible", 700, "normal"),
    "italic": ("Atkinson Hyperlegible", 400, "italic"),
}
_FALLBACK = "Noto Sans"
"""It has the Greek, the Cyrillic, the Devanagari and the rest of the Latin that those lack."""
_PLACEHOLDER_FONT = "lastresort"
"""macOS has this font, which claims every letter and draws one box for a whole script."""
ARROWS = "→↓←↑"
"""No shipped font has these, so the game draws them itself."""


class Font(NamedTuple):
    path: Path
    emboldened: bool = False
    """SDL loads only the default weight of a variable font, and thickens that."""
    script: str | None = None
    """The ISO 15924 code by which letters are joined and reordered. SDL does not guess it."""
    right_to_left: bool = False


@cache
def own_font(face: Face) -> Font:
    return Font(fontpkg.path(*_OWN[face]), emboldened=face == "title")


def shipped_font(text: str, face: Face) -> Font | None:
    """The first of the game's fonts that has all of the text."""
    if has_letters(own_font(face), text):
        return own_font(face)
    return for_script_of(text, _fallback(face)) if has_letters(_fallback(face), text) else None


def system_font(letter: str) -> Font | None:
    """It is never thickened, which would blot dense letters and push marks off theirs."""
    path = _system_file(letter)
    return Font(path) if path else None


def has_letters(font: Font, text: str) -> bool:
    known = _code_points(font.path)
    return all(ord(each) in known or is_blank(each) for each in text)


def is_blank(character: str) -> bool:
    """Spaces, joiners and variation selectors need no glyph."""
    return category(character) in ("Zs", "Cf") or "\ufe00" <= character <= "\ufe0f"


def unshipped_letters(text: str) -> str:
    """Those that will be drawn only if the player's system has a font for them, once each."""
    letters = [each for each in dict.fromkeys(text) if not each.isascii() and each not in ARROWS]
    return "".join(each for each in letters if not shipped_font(each, "text"))


def for_script_of(text: str, font: Font) -> Font:
    buffer = harfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    return font._replace(script=buffer.script)


def measure(text: str, font: Font, size: int) -> int:
    loaded = _load(font, size)
    return round(loaded.size(text)[0] * _zoom(font, size))


def render(text: str, font: Font, size: int, color: Color) -> tuple[Surface, int]:
    """Its picture, and how far below the top of that its baseline is."""
    loaded, zoom = _load(font, size), _zoom(font, size)
    picture = loaded.render(text, True, color)
    if zoom != 1:
        picture = pygame.transform.smoothscale_by(picture, zoom)
    return picture, round(loaded.get_ascent() * zoom)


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
def _fallback(face: Face) -> Font:
    path = fontpkg.path(_FALLBACK, 400, "italic" if face == "italic" else "normal")
    return Font(path, emboldened=face in ("title", "bold"))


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
    font = Font(path)
    try:
        if not has_letters(font, letter):
            return False
        return bool(_load(font, 20).render(letter, True, BLACK).get_bounding_rect())
    except (harfbuzz.HarfBuzzError, pygame.error, OSError):
        return False
