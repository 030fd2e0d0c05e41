"""Cutting a figure's SVG into the parts of a puppet."""

import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

from koax.client.ui.layout import Point

# An elite is gilded: bone and bronze turn to gold, and the darker colours to royal purple.
_ELITE = {
    "#cfd3b4": "#f7c548",
    "#9fae8e": "#cf8f26",
    "#c9934a": "#ffe680",
    "#7a5224": "#7d3a78",
    "#3f6b58": "#7d3a78",
    "#24443a": "#421d47",
    "#7dffc0": "#ff6a4a",
    "#d9773a": "#f0b040",
    "#8a2f1c": "#6a2a66",
    "#e8542c": "#b060a8",
    "#c9301c": "#7d3a78",
    "#7c1a12": "#421d47",
    "#3a0c08": "#240e28",
}


class Part(NamedTuple):
    name: str
    svg: str
    """The whole figure's view box, with only this part in it."""
    pivot: Point
    """As shares of the figure's width and height."""


def gild(svg: str) -> str:
    return re.sub(r"#[0-9a-fA-F]{6}\b", lambda hit: _ELITE.get(hit[0].lower(), hit[0]), svg)


@lru_cache(maxsize=96)
def cut(svg: str, elite: bool) -> list[Part]:
    """The parts in paint order. A figure with no well-formed joints is all body."""
    svg = gild(svg) if elite else svg
    root = ElementTree.fromstring(svg)
    groups = [child for child in root if "data-pivot" in child.attrib]
    try:
        left, top, width, height = _numbers(root.attrib["viewBox"])
        pivots = [_numbers(group.attrib["data-pivot"]) for group in groups]
        shares = [((x - left) / width, (y - top) / height) for x, y in pivots]
    except (KeyError, ValueError, ZeroDivisionError):
        shares = []
    if not shares or not all(-1 <= share <= 2 for pivot in shares for share in pivot):
        return [Part("body", svg, (0.5, 0.5))]
    return [
        Part(group.get("id", "body"), _alone(root, group), pivot)
        for group, pivot in zip(groups, shares, strict=True)
    ]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in text.replace(",", " ").split()]


def _alone(root: ElementTree.Element, group: ElementTree.Element) -> str:
    """The other parts become definitions, since this one may reuse their shapes."""
    picture = ElementTree.Element(root.tag, root.attrib)
    namespace, brace, _name = root.tag.rpartition("}")
    hidden = ElementTree.SubElement(picture, f"{namespace}{brace}defs")
    hidden.extend([child for child in root if child is not group])
    picture.append(group)
    return ElementTree.tostring(picture, encoding="unicode")
