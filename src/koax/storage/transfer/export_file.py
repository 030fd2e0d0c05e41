"""Writes and reads the export: one zip file of a player's records, profile, settings and mods."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Raw, Struct, json

from koax.content import list_mods
from koax.snapshot.envelope import MAX_BYTES, SaveError, check_envelope, decode
from koax.storage.errors import StorageError
from koax.storage.journey_record import JourneyRecord
from koax.storage.profile import Profile
from koax.storage.replay_archive import ReplayInfo
from koax.storage.replay_file import Pack, Replay
from koax.storage.saves import SavedGame, SaveInfo
from koax.storage.settings import Settings
from koax.storage.store import Store
from koax.storage.transfer.mod_files import ALONE, ModFiles
from koax.storage.transfer.profile_merging import Tallies, tallies_of
from koax.storage.transfer.zip_files import Archive, damaged_file, too_large, zipped
from koax.story.memory import StoryMemory
from koax.text.translation import _

SUFFIX = ".koaxdata"
FORMAT = 1
MOST_PACKED, MOST_UNPACKED = 200_000_000, 600_000_000
MANIFEST = "koax.json"
SHAPES: dict[str, Any] = {
    "save info": SaveInfo,
    "save": SavedGame,
    "log": list[Raw],
    "wipes": int,
    "replay info": ReplayInfo,
    "replay": Replay,
    "journey record": JourneyRecord,
    "content": Pack,
    "content index": Pack,
    "content file": str,
}
"""The kinds of record that travel. Online seats stay behind, since their tokens are secrets."""

Records = dict[tuple[str, str], Raw]


class Manifest(Struct):
    format: int
    profile: Profile
    tallies: Tallies
    story: StoryMemory
    settings: Settings
    records: list[tuple[str, str]]
    """The kind and key of `records/0.json`, `records/1.json` and so on."""


class Export(NamedTuple):
    manifest: Manifest
    records: Records
    saves: list[SaveInfo]
    games: list[ReplayInfo]
    mods: list[ModFiles]


def export_name() -> str:
    return f"koax-{datetime.now():%Y-%m-%d}{SUFFIX}"


def write_export(store: Store, settings: Settings, mods_folder: Path) -> bytes:
    """Raises `StorageError`, also if the file would be too large to import."""
    database = store.database
    logs = [f"log {save}" for save in database.keys("save info")]
    keys = [(kind, key) for kind in [*SHAPES, *logs] for key in database.keys(kind)]
    manifest = Manifest(FORMAT, store.profile, tallies_of(store), store.story, settings, keys)

    def members() -> Iterator[tuple[str, bytes]]:
        yield MANIFEST, json.encode(manifest)
        for number, (kind, key) in enumerate(keys):
            yield f"records/{number}.json", bytes(database.read(kind, key, Raw) or b"")
        for mod in list_mods(mods_folder):
            for path, data in ModFiles.on_disk(mod).paths().items():
                yield f"mods/{path}", data

    try:
        data = zipped(members())
    except (OSError, UnicodeError) as error:
        raise StorageError(_("A mod could not be read ({cause}).").format(cause=error)) from error
    _open(data)
    return data


def read_export(data: bytes) -> Export:
    """Check the whole file, and change nothing. Raises `StorageError`."""
    archive = _open(data)
    try:
        text = archive.read(MANIFEST)
        check_envelope(text, FORMAT)
        export = Export(decode(text, Manifest), {}, [], [], _mods_in(archive))
        for number, (kind, key) in enumerate(export.manifest.records):
            _add_record(export, kind, key, archive.read(f"records/{number}.json"))
    except (SaveError, RecursionError) as error:
        raise StorageError(str(error)) from error
    _check_whole(export)
    return export


def _open(data: bytes) -> Archive:
    if len(data) > MOST_PACKED:
        raise too_large(MOST_PACKED)
    archive = Archive(data, MOST_UNPACKED)
    if MANIFEST not in archive.sizes:
        raise StorageError(_("It is not a file that Koax has exported."))
    if any(
        size > MAX_BYTES for name, size in archive.sizes.items() if not name.startswith("mods/")
    ):
        raise too_large(MAX_BYTES)
    return archive


def _add_record(export: Export, kind: str, key: str, text: bytes) -> None:
    shape = SHAPES.get("log" if kind.startswith("log ") else kind)
    if shape is None:
        raise damaged_file(f"there is no kind of record {kind!r}")
    value = decode(text, shape)
    if isinstance(value, SaveInfo | ReplayInfo) and value.id != key:
        raise damaged_file(f"{value.id!r} is filed as {key!r}")
    export.records[kind, key] = Raw(text)
    if isinstance(value, SaveInfo):
        export.saves.append(value)
    elif isinstance(value, ReplayInfo):
        export.games.append(value)


def _check_whole(export: Export) -> None:
    needed = [("save", each.id) for each in export.saves]
    needed += [("replay", each.id) for each in export.games]
    if missing := [key for key in needed if key not in export.records]:
        raise damaged_file(f"it lacks the {' '.join(missing[0])}")
    dates = [*(each.saved_at for each in export.saves), *(each.played_at for each in export.games)]
    # Such a date could not be compared with the game's own.
    if any(date.tzinfo for date in [*dates, *export.manifest.profile.achievements.values()]):
        raise damaged_file("a date has a time zone")


def _mods_in(archive: Archive) -> list[ModFiles]:
    mods: dict[str, ModFiles] = {}
    for member in archive.sizes:
        if member.startswith("mods/"):
            top, _slash, path = member.removeprefix("mods/").partition("/")
            if path == ALONE:
                mods[top] = ModFiles.from_file(top, archive.read(member))
            else:
                mods.setdefault(top, ModFiles(top, {})).files[path] = archive.read(member)
    return list(mods.values())
