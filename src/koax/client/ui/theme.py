"""The palette and the text styles, after black-figure pottery."""

from typing import Literal, NamedTuple

Color = str
"""As "#rrggbb"."""

BLACK = "#1a1210"
UMBER = "#3a2119"
DARK_RED = "#8a2f1c"
CLAY = "#c8622d"
TERRACOTTA = "#d9773a"
CREAM = "#f3e2bc"
GOLD = "#ffcf70"
MUTED = "#ab9579"
BONE = "#cfd3b4"
GLOW = "#7dffc0"
GOOD = "#9fd468"
BAD = "#ff7a5c"
MANA = "#2b4f8f"

ELEMENT_COLORS = {
    "fire": "#e8542c",
    "water": "#3d8fd1",
    "plant": "#6aa83c",
    "ice": "#a5e3ee",
    "lightning": "#f5cf3d",
    "neutral": "#cdbb9a",
}


def mix(start: Color, end: Color, share: float) -> Color:
    """The colour that lies a share of the way from one to the other."""
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(int(a * (1 - share) + b * share + 0.5) for a, b in channels).hex()


Face = Literal["title", "text", "bold", "italic"]
Align = Literal["left", "center", "right"]
VAlign = Literal["top", "middle", "bottom"]


class Style(NamedTuple):
    face: Face
    size: float
    color: Color = CREAM
    align: Align = "left"
    valign: VAlign = "middle"
    outline: bool = False
    """A black edge, for text that lies on a picture."""

    def but(
        self,
        *,
        size: float | None = None,
        color: Color | None = None,
        align: Align | None = None,
        valign: VAlign | None = None,
        outline: bool | None = None,
    ) -> "Style":
        """This style with a few changes."""
        return Style(
            self.face,
            size or self.size,
            color or self.color,
            align or self.align,
            valign or self.valign,
            self.outline if outline is None else outline,
        )


TITLE = Style("title", 42, align="center", outline=True)
HEADING = Style("title", 25, GOLD, "center")
NAME = Style("title", 19)
BODY = Style("text", 18)
PROSE = Style("text", 18, valign="top")
SMALL = Style("text", 15)
FLAVOR = Style("italic", 16, MUTED, "center")
FIGURE = Style("bold", 20, align="center", outline=True)
