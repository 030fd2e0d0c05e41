"""The replay format, and reading and writing it as one gzipped JSON file."""

from __future__ import annotations

import gzip
import io
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Meta, Raw, Struct, field, json
from msgspec.structs import asdict, replace

from koax.content import Mod
from koax.core.game import Game
from koax.core.journey.statistics import Statistics
from koax.core.message_types import AnyCommand
from koax.core.messages import Command
from koax.core.party.history import History
from koax.core.setup import Setup
from koax.snapshot.envelope import MAX_BYTES, SaveError, check_envelope, damaged, decode
from koax.snapshot.migration import FORMAT, migrate
from koax.storage.errors import StorageError
from koax.storage.paths import write_atomically
from koax.text.translation import _

SUFFIX = ".koax"
NO_SNAPSHOT = Raw(b"null")
LONGEST_RUN = 200
"""Ticks between two checksums, at most."""
MOST_CONTENTS = 2000
FAILED = "failed"
"""In an error report, this replaces the checksum of the command that raised the error."""


class Retune(Struct, frozen=True, tag=True):
    """The journey was loaded under other content, which is named by its digest."""

    content: str


class Upgrade(Struct, frozen=True, tag=True):
    """The journey was loaded under newer rules, and went on from this snapshot.

    Those rules may not play the earlier steps alike, so the later ones do not depend on them.
    """

    content: str
    rules: int
    snapshot: Raw

    def __repr__(self) -> str:
        return f"Upgrade(rules={self.rules})"


if TYPE_CHECKING:
    Action = Command | Retune | Upgrade
else:
    Action = AnyCommand | Retune | Upgrade


class Step(Struct, frozen=True, array_like=True, gc=False):
    action: Action
    times: Annotated[int, Meta(ge=1, le=LONGEST_RUN)]
    checksum: str
    """Covers the previous checksum, this step, and the state after it."""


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
            commands=commands,
            checksum=game.checksum(),
            over=game.over,
            won=game.won,
            wipes=game.wipes,
            ending=journey.ending if journey else None,
            statistics=replace(journey.statistics) if journey else None,
            histories=(*(journey.past_histories if journey else ()), game.party.history),
        )


class Origin(Struct, frozen=True):
    """Where a recording begins."""

    rules: int
    content: str
    checksum: str = field(name="mark")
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
    contents: dict[str, Pack]

    def steps(self) -> list[Step]:
        with _as_storage_error():
            return decode(self.log, list[Step])

    def with_steps(self, steps: Sequence[Step]) -> Replay:
        return replace(self, log=Raw(json.encode(steps)))

    def to_bytes(self) -> bytes:
        if len(self.contents) > MOST_CONTENTS:
            message = _("The replay has more than {limit} versions of content.")
            raise StorageError(message.format(limit=MOST_CONTENTS))
        text = json.encode(asdict(self) | {"format": FORMAT, "contents": _shared(self.contents)})
        if len(text) > MAX_BYTES:
            message = _("The replay would be larger than {limit} MB, and so could not be read.")
            raise StorageError(message.format(limit=MAX_BYTES // 1_000_000))
        return gzip.compress(text, compresslevel=6, mtime=0)

    @staticmethod
    def from_bytes(data: bytes) -> Replay:
        with _as_storage_error():
            # Reading stops at the limit, however far the data would swell.
            text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
            version = check_envelope(text, FORMAT)
            parts = decode(text, dict[str, Raw])
            if "contents" not in parts:
                raise damaged("it has no `contents`")
            contents = _unshared(decode(parts["contents"], _SharedContents))
            for name in parts.keys() & {"setup", "summary"}:
                parts[name] = Raw(json.encode(migrate(decode(parts[name], object), version)))
            replay = decode(json.encode(parts | {"contents": {}}), Replay)
            return replace(replay, format=FORMAT, contents=contents)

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


class _SharedMod(Struct):
    name: str
    files: dict[str, str | int]
    """A number stands for an earlier text of the replay, counted from 0."""


if TYPE_CHECKING:
    _SharedContents = dict[str, list[_SharedMod]]
else:
    _SharedContents = Annotated[dict[str, list[_SharedMod]], Meta(max_length=MOST_CONTENTS)]


def _shared(contents: Mapping[str, Pack]) -> _SharedContents:
    """Each text is written once, so that one edit of a mod adds one file and not all content."""
    numbers: dict[str, int] = {}

    def once(text: str) -> str | int:
        if text in numbers:
            return numbers[text]
        numbers[text] = len(numbers)
        return text

    return {
        digest: [
            _SharedMod(mod.name, {path: once(text) for path, text in mod.files.items()})
            for mod in pack
        ]
        for digest, pack in contents.items()
    }


def _unshared(contents: _SharedContents) -> dict[str, Pack]:
    texts: list[str] = []

    def text_of(file: str | int) -> str:
        if isinstance(file, str):
            texts.append(file)
            return file
        if not 0 <= file < len(texts):
            raise damaged(f"there is no text {file}")
        return texts[file]

    packs = {
        digest: tuple(
            PackedMod(mod.name, {path: text_of(file) for path, file in mod.files.items()})
            for mod in mods
        )
        for digest, mods in contents.items()
    }
    for pack in packs.values():
        if sum(len(text) for mod in pack for text in mod.files.values()) > MAX_BYTES:
            raise damaged("its content is too large")
    return packs


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except (SaveError, OSError, EOFError, zlib.error) as error:
        raise StorageError(_("This replay cannot be read. {why}").format(why=error)) from error
