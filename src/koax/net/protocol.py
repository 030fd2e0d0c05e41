"""The messages of the network protocol. Each is one JSON object, with no unknown fields."""

from __future__ import annotations

from enum import StrEnum, auto
from functools import lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING, Annotated

from msgspec import DecodeError, Meta, Raw, Struct, field, json

from koax.content import Mod, sources_of
from koax.core.game import RULES_VERSION
from koax.core.journey.content import Content
from koax.core.message_types import AnyCommand
from koax.core.messages import Command, Rejected
from koax.net.limits import HEROES_A_SEAT

PROTOCOL_VERSION = 2
LONGEST_NAME = 16

if TYPE_CHECKING:
    WireCommand = Command
else:
    WireCommand = AnyCommand

Word = Annotated[str, Meta(max_length=100)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Count = Annotated[int, Meta(ge=0, le=2**31)]


class NetReason(StrEnum):
    """Why a message was refused, beside the rules' own reasons. See `koax.text.online`."""

    BAD_MESSAGE = auto()
    TOO_LARGE = auto()
    TOO_FAST = auto()
    OUT_OF_PLACE = auto()
    OTHER_VERSION = auto()
    OTHER_CONTENT = auto()
    SERVER_FULL = auto()
    TOO_MANY_CONNECTIONS = auto()
    TOO_MANY_ROOMS = auto()
    TOO_MANY_TRIES = auto()
    NO_SUCH_ROOM = auto()
    BAD_TOKEN = auto()
    ROOM_FULL = auto()
    ALREADY_STARTED = auto()
    PLAYER_NAME_TAKEN = auto()
    SEAT_TAKEN_OVER = auto()
    DISMISSED = auto()
    SEAT_GIVEN_UP = auto()
    ROOM_CLOSED = auto()
    ROOM_NEEDS_MODS = auto()
    ROOM_UNREADABLE = auto()
    ONLY_WATCHING = auto()
    HOST_ONLY = auto()
    NOT_ALL_READY = auto()
    SERVER_ONLY = auto()
    REPEATED = auto()
    STALE = auto()
    TOO_FAR_AHEAD = auto()
    OTHERS_NOT_DONE = auto()


class Message(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    """All that two machines must share to get the same events from the same commands."""

    protocol: int
    rules: int
    content: Word


@lru_cache(maxsize=8)
def build_of(content: Content) -> Build:
    mods = [(mod.name, _with_plain_lines(mod).digest()) for mod in sources_of(content)]
    digest = blake2b(json.encode(mods), digest_size=16).hexdigest()
    return Build(PROTOCOL_VERSION, RULES_VERSION, digest)


def _with_plain_lines(mod: Mod) -> Mod:
    """Ignore line endings, which may differ in a copy made on Windows."""
    return Mod(mod.name, {path: data.replace(b"\r\n", b"\n") for path, data in mod.files.items()})


# From a client. Its first message is one of the first three.


class Open(Message, frozen=True):
    build: Build
    name: Name


class Join(Message, frozen=True):
    build: Build
    name: Name
    room: Word
    watch: bool = False


class Return(Message, frozen=True):
    build: Build
    room: Word
    token: Word


class Bring(Message, frozen=True):
    heroes: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=HEROES_A_SEAT)]


class Ready(Message, frozen=True):
    ready: bool


class Plan(Message, frozen=True):
    """What the host proposes: a journey, or one fight. With no seed, the server draws one."""

    fight: Word | None = None
    seed: Word = ""
    difficulty: Word | None = None
    """Of a journey. None for the standard one."""
    locked: tuple[Word, ...] = ()
    """The unlocks that the host has yet to earn."""


class Dismiss(Message, frozen=True):
    seat: Count


class Start(Message, frozen=True):
    pass


class Quit(Message, frozen=True):
    """Give up a seat in the lobby, which `SEAT_GIVEN_UP` confirms. In a game, it is kept."""


class Act(Message, frozen=True):
    """A command. `serial` only rises. `decision` and `tick` say what the player was shown."""

    serial: Count
    decision: Word = field(name="moment")
    tick: Count
    command: WireCommand


class AskPause(Message, frozen=True):
    asking: bool


class Agree(Message, frozen=True):
    """This seat need not be waited for: it has finished at Charon, or is ready for a Hunt."""

    decision: Word = field(name="moment")


class Here(Message, frozen=True):
    """The player is not idle."""


class Resync(Message, frozen=True):
    pass


class Ping(Message, frozen=True):
    """The server sends it back at once, to measure the round trip."""

    sent: float


# From the server


class Welcome(Message, frozen=True):
    """Sent to one client alone, since it holds the token. A watcher has no seat."""

    room: str
    seat: int | None
    token: str | None
    serial: int
    changed: bool = False
    """Whether the game was fitted to new rules or content since this seat was last here."""


class Player(Struct, frozen=True):
    name: str
    heroes: tuple[str, ...]
    ready: bool
    connected: bool
    stood_in_for: bool
    asks_pause: bool
    awaited: bool


class Roster(Message, frozen=True):
    plan: Plan
    started: bool
    players: tuple[Player, ...]
    watchers: tuple[str, ...]
    kept_for: Annotated[float, Meta(ge=0, le=2**31)]
    """Seconds for which the room is kept after its last player leaves."""


class Snapshot(Message, frozen=True):
    game: Raw
    serials: tuple[int, ...]


class Advance(Message, frozen=True):
    """Confirmed commands, the checksum after them, and each seat's last serial among them."""

    commands: tuple[WireCommand, ...]
    checksum: str
    serials: tuple[int, ...]


class Refused(Message, frozen=True):
    reason: str
    serial: int | None = None
    """The serial of the `Act` that it answers."""
    final: bool = False
    """Whether the connection ends, and should not be tried again."""
    mods: tuple[str, ...] = ()
    """With `ROOM_NEEDS_MODS`, those that are off."""


Greeting = Open | Join | Return
InLobby = Bring | Ready | Plan | Dismiss | Start
InGame = Act | AskPause | Agree | Here
Request = Greeting | InLobby | InGame | Quit | Resync | Ping
Reply = Welcome | Roster | Snapshot | Advance | Refused | Ping

encode = json.Encoder().encode
_REQUESTS: json.Decoder[Request] = json.Decoder(Request)
_REPLIES: json.Decoder[Reply] = json.Decoder(Reply)
_UNREADABLE = (DecodeError, UnicodeDecodeError, RecursionError)


def read_request(data: bytes | str) -> Request:
    try:
        return _REQUESTS.decode(data)
    except _UNREADABLE as error:
        raise Rejected(NetReason.BAD_MESSAGE) from error


def read_reply(data: bytes | str) -> Reply:
    try:
        return _REPLIES.decode(data)
    except _UNREADABLE as error:
        raise Rejected(NetReason.BAD_MESSAGE) from error
