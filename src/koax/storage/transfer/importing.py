"""Adds an export to what the player has here. Nothing that is here is lost."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from koax.content import load_content
from koax.content.installed_mods import installed_mods
from koax.content.mods import peek_at_mod
from koax.storage.replay_archive import ReplayInfo, progress_of
from koax.storage.saves import AUTOSAVE, LONGEST_NAME, SaveInfo
from koax.storage.store import Store
from koax.storage.transfer.export_file import Export, Records
from koax.storage.transfer.profile_merging import (
    TALLIES,
    merge_profiles,
    merge_stories,
    merge_tallies,
    tallies_of,
)
from koax.text.translation import _

Changes = dict[tuple[str, str], object]


class Imported(NamedTuple):
    """What was new."""

    saves: int
    games: int
    mods: int
    progress: bool
    renamed_mods: list[str]
    """The new names of mods that differ from those of the same name here."""


def import_export(store: Store, export: Export, mods_folder: Path) -> Imported:
    """All of it or, with `StorageError`, none. No game may be open. Settings are the caller's."""
    manifest, tallies = export.manifest, tallies_of(store)
    merged_tallies = merge_tallies(tallies, manifest.tallies)
    profile = merge_profiles(store.profile, manifest.profile, tallies, merged_tallies)
    story = merge_stories(store.story, manifest.story)
    progress = (profile, story) != (store.profile, store.story)
    saves, games = _new_saves(store, export), _new_games(store, export)
    changes = _shared_changes(store, export.records)
    changes |= _save_changes(store, export.records, saves)
    changes |= _game_changes(store, export.records, games)
    mods = [mod for mod in export.mods if not mod.copy_in(mods_folder)]
    renamed, here = [], [each.mod for each in installed_mods(mods_folder)]
    with ExitStack() as undo:
        for mod in mods:
            written = mod.renamed_for(mods_folder)
            undo.callback(_remove, path := written.write(mods_folder))
            arrived = peek_at_mod(path)
            if any(map(arrived.is_version_of, here)):
                continue  # Of two copies the higher version loads, if the mod is on here.
            if written.name != mod.name and not arrived.manifest.id:
                renamed.append(written.name)
            elif arrived.names & {*manifest.profile.enabled_mods} - {*profile.enabled_mods}:
                profile.enabled_mods += (arrived.name,)
        if changes or progress or mods:
            store.commit_now(changes | {TALLIES: merged_tallies}, profile, story)
        undo.pop_all()
    return Imported(len(saves), len(games), len(mods), progress, renamed)


def _remove(mod: Path) -> None:
    if mod.is_dir():
        shutil.rmtree(mod)
    else:
        mod.unlink()


def _shared_changes(store: Store, records: Records) -> Changes:
    """The content that saves and replays were played with, and each journey's count of wipes."""
    changes: Changes = {}
    for (kind, key), value in records.items():
        if kind == "wipes":
            is_new = int(bytes(value)) > (store.database.read(kind, key, int) or 0)
        else:
            is_new = kind.startswith("content") and not store.database.has(kind, key)
        if is_new:
            changes[kind, key] = value
    return changes


def _new_saves(store: Store, export: Export) -> list[SaveInfo]:
    """A save is known by its journey and its time, which stay when it gets another name."""
    here = {(each.journey, each.saved_at) for each in store.saves.list()}
    return [each for each in export.saves if (each.journey, each.saved_at) not in here]


def _save_changes(store: Store, records: Records, new: list[SaveInfo]) -> Changes:
    """The later of two autosaves is the one to continue, and the other becomes a named save."""
    saves = {each.id: each for each in store.saves.list()}
    changes: Changes = {}
    theirs = next((each for each in new if each.id == AUTOSAVE), None)
    if theirs and AUTOSAVE in saves and theirs.saved_at > saves[AUTOSAVE].saved_at:
        aside = store.saves.changes_to_set_aside(None)
        changes |= {**store.saves.changes_to_delete(AUTOSAVE), **aside}
        del saves[AUTOSAVE]
        saves |= {each.id: each for each in aside.values() if isinstance(each, SaveInfo)}
    for info in new:
        placed = next(each for each in _with_each_name(info) if each.id not in saves)
        saves[placed.id] = placed
        changes["save", placed.id] = records["save", info.id]
        pages = {key: page for (kind, key), page in records.items() if kind == f"log {info.id}"}
        changes |= {(f"log {placed.id}", key): page for key, page in pages.items()}
    for info in sorted(saves.values(), key=lambda each: each.saved_at) if new else ():
        changes.pop(("save info", info.id), None)  # Lists go by the order of writing.
        changes["save info", info.id] = info
    return changes


def _with_each_name(info: SaveInfo) -> Iterator[SaveInfo]:
    yield info
    stem = info.name or _("Latest journey")
    for number in count(2):
        name = f"{stem[: LONGEST_NAME - 6]} ({number})"
        yield replace(info, id=f"named {name}", name=name)


def _new_games(store: Store, export: Export) -> list[ReplayInfo]:
    """Those that are not here, or that were played further there."""
    here, content = set(store.replays.ids()), load_content()
    return [
        each
        for each in export.games
        if each.id not in here
        or progress_of(each.summary, content)
        > progress_of(store.replays.info(each.id).summary, content)
    ]


def _game_changes(store: Store, records: Records, new: list[ReplayInfo]) -> Changes:
    changes: Changes = {}
    for info in new:
        record: Raw | None = records.get(("journey record", info.id))
        changes |= {
            ("replay", info.id): records["replay", info.id],
            ("journey record", info.id): record,
        }
    games = {each.id: each for each in [*store.replays.list(), *new]} if new else {}
    # Lists go by the order of writing, so the games of both devices are written again by date.
    for info in sorted(games.values(), key=lambda each: each.played_at):
        changes["replay info", info.id] = info
        if info.setup.fight:
            changes["single fight", info.id] = True
    return changes
