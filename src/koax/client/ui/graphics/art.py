"""Finds SVG art by kind and id, in the mods or the game, and has it rendered."""

from collections.abc import Callable, Sequence
from pathlib import Path

from koax.client.platform.graphics import Image, Size, SvgRenderer
from koax.text.translation import _

ASSETS = Path(__file__).parents[2] / "assets" / "art"

PictureReader = Callable[[str], str | None]
"""Gives the SVG at a path in a mod, if there is one. Raises `ValueError` if it is refused."""


class ArtLibrary:
    """Art is KIND/ID.svg, in a mod's art/ folder or else in the game's own."""

    def __init__(
        self,
        renderer: SvgRenderer,
        open_mod: Callable[[Path], PictureReader],
        report: Callable[[str], None],
    ) -> None:
        """`report` is told why a mod's picture is left out."""
        self._renderer = renderer
        self._open_mod = open_mod
        self._report = report
        self._mods: list[tuple[str, PictureReader]] = []
        self._sources: dict[tuple[str, str], str] = {}

    def use_mods(self, mods: Sequence[Path]) -> None:
        """A later mod's art replaces an earlier one's."""
        self._mods = [(mod.name, self._open_mod(mod)) for mod in reversed(mods)]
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
        inner = f"art/{kind}/{name}.svg"
        for mod, read in self._mods:
            try:
                if svg := read(inner):
                    self._renderer.check(svg)  # Now, and not in the middle of a frame.
                    return svg
            except (OSError, ValueError) as error:
                message = _("The picture {path} was left out: {cause}")
                self._report(message.format(path=f"{mod}/{inner}", cause=error))
        path = ASSETS / kind / f"{name}.svg"
        return path.read_text("utf-8") if name.isidentifier() and path.is_file() else None
