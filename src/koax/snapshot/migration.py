"""Converts the JSON of an older format to today's, before it is decoded.

To change what is saved, add a step to `STEPS`. It is given a snapshot, or the setup and summary of
a replay or of a past game's record, and must leave alone whatever it does not recognise: the JSON
has not been checked yet.
"""

from collections.abc import Callable
from typing import Any

EPOCH = "1970-01-01T00:00:00"


def _remove_false_dates(value: Any) -> Any:
    """Format 1 dated a game that had no date to 1970."""
    if isinstance(value, list):
        return [*map(_remove_false_dates, value)]
    if not isinstance(value, dict):
        return value
    return {
        key: None if key in ("started_at", "at") and each == EPOCH else _remove_false_dates(each)
        for key, each in value.items()
    }


STEPS: tuple[Callable[[Any], Any], ...] = (_remove_false_dates,)
"""The first leads from format 1 to format 2, and so on."""
FORMAT = len(STEPS) + 1


def migrate(values: Any, version: int) -> Any:
    for step in STEPS[version - 1 :]:
        values = step(values)
    return values
