"""`MapPlan`: which kinds of stop stand in each row of a map. It is part of the tuning."""

from typing import Annotated, Literal

from msgspec import Meta

from koax.core.fields import Data

CalmStop = Literal["event", "shop", "rest", "charon"]
FightStop = Literal[
    "fight", "duel", "skirmish", "hunt", "elite", "elite_duel", "elite_skirmish", "elite_hunt"
]
"""`fight` and `elite` are of whatever kind of fight is drawn."""
PlannedStop = Literal[CalmStop, FightStop]

NARROWEST, WIDEST = 3, 4
FEWEST_FIGHTS, MOST_FIGHTS = 3, 5

Row = Annotated[tuple[PlannedStop, ...], Meta(min_length=NARROWEST, max_length=WIDEST)]
"""Its stops stand in any order, and a narrow row leaves out the fourth."""


def is_fight(stop: PlannedStop) -> bool:
    return stop not in ("event", "shop", "rest", "charon")


class MapPlan(Data, frozen=True, kw_only=True):
    rows: Annotated[tuple[Row, ...], Meta(max_length=12)]
    """From the bottom up, between the first Charon point and the one before the boss."""

    def __post_init__(self) -> None:
        certain = sum(all(map(is_fight, row)) for row in self.rows)
        possible = sum(any(map(is_fight, row)) for row in self.rows)
        if certain < FEWEST_FIGHTS or possible > MOST_FIGHTS:
            raise ValueError(
                f"every path must hold {FEWEST_FIGHTS} to {MOST_FIGHTS} fights, "
                f"but these rows allow {certain} to {possible}"
            )


MapPlans = Annotated[tuple[MapPlan, ...], Meta(max_length=16)]
