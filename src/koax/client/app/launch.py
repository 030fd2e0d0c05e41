"""Starts the client: opens the window and the saves, and shows the first scene."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from koax.client.app.error_handler import ErrorHandler
from koax.client.app.home import Home, mods_in_play
from koax.client.app.main_loop import App
from koax.client.platform.backend import Backend
from koax.client.platform.window import NoWindow
from koax.client.ui.dialogs import Choice, Dialog
from koax.content import ContentError, ModPath, load_content, read_mods
from koax.core.setup import Setup
from koax.net.address import BadAddress, read_address
from koax.storage.store import DamagedSaves, StorageError, Store
from koax.text.translation import _


class CannotPlay(Exception):
    """Its message names the cause, for the terminal."""


def play(
    seed: str | None = None,
    trial: Setup | None = None,
    mods: Iterable[ModPath] = (),
    language: str | None = None,
    then: Callable[[Home], object] | None = None,
    backend: Backend | None = None,
) -> None:
    """Play until the window closes: from the menu, a trial, or wherever `then` leads.

    Raises `CannotPlay`, so that a wrong argument is reported in the terminal.
    """
    paths = [Path(mod) for mod in mods]
    _check_mods(paths)
    app = _open_window(language, backend)
    errors = ErrorHandler(app)

    def opened(home: Home) -> None:
        errors.home = home
        if then:
            then(home)
        follow_invitation(home)

    def close_saves() -> None:
        if errors.home:
            errors.home.close()

    with ExitStack() as cleanup:
        cleanup.callback(close_saves)
        with errors:
            begin(app, seed, trial, paths, opened)
        # The loop may outlive this call, so from here on it closes the saves itself.
        app.run(guard=errors, on_close=cleanup.pop_all().close)


def watch(path: Path, language: str | None = None) -> None:
    """Show a replay until it is closed. It opens no saves, so the game may be running too."""
    from koax.client.app.router import viewer_for_file

    app = _open_window(language)
    try:
        viewer = viewer_for_file(app, path)
    except StorageError as error:
        app.close()
        raise CannotPlay(error) from error
    app.run(viewer, ErrorHandler(app))


def begin(
    app: App,
    seed: str | None,
    trial: Setup | None,
    mods: Iterable[Path],
    opened: Callable[[Home], object],
    *,
    recover: bool = False,
) -> None:
    """Put up the first scene. `opened` is given the `Home`, unless the saves cannot be opened."""
    try:
        store = Store.open(recover=recover)
    except DamagedSaves as offer:
        go_on = _("Use the backup") if offer.has_backup else _("Start afresh")
        accept = partial(begin, app, seed, trial, mods, opened, recover=True)
        choices = [Choice("quit", _("Quit")), Choice("recover", go_on, accept)]
        body = "\n\n".join([str(offer), _("If you quit, everything is left as it is.")])
        app.push(Dialog(app, _("The saved games are damaged"), body, choices))
        return
    except StorageError as error:
        app.push(Dialog(app, _("Koax cannot start"), str(error), [Choice("ok", _("Quit"))]))
        return
    home = Home(app, store, mods, seed)
    home.show_menu()
    opened(home)
    if trial is not None:
        home.start_trial(trial)


def follow_invitation(home: Home) -> None:
    """Go straight to the room, if the game runs in a page whose address names one."""
    try:
        address, room = read_address(home.app.backend.page_address() or "")
    except BadAddress:
        return
    if room:
        # Imported late, so that the main menu does not wait for it.
        from koax.client.screens.online.host_or_join import join_invitation

        join_invitation(home, address, room, None, watch=False)


def mods_of_next_game(given: list[Path]) -> list[Path]:
    """Those switched on in the menu too, unless the saves will not open: the window says why."""
    try:
        with Store.open() as store:
            return mods_in_play(store, given)
    except StorageError:
        return given


def _check_mods(mods: list[Path]) -> None:
    try:
        if given := read_mods(mods):
            # What they require may be switched on in the menu.
            needs_more = any(mod.manifest.requires for mod in given)
            load_content(mods_of_next_game(mods) if needs_more else given)
    except ContentError as error:
        raise CannotPlay(error) from error


def _open_window(language: str | None, backend: Backend | None = None) -> App:
    try:
        return App(language=language, backend=backend)
    except NoWindow as error:
        raise CannotPlay(error) from error
