"""Installs a mod that the player has chosen or dropped, and asks before it replaces another."""

from functools import partial
from pathlib import Path

from koax.client.platform.backend import installed
from koax.client.screens.common.home import HomeLike
from koax.client.views.short_text import shortened
from koax.content import Mod
from koax.storage.paths import mods_folder
from koax.storage.transfer.mod_files import OLD_MODS, ModFiles
from koax.storage.transfer.mod_installing import Installation
from koax.text.translation import _


def add_mod(home: HomeLike, files: ModFiles) -> None:
    """Raises `StorageError` if it cannot be played with."""
    installation = Installation(files, mods_folder(), home.mods)
    if path := installation.already_there():
        _show(home, installation.mod, path)
    elif installation.copies:
        words = _("You have “{old}”, and this is “{new}”.").format(
            old=_with_version(installation.copies[0].mod), new=_with_version(installation.mod)
        )
        replace = partial(home.attempt, partial(_install, home, installation))
        body = f"{words}\n\n{where_old_mods_go()}"
        home.app.confirm(_("Replace this mod?"), body, replace, yes=_("Replace"))
    else:
        _install(home, installation)


def can_reach_folders() -> bool:
    """A browser keeps the game's folders where its player cannot open them."""
    return installed().page_address() is None


def where_old_mods_go() -> str:
    if not can_reach_folders():
        return _(
            "To have the present one back, you will need to add its file again. "
            "Your saves are kept."
        )
    words = _("The one that you have is moved to the folder {folder}. Your saves are kept.")
    return words.format(folder=OLD_MODS)


def _install(home: HomeLike, installation: Installation) -> None:
    enabled, mod = home.store.profile.enabled_mods, installation.mod
    path = installation.carry_out()
    if mod.name not in enabled and any(copy.is_among(enabled) for copy in installation.copies):
        home.store.enable_mods([*enabled, mod.name])
    _show(home, mod, path)


def _show(home: HomeLike, mod: Mod, path: Path) -> None:
    home.show_menu()
    home.navigator.open_mods(home, path.name)
    home.app.toast(_("“{name}” is among your mods.").format(name=shortened(mod.title, 32)))


def _with_version(mod: Mod) -> str:
    return f"{shortened(mod.title, 40)} {mod.manifest.version}".strip()
