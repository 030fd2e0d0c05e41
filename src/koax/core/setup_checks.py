"""Checks of a setup's ids and figures, with errors that say what would have been accepted."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from koax.core.messages import Reason, Rejected

FEW_ENOUGH_TO_LIST = 10


class SetupError(Rejected):
    """A setup from which no game can start. Its text is for whoever wrote the setup."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(reason)
        self.args = (reason, message)

    def __str__(self) -> str:
        return str(self.args[1])


class UnknownId(SetupError):
    """The setup names something that the content lacks."""


def unknown_name(what: str, name: object, known: Iterable[str]) -> str:
    """A sentence that says that there is no such thing, and offers the nearest names."""
    names = list(known)
    # A card's upgrades are written in one order only, which closeness alone does not suggest.
    reordered = [each for each in names if sorted(each) == sorted(str(name))]
    everything = names if len(names) < FEW_ENOUGH_TO_LIST else []
    near = reordered or get_close_matches(str(name), names) or everything
    return f"there is no {what} {name!r}." + (f" Try {', '.join(near)}." if near else "")


def check_ids(what: str, ids: Iterable[str], known: Collection[str], reason: Reason) -> None:
    for each in ids:
        if each not in known:
            raise UnknownId(reason, unknown_name(what, each, known))


def check_range(
    what: str, value: int, least: int, most: int, reason: Reason = Reason.NO_ROOM
) -> None:
    if not least <= value <= most:
        allowed = least if least == most else f"from {least} to {most}"
        raise SetupError(reason, f"{what} must be {allowed}, not {value}")
