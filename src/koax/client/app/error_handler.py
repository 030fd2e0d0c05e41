"""Handles unexpected errors: saves the game, writes a report, and says where that is."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from traceback import print_exception

from koax.client.app.home import Home
from koax.client.app.main_loop import App
from koax.client.screens.common.file_chooser import offer_file
from koax.client.ui.dialogs import Choice, Dialog
from koax.storage.error_report import write_report
from koax.storage.playthrough import Playthrough
from koax.storage.recorder import Recorder
from koax.storage.transfer.zip_files import zipped
from koax.text.translation import _


class ErrorHandler:
    """A context manager, entered once a frame. It exits with status 1 if its dialog fails too."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.home: Home | None = None
        self._dialog: Dialog | None = None
        self._report_folder: Path | None = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        print_exception(error)
        if self._dialog in self._app.stack:  # The window cannot even show the last error.
            raise SystemExit(1)
        session = self.home.session if self.home else None
        playthrough = session.playthrough if session else None
        played = playthrough or (self.home.trial if self.home else None)
        report = self._report(error, played.recorder if played else None)
        message = " ".join([_("Koax met an error of its own."), *self._save(playthrough), report])
        print(message, file=sys.stderr)
        self._show(message)
        return True

    def _report(self, error: Exception, recorder: Recorder | None) -> str:
        details = {
            **self._app.backend.versions(),
            "screens": " > ".join(type(scene).__name__ for scene in self._app.stack),
        }
        self._report_folder = None
        try:
            self._report_folder = folder = write_report(
                error, details, recorder.reproduction if recorder else None
            )
        except OSError as cause:
            return _("No report could be written ({cause}).").format(cause=cause)
        message = _("If you tell its makers, please send them the report in this folder:")
        return f"{message}\n{folder}"

    def _save(self, playthrough: Playthrough | None) -> list[str]:
        """Return what to tell the player."""
        if not (self.home and playthrough):
            return []
        self.home.session = None
        try:
            playthrough.close()
            # Unlike an autosave, this does not wait for a better moment if it fails.
            playthrough.store.database.write_now({})
        except Exception as cause:
            message = _("The game could not be saved ({cause}). The last save is unharmed.")
            return [message.format(cause=cause)]
        if playthrough.game.journey is None:
            return []
        return [_("Your journey is saved as it was just before.")]

    def _show(self, message: str) -> None:
        app = self._app
        companion, app.companion = app.companion, None
        if companion:
            with suppress(Exception):
                companion.close()
        while app.running:
            with suppress(Exception):  # A broken scene may fail in leaving too, but it does leave.
                app.quit()
        menu = [Choice("menu", _("Main menu"), self.home.show_menu)] if self.home else []
        folder = self._report_folder
        save = (
            [Choice("report", _("Save the report"), partial(self._offer, folder, message))]
            if folder
            else []
        )
        choices = [*menu, Choice("quit", _("Quit")), *save]
        self._dialog = Dialog(app, _("Something went wrong"), message, choices)
        app.push(self._dialog)

    def _offer(self, folder: Path, message: str) -> None:
        """As one file, since a browser's player cannot reach the folder."""
        self._show(message)
        data = zipped((path.name, path.read_bytes()) for path in sorted(folder.iterdir()))
        advice = _("Nothing is sent anywhere unless you send it.")
        offer_file(
            self._app, f"koax-report-{folder.name}.zip", data, _("The report is saved"), advice
        )
