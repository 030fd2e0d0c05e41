"""Opening the window."""

from collections.abc import Iterable
from pathlib import Path

from koax.client.app import App
from koax.client.home import Home, fresh_seed
from koax.client.scenes.dialogs import Choice, Dialog
from koax.content import ModPath, load_content
from koax.core.game import Game
from koax.core.setup import Setup
from koax.storage.store import StorageError, Store
from koax.text.translation import _


def play(
    seed: str | None = None,
    fight: str | None = None,
    mods: Iterable[ModPath] = (),
    language: str | None = None,
) -> None:
    """Play until the window closes: from the menu, or straight into one fight.

    What was typed wrongly is answered where it was typed: a broken mod raises `ContentError`, and
    an unknown fight `Rejected`, before any window opens.
    """
    paths = [Path(mod) for mod in mods]
    if fight is not None:
        Game.start(load_content(paths), Setup(fight=fight))
    elif paths:
        load_content(paths)
    app = App(language=language)
    home = begin(app, seed, fight, paths)
    try:
        app.run()
    finally:
        if home:
            home.close()


def begin(
    app: App, seed: str | None = None, fight: str | None = None, mods: Iterable[Path] = ()
) -> Home | None:
    """Put up the first scene. With no `Home` it is one that says why, and closes the window."""
    try:
        store = Store.open()
    except StorageError as error:
        app.push(Dialog(app, _("Koax cannot start"), str(error), [Choice("ok", _("Quit"))]))
        return None
    home = Home(app, store, mods, seed)
    home.show_menu()
    if fight is not None:
        home.start(Setup(fresh_seed() if seed is None else seed, fight=fight))
    return home
