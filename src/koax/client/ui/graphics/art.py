"""Finds SVG art by kind and id, in the mods or the game, and has it rendered."""

from collections.abc import Callable, Sequence
from pathlib import Path

from koax.client.platform.graphics import Image, Size, SvgRenderer
from koax.text.translation import _

ASSETS = Path(__file__).parents[2] / "assets" / "art"


class ArtLibrary:
    """Art is KIND/ID.svg, in a mod's art/ folder or else in the game's own."""

    def __init__(
        self,
        renderer: SvgRenderer,
        read_from_mod: Callable[[Path, Path], str],
        report: Callable[[str], None],
    ) -> None:
        """`read_from_mod(file, mod)` raises if it refuses a picture, and `report` is told why."""
        self._renderer = renderer
        self._read_from_mod = read_from_mod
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

    def render(self, svg: str, size: Size) -> Image:
        """The picture, as large as fits in `size`."""
        return self._renderer.render(svg, size)

    def prune(self) -> None:
        """Trim the renderings that are kept between runs."""
        self._renderer.prune()

    def _find(self, kind: str, name: str) -> str | None:
        for mod in self._mods:
            path = mod / "art" / kind / f"{name}.svg"
            try:
                if path.is_file():
                    svg = self._read_from_mod(path, mod)
                    self._renderer.check(svg)  # Now, and not in the middle of a frame.
                    return svg
            except (OSError, ValueError) as error:
                message = _("The picture {path} was left out: {cause}")
                self._report(message.format(path=f"{mod.name}/art/{kind}/{name}.svg", cause=error))
        path = ASSETS / kind / f"{name}.svg"
        return path.read_text("utf-8") if name.isidentifier() and path.is_file() else None
