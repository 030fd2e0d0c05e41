"""The small buttons over an enemy under the mouse, each of which plays a card or a shove at it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.cell_actions import CellActions
from koax.client.screens.skirmish.hero_panels import draw_action, picture_of
from koax.client.screens.skirmish.layout import FIELD, QUICK_PICK
from koax.client.ui.toolkit import Hotspot, Rect, row
from koax.core.skirmish.actions import Ability, Cast

GAP = 2
SMALLEST_CELL = 64
"""On a smaller cell they would cover its middle, where a press attacks with a weapon."""


@dataclass(eq=False, kw_only=True)
class QuickPick(Hotspot):
    cell: int
    ability: Ability

    floats: ClassVar[bool] = True


def quick_picks(
    board: BoardView, cell_actions: CellActions, cell: int, press: Callable[[int, Ability], object]
) -> Iterator[QuickPick]:
    """They save the way to the tray and back. Keys and the pad have buttons for the same."""
    abilities = cell_actions.abilities_against(cell) if board.side >= SMALLEST_CELL else []
    square, width = board.square(cell), len(abilities) * (QUICK_PICK + GAP) - GAP
    strip = Rect(square.centerx - width / 2, square.y - 3, width, QUICK_PICK).clamp(FIELD)
    for ability, rect in zip(abilities, row(strip, len(abilities), GAP), strict=True):
        name = f"card:{ability.slot}" if isinstance(ability, Cast) else "shove"
        picture = picture_of(cell_actions.skirmish, cell_actions.hero, ability)
        yield QuickPick(
            f"quick:{name}",
            rect,
            partial(draw_action, picture),
            partial(press, cell, ability),
            ring=5,
            previews=True,
            cell=cell,
            ability=ability,
        )
