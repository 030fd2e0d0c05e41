"""The words of the Skirmish's lesson."""

from koax.client.ui.toolkit import Rect, Step
from koax.text.translation import _

LESSON = "skirmish"
WIDE = 700
"""So wide a bubble is low enough to leave the whole board in view."""


def reading_steps(board: Rect, queue: Rect) -> list[Step]:
    threats = _(
        "The dead are honest: each will strike its red cells, whoever stands there by then. "
        "A thick red arrow is a blow that will land on a hero."
    )
    order = _(
        "Nothing happens until you play the round. Then everyone acts in this order, and the "
        "list tells who will hit whom."
    )
    return [Step(threats, board, width=WIDE), Step(order, queue)]


def short_lesson(board: Rect, queue: Rect) -> list[Step]:
    """For a first Skirmish online, where the others cannot wait for the puzzle."""
    answer = _(
        "Step off the red cells, or shove an enemy: its blow moves with it, and may land on "
        "the horde. Pick an enemy to attack it."
    )
    return [*reading_steps(board, queue), Step(answer, "shove")]
