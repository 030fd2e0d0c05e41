"""Reads a picture from a mod, refusing one that is unsafe to render."""

from pathlib import Path
from xml.etree import ElementTree

from koax.content.checks.svg_safety import MAX_PICTURE_BYTES, BadPicture, vet_svg
from koax.text.translation import _


def read_mod_picture(path: Path, mod: Path) -> str:
    """Its SVG. Raises `OSError` or `ValueError`."""
    if not path.resolve().is_relative_to(mod.resolve()):
        raise BadPicture(_("it is outside the mod's folder"))
    with path.open("rb") as file:
        root = vet_svg(file.read(MAX_PICTURE_BYTES + 1))
    return ElementTree.tostring(root, encoding="unicode")
