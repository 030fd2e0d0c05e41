"""A whole game as bytes, and back."""

import re
from itertools import accumulate
from typing import Any, TypeVar

from msgspec import DecodeError, Raw, Struct, convert, json
from msgspec.structs import replace

from koax.content import ModSources, load_content
from koax.content.problems import printable
from koax.content.references import POWERS, Missing, current_id, update_ids
from koax.content.syntax import MAX_NESTING
from koax.core.catalogue import Content
from koax.core.game import STATE_ENCODER, Game, State, checksum_of
from koax.core.journey.journey import AnyPhase, Journey
from koax.core.journey.shop import Shop
from koax.core.journey.spoils import Find
from koax.core.rules.powers import Creature
from koax.core.rules.sheet import Sheet
from koax.core.sanity import first_flaw, fit_to_tuning, rehearse
from koax.core.setup import Setup
from koax.core.vocabulary import AnyEvent
from koax.text.translation import _

T = TypeVar("T")

FORMAT = 1
MAX_BYTES = 20_000_000
MISSING_NAMED = 8
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_DEPTH_CHANGE = dict(zip(b"[]{}", (1, -1, 1, -1), strict=True))


class SaveError(ValueError):
    """Bytes that cannot be loaded as a game. The message says why, in the player's language."""


class Envelope(Struct):
    """What every format, past or future, has."""

    format: int


class Snapshot(Envelope):
    mods: tuple[str, ...]
    setup: Setup
    checksum: str
    state: Raw
    events: list[AnyEvent]


def dumps(game: Game) -> bytes:
    state = STATE_ENCODER.encode(game.state)
    return json.encode(
        Snapshot(FORMAT, game.content.mods, game.setup, checksum_of(state), Raw(state), game.events)
    )


def loads(data: bytes, *, mods: ModSources = ()) -> Game:
    """A game that plays on exactly as the original would. Raises `SaveError`."""
    if not isinstance(data, bytes | bytearray):
        raise TypeError(f"data must be the bytes that dumps gave, not {type(data).__name__}")
    return restore(data, load_content(mods))


def restore(data: bytes, content: Content) -> Game:
    """As `loads`, for content that is already built."""
    check_envelope(data, FORMAT)
    snapshot = decode(data, Snapshot)
    if lacking := [printable(mod) for mod in snapshot.mods if mod not in content.mods]:
        message = _("This game needs mods that are not switched on: {mods}.")
        raise SaveError(message.format(mods=", ".join(lacking)))
    state = _Rebinder(content).state(decode(snapshot.state, object))
    game = Game(content, snapshot.setup, state.bind(content), snapshot.events)
    if flaw := first_flaw(game):
        raise SaveError(_("This game cannot be played on: {cause}.").format(cause=flaw))
    fit_to_tuning(game)
    # If the rules did not write this state, anything may be wrong with it.
    if checksum_of(bytes(snapshot.state)) != snapshot.checksum and (flaw := rehearse(game)):
        raise _damaged(flaw)
    return game


def check_envelope(data: bytes, newest_format: int) -> None:
    """Refuse JSON that is too large, too deep or of a format that this Koax does not know."""
    if len(data) > MAX_BYTES:
        raise SaveError(_("It is larger than {limit} MB.").format(limit=MAX_BYTES // 1_000_000))
    if _nesting(data) > MAX_NESTING:
        raise SaveError(_("Its brackets nest more than {limit} deep.").format(limit=MAX_NESTING))
    version = decode(data, Envelope).format
    if version > newest_format:
        message = _("It is in format {theirs}, from a newer Koax. This one reads format {ours}.")
        raise SaveError(message.format(theirs=version, ours=newest_format))
    if version < 1:
        raise _damaged(f"there is no format {version}")


def decode(data: bytes | Raw, shape: type[T]) -> T:
    try:
        return json.decode(data, type=shape)
    except (DecodeError, UnicodeDecodeError) as error:
        raise _damaged(error) from error


class _Rebinder:
    """Turns JSON values into state for some content, following the ids that it has replaced."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.missing: list[Missing] = []

    def state(self, values: object) -> State:
        values, self.missing = update_ids(self.content, values, State)
        try:
            state: State = convert(values, State, dec_hook=self._sheet)
        except DecodeError as error:
            self._insist_on_all()
            raise _damaged(error) from error
        if isinstance(state, Journey):
            state.agenda = tuple(map(self._phase, state.agenda))
        self._insist_on_all()
        return state

    def _sheet(self, _type: type, value: Any) -> Sheet:
        ids = tuple(self._id(POWERS, each) for each in convert(value, tuple[str, ...]))
        powers = [self.content.powers.get(each) for each in ids]
        if not (powers and all(powers) and isinstance(powers[0], Creature)):
            raise ValueError("a sheet must begin with a creature")
        return self.content.sheet(ids)

    def _phase(self, phase: AnyPhase) -> AnyPhase:
        """These name the kind of their item in another field, so its type can bear no mark."""
        if isinstance(phase, Find):
            return replace(phase, item=self._id(phase.kind, phase.item))
        if isinstance(phase, Shop):
            wares = (replace(ware, item=self._id(ware.kind, ware.item)) for ware in phase.wares)
            return replace(phase, wares=tuple(wares))
        return phase

    def _id(self, kind: str, old: str) -> str:
        current = current_id(self.content, kind, old)
        if current is None and all(each.id != old for each in self.missing):
            self.missing.append(Missing(kind, old))
        return current or old

    def _insist_on_all(self) -> None:
        if self.missing:
            named = (f"{each.id[:60]!r} ({each.kind})" for each in self.missing[:MISSING_NAMED])
            message = _("This game needs content that is not there: {ids}.")
            raise SaveError(message.format(ids=", ".join(named)))


def _nesting(data: bytes) -> int:
    """Measured without parsing, since parsers recurse."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = re.sub(rb'"[^"]*"', b"", unescaped).translate(None, _NOT_BRACKETS)
    return max(accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)), default=0)


def _damaged(cause: object) -> SaveError:
    return SaveError(_("The data is damaged: {cause}.").format(cause=printable(str(cause)[:200])))
