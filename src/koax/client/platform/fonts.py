"""The interface for finding fonts, and for measuring and drawing a run of text in one."""

from pathlib import Path
from typing import NamedTuple, Protocol
from unicodedata import category

from koax.client.platform.graphics import Color, Image


class Font(NamedTuple):
    path: Path
    emboldened: bool = False
    """Whether to thicken the file's default weight."""
    script: str | None = None
    """The ISO 15924 code by which letters are joined and reordered."""
    right_to_left: bool = False


class Fonts(Protocol):
    """Sizes are in pixels."""

    def has_letters(self, font: Font, text: str) -> bool:
        """Whether it has every character that is not `is_blank`."""

    def system_font(self, letter: str) -> Font | None:
        """One of the system's own fonts that can draw the letter."""

    def script_of(self, text: str) -> str | None:
        """A value for `Font.script`."""

    def measure(self, text: str, font: Font, size: int) -> int:
        """Its width."""

    def render(self, text: str, font: Font, size: int, color: Color) -> tuple[Image, int]:
        """Its picture, and how far below the top of that its baseline is."""


def is_blank(character: str) -> bool:
    """Spaces, joiners and variation selectors need no glyph."""
    return category(character) in ("Zs", "Cf") or "\ufe00" <= character <= "\ufe0f"
