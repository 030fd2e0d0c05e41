"""The four ranks, and the experience at which each rank skill is earned."""

from enum import StrEnum, auto


class Rank(StrEnum):
    BLUE = auto()
    YELLOW = auto()
    ORANGE = auto()
    RED = auto()

    @property
    def steps_above_blue(self) -> int:
        return _ORDER.index(self)


_ORDER = tuple(Rank)

RANK_STEPS = (
    (7, Rank.YELLOW),
    (19, Rank.ORANGE),
    (43, Rank.RED),
    (50, Rank.YELLOW),
    (61, Rank.ORANGE),
    (86, Rank.RED),
    (129, Rank.RED),
)
"""At this much experience, a hero earns one skill of this colour, if any is left."""

RANK_THRESHOLDS = RANK_STEPS[:3]
"""Only the first lap changes a hero's rank."""


def rank_at(xp: int) -> Rank:
    rank = Rank.BLUE
    for threshold, reached in RANK_THRESHOLDS:
        if xp < threshold:
            break
        rank = reached
    return rank
