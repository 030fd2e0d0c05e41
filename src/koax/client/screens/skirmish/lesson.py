"""The tutorial for the first Skirmish."""

from koax.client.ui.toolkit import Rect, Step
from koax.text.translation import _

WIDE = 560
"""So wide a bubble is low enough to leave the whole board in view."""


def lesson(board: Rect) -> list[Step]:
    return [
        Step(
            _(
                "The dead are honest: arrows and marked cells show what they will do, and the "
                "portraits above show when. Point at a zombie, or steer to it, to read its mind."
            ),
            at=board,
            until="inspected",
            width=WIDE,
        ),
        Step(
            _(
                "Pick a ringed one, and your hero plans to get there and hit it. A ghost shows "
                "where someone will be by then, and a skull who should die."
            ),
            at=board,
            until="declared",
            width=WIDE,
        ),
        Step(
            _("Nothing has happened yet, so take that back, for free."),
            at="undo",
            until="cancelled",
        ),
        Step(
            _("Cards cost mana and hit harder. Pick a card, and then a ringed zombie."),
            at="card:0",
            until="cast",
        ),
        Step(
            _("Let the party fill its unused actions. You can still change any of them."),
            at="suggest",
            until="suggested",
        ),
        Step(_("All set? Then play the round."), at="commit", until="committed"),
    ]
