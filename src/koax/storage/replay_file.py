"""A replay as data, and as one gzipped JSON file."""

from __future__ import annotations

import gzip
import io
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Meta, Raw, Struct, json
from msgspec.structs import replace

from koax.content import Mod
from koax.core.game import Game
from koax.core.journey.statistics import Statistics
from koax.core.messages import Command
from koax.core.party.history import History
from koax.core.setup import Setup
from koax.core.vocabulary import AnyCommand
from koax.snapshot import MAX_BYTES, SaveError, check_envelope, decode
from koax.storage.errors import StorageError
from koax.storage.home import write_atomically
from koax.text.translation import _

FORMAT = 1
SUFFIX = ".koax"
NO_SNAPSHOT = Raw(b"null")
LONGEST_RUN = 200
"""Ticks between two checksums, at most."""
FAILED = "failed"
"""In an error report, the mark of the command that raised the error and so left no state."""


class Retune(Struct, frozen=True, tag=True):
    """The journey was loaded under other content, which is named by its digest."""

    content: str


if TYPE_CHECKING:
    Action = Command | Retune
else:
    Action = AnyCommand | Retune


class Step(Struct, frozen=True, array_like=True, gc=False):
    action: Action
    times: Annotated[int, Meta(ge=1, le=LONGEST_RUN)]
    mark: str
    """A checksum of the mark before, this step, and the state after it."""


class PackedMod(Struct, frozen=True):
    name: str
    files: dict[str, str]
    """Each character stands for one byte, so that any encoding survives and JSON stays legible."""

    @classmethod
    def of(cls, mod: Mod) -> Self:
        files = mod.without_art().files
        return cls(mod.name, {path: data.decode("latin-1") for path, data in files.items()})

    def unpacked(self) -> Mod:
        return Mod(self.name, {path: text.encode("latin-1") for path, text in self.files.items()})


Pack = tuple[PackedMod, ...]
"""All the content of a game: its own, and then the mods."""


def digest_of(pack: Pack) -> str:
    return blake2b(json.encode(pack), digest_size=16).hexdigest()


class Summary(Struct, frozen=True):
    """How the game stood in the end. It can be shown under any rules."""

    commands: int
    checksum: str
    over: bool
    won: bool
    wipes: int
    ending: str | None
    statistics: Statistics | None
    """None for a single fight."""
    histories: tuple[History, ...]
    """One for each party, oldest first."""

    @classmethod
    def of(cls, game: Game, commands: int) -> Self:
        journey = game.journey
        return cls(
            commands,
            game.checksum(),
            game.over,
            game.won,
            game.wipes,
            journey.ending if journey else None,
            replace(journey.statistics) if journey else None,
            (*(journey.past_histories if journey else ()), game.party.history),
        )


class Origin(Struct, frozen=True):
    """Where a recording begins."""

    rules: int
    content: str
    mark: str
    snapshot: Raw = NO_SNAPSHOT
    """The saved game from which it starts, or null to start from the `Setup`."""

    @property
    def is_snapshot(self) -> bool:
        return self.snapshot != NO_SNAPSHOT


class Replay(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    setup: Setup
    origin: Origin
    summary: Summary
    log: Raw
    """The steps. They stay encoded until they are needed, for other rules have other commands."""
    contents: Annotated[dict[str, Pack], Meta(max_length=256)]

    def steps(self) -> list[Step]:
        with _as_storage_error():
            return decode(self.log, list[Step])

    def with_steps(self, steps: Sequence[Step]) -> Replay:
        return replace(self, log=Raw(json.encode(steps)))

    def to_bytes(self) -> bytes:
        text = json.encode(self)
        if len(text) > MAX_BYTES:
            message = _("The replay would be larger than {limit} MB, and so could not be read.")
            raise StorageError(message.format(limit=MAX_BYTES // 1_000_000))
        return gzip.compress(text, compresslevel=6, mtime=0)

    @staticmethod
    def from_bytes(data: bytes) -> Replay:
        with _as_storage_error():
            # Reading stops at the limit, however far the data would swell.
            text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
            check_envelope(text, FORMAT)
            return decode(text, Replay)

    def write(self, path: Path) -> None:
        try:
            write_atomically(path, self.to_bytes())
        except OSError as error:
            message = _("The replay could not be written ({cause}).")
            raise StorageError(message.format(cause=error)) from error

    @staticmethod
    def read(path: Path) -> Replay:
        with _as_storage_error(), path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        return Replay.from_bytes(data)


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except (SaveError, OSError, EOFError, zlib.error) as error:
        raise StorageError(_("This replay cannot be read. {why}").format(why=error)) from error
