"""The interface for making, altering and drawing images. Lengths are in pixels."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

Color = str
"""As "#rrggbb". `new` and `fill` also take "#rrggbbaa"."""
Size = tuple[int, int]
Pixel = tuple[int, int]
Blend = Literal["multiply", "add"]


class Area(NamedTuple):
    """A rectangle of whole pixels."""

    x: int
    y: int
    w: int
    h: int

    @property
    def corner(self) -> Pixel:
        return self.x, self.y

    @property
    def size(self) -> Size:
        return self.w, self.h

    @property
    def center(self) -> Pixel:
        return self.x + self.w // 2, self.y + self.h // 2

    @property
    def empty(self) -> bool:
        return self.w <= 0 or self.h <= 0

    def grown(self, margin: int) -> "Area":
        return Area(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)

    def clip(self, other: "Area") -> "Area":
        """The part that both cover."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        width = min(self.x + self.w, other.x + other.w) - x
        height = min(self.y + self.h, other.y + other.h) - y
        return Area(x, y, width, height) if width > 0 and height > 0 else Area(self.x, self.y, 0, 0)


class Image(Protocol):
    """A handle to pixels that the platform owns."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def size(self) -> Size: ...


ImageT = TypeVar("ImageT", bound=Image)


class Graphics(Protocol[ImageT]):
    """Methods that take a `target` change it, within its clip. The others return a new image.

    Angles are degrees clockwise, `alpha` runs from 0 to 1, and a `width` of 0 fills a shape.
    """

    # Making images

    def new(self, size: Size, color: Color = "#00000000") -> ImageT:
        """An image that can hold transparency."""

    def new_opaque(self, size: Size, like: ImageT) -> ImageT:
        """A black image that is quick to draw on an opaque one."""

    def from_grays(self, levels: bytes, size: Size) -> ImageT:
        """An opaque image from one byte for each pixel, row by row."""

    def rounded_box(self, size: Size, color: Color, radius: int, width: int) -> ImageT: ...

    def ellipse(self, size: Size, color: Color, width: int) -> ImageT: ...

    def shape(self, side: int, color: Color, corners: Sequence[tuple[float, float]]) -> ImageT:
        """A smooth polygon in a square. Its corners are in hundredths of the side."""

    def glow(self, diameter: int, color: Color) -> ImageT:
        """A disc that fades out from its centre."""

    # Altered copies

    def copy(self, image: ImageT, area: Area | None = None) -> ImageT: ...

    def flipped(self, image: ImageT, across: bool, down: bool = False) -> ImageT: ...

    def scaled(self, image: ImageT, size: Size) -> ImageT: ...

    def rotated(self, image: ImageT, degrees: float, zoom: float = 1) -> ImageT:
        """It grows to hold the turned corners."""

    def rotated_roughly(self, image: ImageT, degrees: float) -> ImageT:
        """Without smoothing: faster, and exact at right angles."""

    def stretched(self, image: ImageT, size: Size) -> ImageT:
        """Grown by repeating its middle row and column, so that its corners keep their shape."""

    def faded(self, image: ImageT, alpha: float) -> ImageT: ...

    def grayed(self, image: ImageT) -> ImageT: ...

    def tinted(self, image: ImageT, color: Color) -> ImageT:
        """Its silhouette, in one colour."""

    def outline(self, image: ImageT, color: Color, width: int, copies: int = 8) -> ImageT:
        """Its silhouette, grown by `width` on every side: a ring of that many shifted copies."""

    def masked(self, image: ImageT, mask: ImageT) -> ImageT:
        """Only what lies under a white shape of the same size."""

    def optimize(self, image: ImageT) -> ImageT:
        """The same image, with a hint that it is finished and will often be drawn unfaded."""

    def visible_area(self, image: ImageT, least_alpha: int = 1) -> Area:
        """The bounds of its pixels of that opacity, out of 255. Slow: keep the result."""

    # Drawing

    def draw(self, target: ImageT, image: ImageT, at: Pixel = (0, 0), alpha: float = 1) -> None: ...

    def fill(self, target: ImageT, color: Color, area: Area | None = None) -> None:
        """Replace the pixels, without blending."""

    def polygon(self, target: ImageT, color: Color, corners: Sequence[Pixel], smooth: bool) -> None:
        """Fill it. A smooth edge may cost more."""

    def circle(
        self, target: ImageT, color: Color, center: tuple[float, float], radius: int, width: int
    ) -> None: ...

    def tile(self, target: ImageT, image: ImageT, blend: Blend | None = None) -> None:
        """Repeat an image over the whole target. A blend leaves the target's alpha as it is."""

    def blend(self, target: ImageT, color: Color, blend: Blend) -> None:
        """Darken or lighten the whole target by a colour, leaving its alpha as it is."""

    def shift(self, target: ImageT, across: int, down: int) -> None:
        """Move its pixels. The strip that they leave keeps what it had."""

    def get_clip(self, target: ImageT) -> Area: ...

    def set_clip(self, target: ImageT, area: Area) -> None: ...


class SvgRenderer(Protocol):
    def render(self, svg: str, size: Size) -> Image:
        """The picture, as large as fits in `size`."""

    def check(self, svg: str) -> None:
        """Raise `ValueError` if it cannot be rendered."""

    def prune(self) -> None:
        """Trim whatever is kept between runs."""
