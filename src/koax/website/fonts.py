"""Makes a font fit for the site: small, and with a list of the letters that it has."""

from pathlib import Path

import uharfbuzz as harfbuzz

LARGE_FONT_BYTES = 1_000_000


def slimmed(font: Path) -> bytes:
    """A large variable font keeps only its default weight and width, which is a quarter of it."""
    data = font.read_bytes()
    if len(data) < LARGE_FONT_BYTES:
        return data
    face, wanted = harfbuzz.Face(data), harfbuzz.SubsetInput()
    wanted.keep_everything()
    wanted.pin_all_axes_to_default(face)
    return bytes(harfbuzz.subset(face, wanted).blob.data)


def cut_down(font: Path, text: str) -> bytes:
    """Only what it takes to write this text."""
    wanted = harfbuzz.SubsetInput()
    wanted.unicode_set.update({*map(ord, text)})
    return bytes(harfbuzz.subset(harfbuzz.Face(font.read_bytes()), wanted).blob.data)


def letters_of(font: Path) -> str:
    """A browser does not tell which font a letter came from, and text layout needs to know."""
    return "".join(map(chr, harfbuzz.Face(font.read_bytes()).unicodes))
