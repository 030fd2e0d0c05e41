"""Reads the pictures of a mod, refusing one that is unsafe to render."""

from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree

from koax.content import ContentError, read_mod
from koax.content.checks.svg_safety import vet_svg


class ModPictures:
    """A mod is read when its first picture is asked for."""

    def __init__(self, mod: Path) -> None:
        self._mod = mod

    def __call__(self, path: str) -> str | None:
        """The SVG at this path in the mod, if it has one. Raises `ValueError`."""
        data = self._files.get(path)
        return None if data is None else ElementTree.tostring(vet_svg(data), encoding="unicode")

    @cached_property
    def _files(self) -> dict[str, bytes]:
        try:
            return read_mod(self._mod).files
        except ContentError:  # The player is told of it when its content is loaded.
            return {}
