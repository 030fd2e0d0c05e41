"""The first Skirmish, a deed at a time."""

from koax.client.kit import Rect, Step
from koax.text.translation import _


def lesson(board: Rect) -> list[Step]:
    return [
        Step(
            _(
                "The dead are honest: arrows and marked cells show what they will do, and the "
                "portraits above show when. Point at a zombie to read its mind."
            ),
            at=board,
            until="inspected",
        ),
        Step(
            _(
                "Now pick a ringed one. Your hero plans the obvious: get there, and hit it "
                "until it stops. A skull marks whoever is expected to die."
            ),
            at=board,
            until="declared",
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
        Step(_("Content? Then play the round."), at="commit", until="committed"),
    ]
