"""Renders SVG with resvg, and keeps the results on disk."""

import hashlib
import io
from contextlib import suppress
from pathlib import Path

import pygame
import resvg_py

from koax.client.platform.graphics import Size

DISK_BUDGET_BYTES = 300_000_000


class ResvgRenderer:
    def __init__(self, cache: Path) -> None:
        self._cache = cache

    def render(self, svg: str, size: Size) -> pygame.Surface:
        digest = hashlib.blake2b(svg.encode(), digest_size=12).hexdigest()
        path = self._cache / f"{digest}-{size[0]}x{size[1]}.png"
        with suppress(OSError, pygame.error):  # Not cached yet, or cut short by a crash.
            return pygame.image.load(path).convert_alpha()
        png = _rasterize(svg, size)
        with suppress(OSError):  # A cache that cannot be written only costs time.
            self._cache.mkdir(parents=True, exist_ok=True)
            path.write_bytes(png)
        return pygame.image.load(io.BytesIO(png)).convert_alpha()

    def check(self, svg: str) -> None:
        _rasterize(svg, (8, 8))

    def prune(self, budget: int = DISK_BUDGET_BYTES) -> None:
        """Delete the oldest renderings beyond the budget."""
        with suppress(OSError):
            files = [(path.stat(), path) for path in self._cache.glob("*.png")]
            for stat, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
                budget -= stat.st_size
                if budget < 0:
                    path.unlink()


def _rasterize(svg: str, size: Size) -> bytes:
    width, height = max(size[0], 1), max(size[1], 1)
    return resvg_py.svg_to_bytes(svg, width=width, height=height, skip_system_fonts=True)
