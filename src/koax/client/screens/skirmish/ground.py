"""Draws the board under the fighters: its rim, floor, obstacles, hazards and announced waves."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from koax.client.screens.skirmish.board import RIM, BoardView
from koax.client.ui.toolkit import Canvas, Rect, around, inset, theme
from koax.client.views.hazards import draw_hazard, has_tile
from koax.core.skirmish.board import COLUMN, CRATE, POOL, ROCK, ROW_LENGTH, Cells, column_and_row
from koax.core.skirmish.definitions import Hazard
from koax.core.skirmish.goals import GoalState
from koax.core.skirmish.skirmish import Skirmish

OBSTACLES = {ROCK: "rock", COLUMN: "column", POOL: "pool"}
STAND_IN_SCENERY = "acheron"
"""Lends its tiles to a map that lacks them."""
BANK_ANGLES = {-ROW_LENGTH: 0, 1: 90, ROW_LENGTH: 180, -1: 270}
WORN_SLAB_EVERY = 7


class Ground(NamedTuple):
    """All of the board that can change, apart from the fighters."""

    hazards: tuple[tuple[int, str], ...]
    searched: Cells
    risings: Cells
    goal: GoalState | None

    @classmethod
    def of(cls, skirmish: Skirmish) -> Self:
        risings = frozenset(each.cell for each in skirmish.risings)
        hazards = tuple(sorted(skirmish.hazards.items()))
        return cls(hazards, frozenset(skirmish.searched), risings, skirmish.goal)

    def with_hazard(self, cells: tuple[int, ...], hazard: str | None) -> Self:
        kept = [each for each in self.hazards if each[0] not in cells]
        added = [(cell, hazard) for cell in cells] if hazard else []
        return self._replace(hazards=tuple(sorted(kept + added)))


class GroundPainter:
    def __init__(self, board: BoardView, scenery: str, kinds: Mapping[str, Hazard]) -> None:
        self._board, self._scenery, self._kinds = board, scenery, kinds

    def preload(self, canvas: Canvas) -> None:
        """Whatever may appear in the middle of the fight."""
        cell = next(iter(self._board.tiles))
        for hazard in self._kinds:
            self._draw_hazard(canvas, cell, {cell: hazard})
        for tile in (
            "rising",
            "crate_open",
            "lantern_out",
            "threat",
            "threat_hit",
            "threat_stopped",
        ):
            canvas.art("tiles", tile, self._board.square(cell))

    def draw(self, canvas: Canvas, ground: Ground) -> None:
        board, hazards = self._board, dict(ground.hazards)
        canvas.sprite(("pavement", self._scenery, board), self._frame, lambda: self._pave(canvas))
        for cell in hazards:
            self._draw_hazard(canvas, cell, hazards)
        for cell, tile in board.tiles.items():
            if tile == CRATE:
                crate = "crate_open" if cell in ground.searched else "crate"
                canvas.art("tiles", crate, board.square(cell))
            elif tile in OBSTACLES:
                canvas.art("tiles", self._tile(canvas, OBSTACLES[tile]), board.square(cell))
        for cell in ground.risings:
            canvas.art("tiles", "rising", board.square(cell))
        if ground.goal and ground.goal.cell is not None:
            self._draw_goal(canvas, ground.goal.cell, ground.goal.met)

    @property
    def _frame(self) -> Rect:
        return inset(self._board.rect, -self._board.side * RIM - 8)

    def _pave(self, canvas: Canvas) -> None:
        self._draw_rim(canvas)
        for cell in self._board.tiles:
            x, y = column_and_row(cell)
            plain, worn = f"floor_{(x + y) % 2 + 1}", f"{self._scenery}_floor_{(x + y) % 2 + 3}"
            is_worn = (3 * x + x * y + 2 * y) % WORN_SLAB_EVERY == 1 and has_tile(canvas, worn)
            slab = worn if is_worn else self._tile(canvas, plain)
            # Half a unit of overlap leaves no seam at any size of window.
            canvas.art("tiles", slab, inset(self._board.square(cell), -0.5), flip=y % 2 == 1)

    def _draw_rim(self, canvas: Canvas) -> None:
        inner, width = self._board.rect, self._board.side * RIM
        band, outer = self._tile(canvas, "rim"), inset(inner, -width / 2)
        canvas.box(inset(inner, -width - 2), theme.BLACK, radius=4)

        def repeats(start: float, length: float) -> list[float]:
            return [start + width * (2 * each + 1) for each in range(round(length / width / 2))]

        places = [((x, outer.y), 0) for x in repeats(inner.x, inner.w)]
        places += [((x, outer.bottom), 0) for x in repeats(inner.x, inner.w)]
        places += [((outer.x, y), 270) for y in repeats(inner.y, inner.h)]
        places += [((outer.right, y), 90) for y in repeats(inner.y, inner.h)]
        for centre, angle in places:
            canvas.art("tiles", band, around(centre, 2 * width + 2, width + 1), angle=angle)
        for corner in (outer.topleft, outer.topright, outer.bottomleft, outer.bottomright):
            canvas.art("tiles", self._tile(canvas, "corner"), around(corner, width + 12))

    def _draw_hazard(self, canvas: Canvas, cell: int, hazards: dict[int, str]) -> None:
        """A patch has a bank wherever it ends, if there is a picture of one."""
        hazard, square = self._kinds[hazards[cell]], inset(self._board.square(cell), -0.5)
        draw_hazard(canvas, hazard, square)
        if has_tile(canvas, bank := f"{hazard.art or hazard.id}_bank"):
            for step, angle in BANK_ANGLES.items():
                if hazards.get(cell + step) != hazard.id:
                    canvas.art("tiles", bank, square, angle=angle)

    def _draw_goal(self, canvas: Canvas, cell: int, met: bool | None) -> None:
        square = self._board.square(cell)
        if self._board.tiles[cell] != CRATE:
            canvas.art("tiles", "lantern_out" if met is False else "lantern", square)
        if met is None:
            flag = square.right - square.w * 0.2, square.y + square.w * 0.2
            canvas.icon("goal", flag, square.w * 0.4)

    def _tile(self, canvas: Canvas, kind: str) -> str:
        own = f"{self._scenery}_{kind}"
        return own if has_tile(canvas, own) else f"{STAND_IN_SCENERY}_{kind}"
