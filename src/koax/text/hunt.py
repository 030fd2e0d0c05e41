"""Lines for the log of a Hunt."""

from koax.core.hunt import messages as told
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Event
from koax.text.log import describe_event
from koax.text.names import fighter_name
from koax.text.translation import _


def describe_hunt_event(hunt: Hunt, event: Event) -> str | None:
    """None for an event that is not worth a line."""
    match event:
        case told.Swapped(entering=who, forced=True):
            words = _("{name} has to step in.")
        case told.Swapped(entering=who):
            words = _("{name} swaps in.")
        case told.WindowOpened(beast=who):
            words = _("{name} is wide open!")
        case told.WindowClosed(beast=who):
            words = _("{name} is on guard again.")
        case told.Staggered(beast=who):
            words = _("{name} staggers!")
        case told.Summoned(fighter=who):
            words = _("{name} joins the fight.")
        case told.BeastEnraged(beast=who):
            words = _("{name} is enraged!")
        case _:
            return describe_event(hunt, event)
    return words.format(name=fighter_name(hunt, who))
