"""The tutorial for the first Duel."""

from koax.client.screens.duel import layout
from koax.client.ui.toolkit import Icon, Rect, Step, Text
from koax.client.views.stacks import stacks_step
from koax.core.journey.content import Content
from koax.text.duel import describe_guard
from koax.text.grammar import paragraph
from koax.text.translation import _

LESSON = "duel"
BESIDE = 340
"""A bubble this wide fits beside the middle of the stage, and so spares the hand."""


def duel_lesson(content: Content, choosing: bool) -> list[Step]:
    deck, matchups, hand = map(_all_of, (layout.ENEMY_DECK, layout.MATCHUPS, layout.HAND[:-1]))
    read_deck = _(
        "The enemy's deck is always in view. Each turn it picks one of these, unseen, "
        "and only the winning card strikes."
    )
    choose = _(
        "Point at a hero to see their cards. The tabs over a card are its chances against "
        "each of the enemy's. Then choose who fights."
    )
    odds: Text = [
        _("Under each enemy card: your chance to win against it."),
        "\n",
        Icon("attack"),
        " " + _("is what you would deal."),
        "\n",
        Icon("health"),
        " " + _("is what you would lose."),
    ]
    play = _(
        "Play a card. A green arrow over it is an advantage: it beats that element, "
        "whatever the rolls. Otherwise the higher roll wins."
    )
    guard = paragraph(
        [
            _("A played card sits out its cooldown. Guard is always ready: try it."),
            describe_guard(content),
        ]
    )
    auras = _(
        "Elements leave an aura, and the right hit on it sets off a reaction. "
        "Open the chart to see them."
    )
    return [
        Step(read_deck, deck),
        *([Step(choose, layout.CHOOSER, until="chose", width=BESIDE)] if choosing else []),
        Step(odds, matchups),
        Step(play, Rect(hand.x, hand.y - 26, hand.w, hand.h + 26), until="played"),
        Step(guard, "guard", until="guarded"),
        stacks_step(layout.HERO_BADGES),
        Step(auras, "chart", until="charted"),
    ]


def _all_of(rects: list[Rect]) -> Rect:
    return rects[0].unionall(rects[1:])
