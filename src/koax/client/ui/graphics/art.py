"""Finding SVG art by kind and id, and turning it into pixels."""

import hashlib
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import pygame
import resvg_py

from koax.content.checks.svg_safety import MAX_PICTURE_BYTES, BadPicture, vet_svg
from koax.text.translation import _

ASSETS = Path(__file__).parents[2] / "assets" / "art"
DISK_BUDGET_BYTES = 300_000_000

Size = tuple[int, int]


class ArtLibrary:
    """Art is KIND/ID.svg, in a mod's art/ folder or else in the game's own."""

    def __init__(self, cache: Path, report: Callable[[str], None]) -> None:
        self._cache = cache
        self._report = report
        self._mods: list[Path] = []
        self._sources: dict[tuple[str, str], str] = {}

    def use_mods(self, mods: Sequence[Path]) -> None:
        """A later mod's art replaces an earlier one's."""
        self._mods = list(reversed(mods))
        self._sources.clear()

    def source(self, kind: str, name: str) -> str:
        """The SVG of a picture, or of its kind's stand-in."""
        if (kind, name) not in self._sources:
            last_resort = ("backgrounds", "hall") if kind == "backgrounds" else ("icons", "unknown")
            found = (self._find(*each) for each in ((kind, name), (kind, "unknown"), last_resort))
            self._sources[kind, name] = next(filter(None, found))
        return self._sources[kind, name]

    def render(self, svg: str, size: Size) -> pygame.Surface:
        """The picture as large as fits in `size`, from the disk cache if it is there."""
        digest = hashlib.blake2b(svg.encode(), digest_size=12).hexdigest()
        path = self._cache / f"{digest}-{size[0]}x{size[1]}.png"
        with suppress(OSError, pygame.error):  # Not cached yet, or cut short by a crash.
            return pygame.image.load(path).convert_alpha()
        png = _rasterize(svg, size)
        with suppress(OSError):  # A cache that cannot be written only costs time.
            self._cache.mkdir(parents=True, exist_ok=True)
            path.write_bytes(png)
        return pygame.image.load(io.BytesIO(png)).convert_alpha()

    def prune(self, budget: int = DISK_BUDGET_BYTES) -> None:
        """Delete the oldest renderings beyond the budget."""
        with suppress(OSError):
            files = [(path.stat(), path) for path in self._cache.glob("*.png")]
            for stat, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
                budget -= stat.st_size
                if budget < 0:
                    path.unlink()

    def _find(self, kind: str, name: str) -> str | None:
        for mod in self._mods:
            path = mod / "art" / kind / f"{name}.svg"
            try:
                if path.is_file():
                    return _read_vetted(path, mod)
            except (OSError, ValueError) as error:
                message = _("The picture {path} was left out: {cause}")
                self._report(message.format(path=f"{mod.name}/art/{kind}/{name}.svg", cause=error))
        path = ASSETS / kind / f"{name}.svg"
        return path.read_text("utf-8") if name.isidentifier() and path.is_file() else None


def _read_vetted(path: Path, mod: Path) -> str:
    if not path.resolve().is_relative_to(mod.resolve()):
        raise BadPicture(_("it is outside the mod's folder"))
    with path.open("rb") as file:
        root = vet_svg(file.read(MAX_PICTURE_BYTES + 1))
    svg = ElementTree.tostring(root, encoding="unicode")
    _rasterize(svg, (8, 8))  # What resvg refuses must be found now, not in the middle of a frame.
    return svg


def _rasterize(svg: str, size: Size) -> bytes:
    width, height = max(size[0], 1), max(size[1], 1)
    return resvg_py.svg_to_bytes(svg, width=width, height=height, skip_system_fonts=True)
