"""Opening the window."""

import os
from collections.abc import Iterable
from pathlib import Path

import pygame

from koax.client.app import App
from koax.client.home import Home, fresh_seed
from koax.client.scenes.dialogs import Choice, Dialog
from koax.content import ContentError, ModPath, load_content
from koax.core.game import Game
from koax.core.messages import Rejected
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.setup import Setup
from koax.storage.store import StorageError, Store
from koax.text.translation import _


class CannotPlay(Exception):
    """Its message names the cause, for the terminal."""


def play(
    seed: str | None = None,
    fight: str | None = None,
    mods: Iterable[ModPath] = (),
    language: str | None = None,
) -> None:
    """Play until the window closes: from the menu, or straight into one fight.

    Raises `CannotPlay`, so that what was typed wrongly is answered where it was typed.
    """
    paths = [Path(mod) for mod in mods]
    _check(fight, paths)
    app = _open_window(language)
    home = begin(app, seed, fight, paths)
    try:
        app.run()
    finally:
        if home:
            home.close()


def watch(path: Path, language: str | None = None) -> None:
    """Show a replay until it is closed. It opens no saves, so the game may be running too."""
    from koax.client.scenes.replay.opening import viewer_for_file

    app = _open_window(language)
    try:
        viewer = viewer_for_file(app, path)
    except StorageError as error:
        app.close()
        raise CannotPlay(error) from error
    app.run(viewer)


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


def _check(fight: str | None, mods: list[Path]) -> None:
    try:
        if fight is not None:
            Game.start(load_content(mods), Setup(fight=fight))
        elif mods:
            load_content(mods)
    except ContentError as error:
        raise CannotPlay(error) from error
    except Rejected as error:
        known = sorted(load_content(mods).encounters)
        choices = ", ".join([*FIGHT_KINDS, *known])
        raise CannotPlay(f"There is no fight called {fight!r}. Choose from: {choices}.") from error


def _open_window(language: str | None) -> App:
    try:
        pygame.display.init()
        # With no display, SDL would carry on with a window that nobody can see or close.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise CannotPlay("Koax found no display to open its window on.")
        return App(language=language)
    except pygame.error as error:
        raise CannotPlay(f"Koax could not open its window: {error}") from error
