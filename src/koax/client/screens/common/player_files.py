"""Exports everything, and opens a file that the player has chosen or dropped on the window."""

from functools import partial
from pathlib import Path

from msgspec.structs import asdict

from koax.client.platform.files import ChosenFile
from koax.client.screens.common.file_chooser import choose_file, offer_file, read_chosen
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.mod_adding import add_mod
from koax.client.views.short_text import shortened
from koax.content import ContentError, read_mod
from koax.storage import replay_file
from koax.storage.errors import StorageError
from koax.storage.paths import mods_folder
from koax.storage.transfer import export_file
from koax.storage.transfer.export_file import Export
from koax.storage.transfer.importing import import_export
from koax.storage.transfer.mod_files import ModFiles
from koax.storage.transfer.profile_merging import merge_settings
from koax.text.translation import _

MODS, REPLAYS = (".json", ".zip"), (replay_file.SUFFIX,)
ANY = (export_file.SUFFIX, *REPLAYS, *MODS)


def export_everything(home: HomeLike) -> None:
    app = home.app
    if data := home.attempt(
        partial(export_file.write_export, home.store, app.settings, mods_folder())
    ):
        advice = _("On the other device, choose Import in the main menu.")
        offer_file(app, export_file.export_name(), data, _("Everything is exported"), advice)


def ask_for_file(home: HomeLike, suffixes: tuple[str, ...] = ANY) -> None:
    choose_file(home.app, suffixes, partial(open_file, home))


def open_dropped(home: HomeLike, path: Path) -> None:
    if _is_busy(home):
        return
    if not path.is_dir():
        read_chosen(home.app, path, partial(open_file, home))
        return
    try:
        read_mod(path)  # It stops at a mod's limits, whatever folder this is.
        add_mod(home, ModFiles.on_disk(path))
    except (ContentError, StorageError, OSError) as error:
        _refuse(home, path.name, error)


def open_file(home: HomeLike, file: ChosenFile) -> None:
    """Import an export, watch a replay or add a mod, whichever the file is."""
    if _is_busy(home):
        return
    name = file.name.lower()
    try:
        # A browser may add an ending of its own to a download.
        if export_file.SUFFIX in name:
            _ask_to_import(home, export_file.read_export(file.data))
        elif name.endswith(MODS):
            add_mod(home, ModFiles.from_file(*file))
        elif replay_file.SUFFIX in name:
            home.navigator.open_replay(home.app, replay_file.Replay.from_bytes(file.data))
        else:
            words = _("Koax opens its exports (.koaxdata), replays (.koax) and mods (.json, .zip).")
            raise StorageError(words)
    except StorageError as error:
        _refuse(home, file.name, error)


def _is_busy(home: HomeLike) -> bool:
    """A game that is being played holds the profile and the mods."""
    if busy := bool(home.playthrough or home.app.companion):
        home.app.toast(_("Go back to the main menu to open a file."), icon="lock")
    return busy


def _refuse(home: HomeLike, name: str, why: Exception) -> None:
    lines = [shortened(name, 60), str(why), _("Nothing has been changed.")]
    home.app.notice(_("This file cannot be used"), "\n\n".join(lines))


def _ask_to_import(home: HomeLike, export: Export) -> None:
    words = _("Its kept skills, progress and options are added to yours. Nothing here is lost.")
    body = f"{_counts(len(export.saves), len(export.games), len(export.mods))}\n\n{words}"
    go_on = partial(home.attempt, partial(_import, home, export))
    home.app.confirm(_("Import this file?"), body, go_on, yes=_("Import"))


def _import(home: HomeLike, export: Export) -> None:
    app = home.app
    new = import_export(home.store, export, mods_folder())
    settings = merge_settings(app.settings, export.manifest.settings)
    if not any(new) and settings == app.settings:
        app.notice(_("Nothing new"), _("Everything in that file is here already."))
        return
    for name, value in asdict(settings).items():
        setattr(app.settings, name, value)
    app.apply_settings()
    home.show_menu()
    lines = [_counts(new.saves, new.games, new.mods)]
    if new.renamed_mods:
        words = _("Other mods here had their names, so these are new and switched off: {mods}")
        lines.append(words.format(mods=", ".join(new.renamed_mods)))
    app.notice(_("The file is imported"), "\n\n".join(lines))


def _counts(saves: int, games: int, mods: int) -> str:
    words = _("Saves: {saves}  •  Past games: {games}  •  Mods: {mods}")
    return words.format(saves=saves, games=games, mods=mods)
