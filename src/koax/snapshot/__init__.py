"""Saves a whole game as bytes, and loads it again.

Loading checks the bytes (`envelope`), converts an older format (`migration`), decodes the state for
the current content (`state_reader`), and repairs what that content no longer allows (`repair`).
A fight that no longer fits its encounter (`fight_fit`) begins again.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Raw, Struct, convert, json

from koax.content import ModSources, lacking_mods, load_content
from koax.content.problems import printable
from koax.content.references import Missing
from koax.core.game import STATE_ENCODER, Game, checksum_of
from koax.core.journey.content import Content
from koax.core.message_types import AnyEvent
from koax.core.setup import Setup
from koax.core.validation import find_problem, validate_by_playing
from koax.snapshot.envelope import (
    MAX_BYTES,
    Envelope,
    SaveError,
    check_envelope,
    damaged,
    decode,
    reporting_damage,
)
from koax.snapshot.fight_fit import fight_fits
from koax.snapshot.migration import FORMAT, migrate
from koax.snapshot.mod_use import mods_used
from koax.snapshot.repair import (
    drop_from_journey,
    drop_from_party,
    fit_to_tuning,
    restart_fight,
    update_hero_stats,
)
from koax.snapshot.state_reader import StateReader
from koax.text.grammar import listed
from koax.text.translation import _

__all__ = [
    "MAX_BYTES",
    "Loaded",
    "MissingContent",
    "SaveError",
    "dumps",
    "load_snapshot",
    "loads",
    "restore",
]

MISSING_NAMED = 8


class MissingContent(SaveError):
    """The game uses a mod or an entry that is not there. It can be loaded `without_missing`."""


class Snapshot(Envelope):
    mods: tuple[str, ...]
    setup: Setup
    checksum: str
    state: Any
    events: list[AnyEvent]


class _StateAsWritten(Struct):
    state: Raw


class Loaded(NamedTuple):
    game: Game
    changes: list[str]
    """What loading had to change, translated, for the player to be told."""


def dumps(game: Game) -> bytes:
    state = STATE_ENCODER.encode(game.state)
    mods = mods_used(game.content, state)
    return json.encode(
        Snapshot(FORMAT, mods, game.setup, checksum_of(state), Raw(state), game.events)
    )


def loads(data: bytes, *, mods: ModSources = ()) -> Game:
    """A game that plays on exactly as the original would. Raises `SaveError`."""
    if not isinstance(data, bytes | bytearray):
        raise TypeError(f"data must be the bytes that dumps gave, not {type(data).__name__}")
    return restore(data, load_content(mods))


def restore(data: bytes, content: Content) -> Game:
    """As `loads`, for content that is already built."""
    return load_snapshot(data, content).game


def load_snapshot(data: bytes, content: Content, *, without_missing: bool = False) -> Loaded:
    """As `restore`, and also lists what had to change."""
    version = check_envelope(data, FORMAT)
    with reporting_damage():
        snapshot = convert(migrate(decode(data, object), version), Snapshot)
    reader = StateReader(content, snapshot.state)
    anything_missing = bool(reader.missing or reader.missing_in_fight)
    lacking = [printable(mod) for mod in lacking_mods(content, snapshot.mods)]
    if not without_missing:
        # Format 1 listed every mod that was switched on, whether the game used it or not.
        _require_mods(lacking if version > 1 or anything_missing else [])
        _require_ids([each for each in reader.missing if each.kind != "skills"])
    game = Game(content, snapshot.setup, reader.state, snapshot.events)
    if problem := find_problem(game, in_fight=not reader.missing_in_fight):
        raise _unplayable(problem)
    changes = _fit_to_content(game, reader)
    if lacking:
        changes.insert(0, _("It goes on without these mods: {mods}.").format(mods=listed(lacking)))
    # If the rules did not write this state, anything may be wrong with it.
    is_intact = checksum_of(bytes(decode(data, _StateAsWritten).state)) == snapshot.checksum
    if not is_intact and (problem := validate_by_playing(game)):
        raise damaged(problem)
    return Loaded(game, changes)


def _fit_to_content(game: Game, reader: StateReader) -> list[str]:
    """Bind the state to its content, and return what the player must be told."""
    changes, journey, battle = [], game.journey, game.battle
    must_restart = battle is not None and (
        bool(reader.missing_in_fight) or not fight_fits(game.content, battle)
    )
    if must_restart and battle and not journey:
        if battle.won is not None or battle.setup.encounter not in game.content.encounters:
            _require_ids(reader.missing_in_fight)
            raise _unplayable("its encounter has changed")
    elif must_restart and journey:
        journey.battle = None
    game.state.bind(game.content)
    if reader.missing or reader.missing_in_fight:
        game.events = []
        if refunded := drop_from_party(game):
            message = _("Skills that no longer exist gave their points back to {heroes}.")
            changes.append(message.format(heroes=listed(refunded)))
        if journey:
            drop_from_journey(journey)
    update_hero_stats(game)
    fit_to_tuning(game, in_fight=not must_restart)
    if must_restart:
        restart_fight(game)
        changes.append(_("The fight has changed since it was saved, so it begins again."))
    return changes


def _unplayable(cause: str) -> SaveError:
    return SaveError(_("This game cannot be played on: {cause}.").format(cause=cause))


def _require_mods(lacking: Sequence[str]) -> None:
    if lacking:
        message = _("This game needs mods that are not switched on: {mods}.")
        raise MissingContent(message.format(mods=", ".join(lacking)))


def _require_ids(missing: Sequence[Missing]) -> None:
    if missing:
        named = (f"{each.id[:60]!r} ({each.kind})" for each in missing[:MISSING_NAMED])
        message = _("This game needs content that is not there: {ids}.")
        raise MissingContent(message.format(ids=", ".join(named)))
