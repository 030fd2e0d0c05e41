"""Picks the line that Charon says when the party reaches him."""

from koax.core.journey.journey import Journey
from koax.text.translation import N_, _

GREETING = N_(
    "New here? The Fates have left a thread for each of you. Go on, pull it. "
    "The first one is free, unlike the boat."
)
GREETING_WITH_NO_LEVEL = N_(
    "No experience, so no levels. Walk on, and I shall remember you as you are. "
    "It saves time when you die."
)
AFTER_A_WIPE = (
    N_("All of you at once. I had to make two trips."),
    N_("Back so soon? I have not even bailed the boat."),
    N_("Do not apologise. It is steady work."),
)
SMALL_TALK = (
    N_("Still breathing? It clears up."),
    N_("The frogs sing all night. I used to like music."),
    N_("An obol a head, the same as in Homer's day. You try living on it."),
    N_("Mind the third plank. Achilles never did."),
    N_("The Fates leave their threads with me. Do not tell me how yours ends."),
    N_("Heracles did not pay either."),
    N_("Sit anywhere. The damp is included."),
    N_("I am told that it is the journey that matters. I only ever see the end."),
)


def remark(journey: Journey) -> str:
    """The line depends only on the node, so it stays when the screen is reopened."""
    at_the_start = len(journey.path) == 1
    if at_the_start and journey.past_histories and not journey.party.saves:
        return _(AFTER_A_WIPE[(journey.wipes - 1) % len(AFTER_A_WIPE)])
    if at_the_start and journey.depth == 0:
        starts_with_a_level = journey.content.tuning.xp_for_level(2) == 0
        return _(GREETING if starts_with_a_level else GREETING_WITH_NO_LEVEL)
    return _(journey.dice("small talk").pick(SMALL_TALK))
