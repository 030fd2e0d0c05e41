"""Chooses a font for some letters, among those that the game ships."""

from functools import cache

import fontpkg

from koax.client.platform.backend import installed
from koax.client.platform.fonts import Font
from koax.client.ui.theme import Face

_OWN = {
    "title": ("Cinzel", 400, "normal"),
    "text": ("Atkinson Hyperlegible", 400, "normal"),
    "bold": ("Atkinson Hyperlegible", 700, "normal"),
    "italic": ("Atkinson Hyperlegible", 400, "italic"),
}
_FALLBACK = "Noto Sans"
"""It has the Greek, the Cyrillic, the Devanagari and the rest of the Latin that those lack."""
ARROWS = "→↓←↑"
"""No shipped font has these, so the game draws them itself."""


@cache
def own_font(face: Face) -> Font:
    return Font(fontpkg.path(*_OWN[face]), emboldened=face == "title")


def shipped_font(text: str, face: Face) -> Font | None:
    """The first of the game's fonts that has all of the text."""
    if has_letters(own_font(face), text):
        return own_font(face)
    return for_script_of(text, _fallback(face)) if has_letters(_fallback(face), text) else None


def has_letters(font: Font, text: str) -> bool:
    return installed().fonts.has_letters(font, text)


def unshipped_letters(text: str) -> str:
    """Those that will be drawn only if the player's system has a font for them, once each."""
    letters = [each for each in dict.fromkeys(text) if not each.isascii() and each not in ARROWS]
    return "".join(each for each in letters if not shipped_font(each, "text"))


def for_script_of(text: str, font: Font) -> Font:
    return font._replace(script=installed().fonts.script_of(text))


@cache
def _fallback(face: Face) -> Font:
    path = fontpkg.path(_FALLBACK, 400, "italic" if face == "italic" else "normal")
    return Font(path, emboldened=face in ("title", "bold"))
