"""The base classes of commands and events, and the exception that refuses a command."""

from enum import StrEnum, auto
from operator import index
from typing import TypeVar

from msgspec import Struct, ValidationError, convert, to_builtins
from msgspec.structs import astuple, fields


class Command(Struct, frozen=True, kw_only=True, tag=True, gc=False, forbid_unknown_fields=True):
    """Something that a player asks for, named by a verb."""

    seat: int = 0


class Event(Struct, frozen=True, tag=True, gc=False):
    """Something that happened, with ids and the resulting values."""


T = TypeVar("T")
Message = TypeVar("Message", Command, Event)


def subtypes(base: type[Message]) -> list[type[Message]]:
    """Those imported so far that have no subclass of their own: the rest only share fields."""
    children = base.__subclasses__()
    return [leaf for child in children for leaf in subtypes(child)] if children else [base]


class Reason(StrEnum):
    """Why a command was refused. The words for each are in `koax.text`."""

    WRONG_PHASE = auto()
    WRONG_SEAT = auto()
    GAME_OVER = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    NO_SUCH_CARD = auto()
    NO_SUCH_TARGET = auto()
    CARD_NOT_READY = auto()
    OUT_OF_REACH = auto()
    STUNNED = auto()

    NO_ACTIONS_LEFT = auto()
    TOO_LITTLE_MANA = auto()
    NOT_IN_HAND = auto()
    NO_SUCH_CRATE = auto()
    NO_SUCH_ACTION = auto()
    ALREADY_GUARDING = auto()
    ALREADY_SHOVED = auto()
    HELD = auto()
    ALREADY_COMMITTED = auto()

    NO_SUCH_HERO = auto()
    NO_SUCH_CLASS = auto()
    NO_SUCH_ITEM = auto()
    NO_SUCH_ENCOUNTER = auto()
    NO_SUCH_OATH = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    PARTY_SIZE = auto()
    PARTY_ENDED = auto()
    HERO_DEAD = auto()
    NO_ROOM = auto()
    NOT_WOUNDED = auto()
    NOBODY_HURT = auto()
    NO_LEVEL_WAITING = auto()
    SKILL_NOT_OFFERED = auto()

    NO_PATH = auto()
    NOT_OFFERED = auto()
    TOO_FEW_COINS = auto()
    FULLY_UPGRADED = auto()
    REQUIREMENT_NOT_MET = auto()


class Rejected(Exception):
    """A command that cannot be done. Nothing has changed."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason


def with_checked_types(value: object, kind: type[T]) -> T:
    """A copy in which NumPy's integers are plain ones. Raises `TypeError` or `ValidationError`."""
    return convert(to_builtins(value, enc_hook=index), kind)


_has_only_int_fields: dict[type, bool] = {}
"""By class of command, filled in as each is first seen."""


def well_formed(command: Command) -> Command:
    """The command with its fields' types checked, or `Rejected`.

    Structs check no types when they are made, and one stray float would spoil a whole save.
    """
    kind = type(command)
    only_ints = _has_only_int_fields.get(kind)
    # Every command comes through here, and most are a few integers that need no converting.
    if only_ints:
        for value in astuple(command):
            if type(value) is not int:
                break
        else:
            return command
    elif only_ints is None:
        if not isinstance(command, Command):
            raise Rejected(Reason.NO_SUCH_ACTION)
        _has_only_int_fields[kind] = all(field.type is int for field in fields(command))
    try:
        try:
            return convert(to_builtins(command), kind)
        except TypeError:  # Passing the hook for NumPy costs time, so it is the second try.
            return with_checked_types(command, kind)
    except (TypeError, ValidationError) as error:
        raise Rejected(Reason.NO_SUCH_ACTION) from error
