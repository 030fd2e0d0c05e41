"""The tutorial for the first Duel."""

from koax.client.screens.duel import layout
from koax.client.ui.toolkit import Rect, Step
from koax.core.duel.duel import Duel
from koax.text.duel import describe_guard
from koax.text.grammar import paragraph
from koax.text.translation import _

LESSON = "duel"
BESIDE = 340
"""A bubble this wide fits beside the middle of the stage, and so spares the hand."""


def duel_lesson(duel: Duel) -> list[Step]:
    """One idea a turn, so that the Duel goes on between them."""
    deck, hand = _all_of(layout.ENEMY_DECK), _all_of(layout.HAND)
    choose = _(
        "One hero fights. Point at each: a green arrow over a card shows the enemy's cards "
        "that it beats. Then choose."
    )
    tell = _(
        "Each turn you both pick a card, and only the winner strikes. The enemy gives itself "
        "away: its pick is one of the lit cards."
    )
    play = _(
        "The word over a card says how it would fare. Some elements always beat others, and "
        "otherwise the higher roll wins. Play one."
    )
    guard = paragraph(
        [
            _("A played card sits out a turn or more. If no card looks good, Guard."),
            describe_guard(duel.content),
        ]
    )
    friend = _(
        "When a roll is in doubt, press a friend first: your card rolls twice, "
        "and they leave their element on the enemy."
    )
    auras = _(
        "Any card leaves its element as an aura, even one that loses. The right hit on an aura "
        "sets off a reaction: open the chart to see them."
    )
    stacks = _(
        "Some statuses stack: the gold number counts them. Your class builds one of its own, "
        "and cards and skills grow with it or spend it."
    )
    has_friends = duel.tuning.duel.friend_calls and len(duel.party.living) > 1
    return [
        *([] if duel.champion else [Step(choose, layout.CHOOSER, until="chose", width=BESIDE)]),
        Step(tell, deck.union(layout.TELL_AND_FORECAST), width=deck.w),
        Step(play, hand.union(layout.reading(hand)), until="played"),
        Step(guard, "guard", until="guarded"),
        *([Step(friend, layout.FRIENDS_FOOT, until="helped", width=BESIDE)] if has_friends else []),
        Step(stacks, layout.HERO_BADGES),
        Step(auras, "chart", until="charted"),
    ]


def _all_of(rects: list[Rect]) -> Rect:
    return rects[0].unionall(rects[1:])
