"""Every command and every event, as unions that can be decoded."""

from functools import reduce
from operator import or_
from typing import Any

import koax.core.game  # noqa: F401 - importing the game defines every message
from koax.core.messages import Command, Event, subtypes

COMMANDS = tuple(subtypes(Command))
EVENTS = tuple(subtypes(Event))
AnyCommand: Any = reduce(or_, COMMANDS)
AnyEvent: Any = reduce(or_, EVENTS)
