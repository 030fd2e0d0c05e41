"""Lays out a Skirmish's ground from its encounter and the seed, with its side goal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from koax.core.dice import Dice
from koax.core.skirmish.board import (
    CRATE,
    FLOOR,
    HERO_START,
    LEAST_FLOOR,
    STEPS,
    WALKABLE,
    cell_at,
    cell_distance_squared,
    connected,
    signs_by_cell,
)
from koax.core.skirmish.goals import GoalState
from koax.core.skirmish.ground import HazardCell

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

GOAL_SPOTS = 6
"""A lantern or a crate goes on one of so many cells: the nearest to the heroes, or the furthest."""


def lay_out(skirmish: Skirmish) -> None:
    encounter, dice = skirmish.encounter, skirmish.setup.dice("ground")
    if not encounter.varies_by_seed:
        return
    rows = encounter.ground[::-1] if encounter.flips and dice.chance(50) else encounter.ground
    hazards = {each.sign: each.hazard for each in encounter.features if each.hazard}
    passable = [sign for sign, each in hazards.items() if skirmish.hazard_kinds[each].is_walkable]
    draft = _Draft(rows, WALKABLE + "".join(passable), dice)
    if encounter.goals:
        skirmish.goal = GoalState(dice.pick(encounter.goals))
        if (task := skirmish.goal_kind.task) in ("lantern", "crate"):
            cell = draft.place_for(task)
            skirmish.goal = None if cell is None else GoalState(skirmish.goal.id, cell)
    for feature in encounter.features:
        for _ in range(feature.scatter):
            draft.put(feature.sign, draft.plain_cells())
    signs = draft.signs
    plain = {cell: FLOOR if sign in hazards else sign for cell, sign in signs.items()}
    skirmish.ground = tuple(
        "".join([plain[cell_at(x, y)] for x in range(len(row))]) for y, row in enumerate(rows)
    )
    cells = [HazardCell(cell, hazards[sign]) for cell, sign in signs.items() if sign in hazards]
    skirmish.lay_hazards(tuple(cells))


class _Draft:
    """A ground to which things are added, so long as all of its floor can still be walked to."""

    def __init__(self, rows: Sequence[str], walkable: str, dice: Dice) -> None:
        self.signs, self._walkable, self._dice = signs_by_cell(rows), walkable, dice
        self._floor = {cell for cell, sign in self.signs.items() if sign in walkable}
        self._beside_goal: set[int] = set()

    def plain_cells(self) -> list[int]:
        plain = self._floor - self._beside_goal
        return [cell for cell, sign in self.signs.items() if sign == FLOOR and cell in plain]

    def put(self, sign: str, cells: list[int]) -> int | None:
        """Put a sign on one of these cells, drawn at random, and tell which."""
        while cells:
            cell = cells.pop(self._dice.roll(len(cells)) - 1)
            if sign not in self._walkable:
                left = self._floor - {cell}
                if len(left) < LEAST_FLOOR or connected(min(left), left) != left:
                    continue
                self._floor = left
            self.signs[cell] = sign
            return cell
        return None

    def place_for(self, task: str) -> int | None:
        """Set a cell aside for a goal's lantern or crate. None if there is no room."""
        starts = [cell for cell, sign in self.signs.items() if sign == HERO_START]

        def distance(cell: int) -> int:
            return min([cell_distance_squared(cell, start) for start in starts])

        cells = sorted(self.plain_cells(), key=distance, reverse=task == "crate")
        if task == "lantern":
            # Out in the open, where the horde can get at it.
            cells = [each for each in cells if all(each + step in self._floor for step in STEPS)]
        cell = self.put(CRATE, cells[:GOAL_SPOTS])
        if cell is not None:
            self._beside_goal = {cell + step for step in STEPS}
            self.signs[cell] = CRATE if task == "crate" else FLOOR
        return cell
