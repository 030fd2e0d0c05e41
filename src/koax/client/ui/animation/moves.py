"""How a puppet moves, as key poses. A figure faces right, and angles are degrees clockwise."""

from itertools import pairwise
from typing import Literal, NamedTuple

from koax.client.ui.animation.tween import ease_in_out

MoveName = Literal["idle", "walk", "attack", "hurt", "guard", "cheer", "death"]

Pose = dict[str, float]
"""The angle of each part; `x` and `y` in hundredths of its height; `flash` and `fade`, 0 to 1."""


class Move(NamedTuple):
    seconds: float
    poses: list[tuple[float, Pose]]
    """By progress, from 0 to 1."""
    loops: bool = False

    def pose(self, elapsed: float) -> Pose:
        progress = elapsed / self.seconds % 1 if self.loops else min(1, elapsed / self.seconds)
        (start, before), (end, after) = next(
            pair for pair in pairwise(self.poses) if progress <= pair[1][0]
        )
        share = ease_in_out((progress - start) / (end - start))
        return {
            name: before.get(name, 0) * (1 - share) + after.get(name, 0) * share
            for name in before | after
        }


def _pose(**values: float) -> Pose:
    return values


_BREATH_OUT = _pose(head=-1.5, head_2=2, head_3=-2, arm=2, arm_back=-2, tail=-3, wing=-4)
_BREATH_IN = _pose(y=1.1, head=2, head_2=-2, head_3=3, jaw=3, arm=-2, arm_back=3, tail=4, wing=5)
_STRIDE = _pose(leg_front=-20, leg_back=20, arm=8, arm_back=-12, tail=6, wing=8, head=2)
_PASSING = _pose(y=-3, head=-2)
_OTHER_STRIDE = _pose(leg_front=20, leg_back=-20, arm=-8, arm_back=12, tail=-6, wing=-8, head=2)
_WIND_UP = _pose(
    x=-6, y=1, head=-10, head_2=-8, head_3=-12, jaw=16, arm=-32, weapon=-8, wing=20, tail=12
)
_BLOW = _pose(
    x=20,
    head=10,
    head_2=12,
    head_3=8,
    arm=24,
    weapon=16,
    arm_back=-20,
    leg_front=-16,
    leg_back=20,
    wing=-16,
    tail=-12,
)
_STRUCK = _pose(
    x=-9, head=-16, head_2=-12, head_3=-16, jaw=16, arm=-16, arm_back=20, tail=16, wing=16
)
_CROUCH = _pose(x=-3, y=3, head=10, head_2=8, head_3=8, arm=-24, weapon=-8, arm_back=-20, wing=-16)
_LEAP = _pose(y=-12, head=-12, jaw=16, arm=-32, arm_back=24, leg_front=-16, leg_back=16, wing=24)
_SLUMP = _pose(
    x=-10,
    y=9,
    head=28,
    head_2=32,
    head_3=24,
    jaw=20,
    arm=40,
    weapon=24,
    arm_back=24,
    leg_front=-40,
    leg_back=40,
    wing=-28,
    tail=-20,
)

MOVES: dict[MoveName, Move] = {
    "idle": Move(2.6, [(0, _BREATH_OUT), (0.5, _BREATH_IN), (1, _BREATH_OUT)], loops=True),
    "walk": Move(
        0.56,
        [(0, _STRIDE), (0.25, _PASSING), (0.5, _OTHER_STRIDE), (0.75, _PASSING), (1, _STRIDE)],
        loops=True,
    ),
    "attack": Move(0.6, [(0, {}), (0.3, _WIND_UP), (0.45, _BLOW), (0.6, _BLOW), (1, {})]),
    "hurt": Move(
        0.45, [(0, _pose(flash=1)), (0.2, _STRUCK | {"flash": 0.8}), (0.45, _STRUCK), (1, {})]
    ),
    "guard": Move(0.8, [(0, {}), (0.18, _CROUCH), (0.75, _CROUCH), (1, {})]),
    "cheer": Move(0.7, [(0, {}), (0.15, _pose(y=3)), (0.5, _LEAP), (0.85, _pose(y=2)), (1, {})]),
    "death": Move(
        1.1,
        [(0, _pose(flash=1)), (0.18, _STRUCK), (0.6, _SLUMP), (1, _SLUMP | {"y": 14, "fade": 1})],
    ),
}
