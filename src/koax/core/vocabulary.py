"""Every command and every event, as unions that can be decoded."""

from functools import reduce
from operator import or_
from typing import Any, TypeVar

import koax.core.game  # noqa: F401 - importing the game defines every message
from koax.core.messages import Command, Event

Message = TypeVar("Message", Command, Event)


def _kinds_of(base: type[Message]) -> list[type[Message]]:
    """The subclasses that have none of their own: the rest only share fields."""
    children = base.__subclasses__()
    return [leaf for child in children for leaf in _kinds_of(child)] if children else [base]


COMMANDS = tuple(_kinds_of(Command))
EVENTS = tuple(_kinds_of(Event))
AnyCommand: Any = reduce(or_, COMMANDS)
AnyEvent: Any = reduce(or_, EVENTS)
