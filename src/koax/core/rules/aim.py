"""`Aim`: which cells an enemy's card strikes in a Skirmish."""

from typing import Literal

from koax.core.fields import Data, EnemyId, HazardId

Shape = Literal[
    "cell",  # one cell within the card's reach, and the rings of its `area`
    "cross",  # such a cell, and its four neighbours
    "sweep",  # the three cells across the attacker's front
    "ring",  # the attacker's eight neighbours
    "line",  # along a row or a column, through everyone
    "shot",  # the same, up to the first fighter
    "charge",  # a shot that the attacker runs along, into whatever is there
    "sight",  # one hero, wherever that hero is in reach and in sight
    "self",  # no cell: the card only has its effects
]


class Aim(Data, frozen=True, kw_only=True):
    """An enemy with such a card moves before it declares, and its cells move if it is pushed."""

    shape: Shape = "cell"
    holds: bool = False
    """The hero cannot walk for as long as the blow is to come, and covers that hero."""
    breaks_guard: bool = False
    leaves: HazardId | None = None
    """On those of its cells that are plain floor."""
    raises: EnemyId | None = None
    """This enemy joins the next wave."""

    def __post_init__(self) -> None:
        if self.shape == "self" and (self.holds or self.breaks_guard or self.leaves):
            raise ValueError('"self" strikes no cell: leave out `holds`, `breaks_guard`, `leaves`')
