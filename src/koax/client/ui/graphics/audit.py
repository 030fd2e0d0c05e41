"""Records one frame's text and controls, so that tests can find faults of layout."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from koax.client.ui.graphics.runs import is_wide
from koax.client.ui.layout import STAGE, Rect, inset

TOLERANCE = 1.5
"""Rounding to pixels may move an edge by this much."""
LONGEST_WORD = 15
"""Anything longer is a path, an address or a player's own invention, and may have to be cut."""


class Box(NamedTuple):
    name: str
    rect: Rect
    layer: int
    fits: bool = True
    lines: tuple[str, ...] = ()
    """The lines into which a text was wrapped."""

    @property
    def broken_words(self) -> list[str]:
        whole = " ".join(self.lines).split()
        words = [word for word in self.name.split() if len(word) <= LONGEST_WORD]
        return [word for word in words if word not in whole and not any(map(is_wide, word))]


@dataclass
class Audit:
    texts: list[Box] = field(default_factory=list)
    controls: list[Box] = field(default_factory=list)

    def faults(self) -> list[str]:
        """Boxes may overlap only if they are on different layers, as a tooltip is."""
        found = [f"{box.name!r} does not fit its box" for box in self.texts if not box.fits]
        found += [f"{word!r} is broken in two" for box in self.texts for word in box.broken_words]
        for boxes in (self.texts, self.controls):
            found += [
                f"{box.name!r} leaves the stage"
                for box in boxes
                if not STAGE.contains(inset(box.rect, TOLERANCE))
            ]
            found += [
                f"{one.name!r} overlaps {other.name!r}"
                for one, other in combinations(boxes, 2)
                if one.layer == other.layer and min(one.rect.clip(other.rect).size) > TOLERANCE
            ]
        return found
