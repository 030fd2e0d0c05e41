"""Asks the player for a file: with the system's chooser, or else with the game's own list."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from koax.client.platform.backend import installed
from koax.client.platform.files import LARGEST_FILE, ChosenFile
from koax.client.ui.toolkit import (
    Action,
    Button,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    TextField,
    Widget,
    row,
    theme,
)
from koax.client.views.short_text import shortened
from koax.content.problems import printable
from koax.storage.paths import downloads_folder
from koax.text.translation import _

FRAME = Rect(150, 44, 980, 632)
PLACE = Rect(186, 118, 908, 46)
LIST = Rect(186, 174, 908, 376)
HINT = Rect(186, 556, 908, 36)
FOOT = Rect(186, 600, 908, 50)
MOST_LISTED = 400
LONGEST_PATH = 260

OnChosen = Callable[[ChosenFile], object]


def choose_file(app: SceneStack, suffixes: Sequence[str], on_chosen: OnChosen) -> None:
    if not installed().files.choose(suffixes, on_chosen):
        app.push(FileChooserScene(app, suffixes, on_chosen))


def read_chosen(app: SceneStack, path: Path, on_chosen: OnChosen) -> None:
    """Pass the file on, or tell the player why it cannot be read."""
    # Reading a pipe or a device might never end.
    if not os.path.isfile(path):  # noqa: PTH113 - Path's may raise
        words = _("There is no such file:\n{path}").format(path=printable(str(path)))
        app.notice(_("That could not be done"), words)
        return
    try:
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, LARGEST_FILE) + 1)
    except OSError as error:
        words = _("{file} could not be read ({cause}).")
        words = words.format(file=printable(path.name), cause=error.strerror)
        app.notice(_("That could not be done"), words)
    else:
        on_chosen(ChosenFile(printable(path.name), data))


def offer_file(app: SceneStack, name: str, data: bytes, title: str, advice: str) -> None:
    """Hand a file to the player, and say where it went."""
    try:
        path = installed().files.offer(name, data)
    except OSError as error:
        words = _("The file could not be written ({cause}).").format(cause=error)
        app.notice(_("That could not be done"), words)
    else:
        where = _("It is in this file:\n{path}").format(path=path or name)
        app.notice(title, f"{where}\n\n{advice}")


class FileChooserScene(Scene):
    overlay = True

    def __init__(self, app: SceneStack, suffixes: Sequence[str], on_chosen: OnChosen) -> None:
        super().__init__(app)
        self._suffixes, self._on_chosen = tuple(suffixes), on_chosen
        self._folder = Path.home()
        self._typed = ""
        """A path that led nowhere stays in its field, to be corrected."""
        self._entries: list[Path] = []
        self._folders: set[Path] = set()
        self._list(downloads_folder() if downloads_folder().is_dir() else self._folder)

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("Choose a file"))
        where = printable(str(self._folder))
        shown = self._typed or where
        yield TextField("path", PLACE, "", shown, self._go_to_typed, max_length=LONGEST_PATH)
        if self._entries:
            numbers = range(len(self._entries))
            yield ScrollList(f"files:{where}", LIST, numbers, self._row, row_height=46, columns=2)
        else:
            yield Label(LIST, _("Nothing here that Koax can open."), theme.FLAVOR.but(size=22))
        yield Label(HINT, _("You can also drop a file on the window."), theme.FLAVOR)
        back, up, home = row(FOOT, 3, 20, 280)
        yield Button("back", back, _("Cancel"), self.close, shortcut=Action.BACK)
        yield Button("up", up, _("Up one folder"), partial(self._open, self._folder.parent))
        yield Button("home", home, _("Home folder"), partial(self._open, Path.home()))

    def _row(self, number: int, cell: Rect) -> Widget:
        path = self._entries[number]
        name, icon = printable(path.name), "hoard" if path in self._folders else "save"
        style, pick = theme.BODY.but(size=17), partial(self._open, path)
        return Button(f"file:{number}", cell, shortened(name, 30), pick, icon=icon, style=style)

    def _go_to_typed(self, typed: str) -> None:
        """A path that was copied from a file manager or a shell may be in quotes."""
        path = os.path.expanduser(typed.strip("\"'"))  # noqa: PTH111 - Path's raises for ~nobody
        self._typed = typed
        self._open(Path(os.path.normpath(self._folder / path)))

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises for what may not be looked at
            self._list(path)
            self.focus(self.first_focus or "")
        else:
            read_chosen(self.app, path, self._choose)

    def _choose(self, file: ChosenFile) -> None:
        self.close()
        self._on_chosen(file)

    def _list(self, folder: Path) -> None:
        """The files come first, since they are what the player is after."""
        try:
            shown = [each for each in folder.iterdir() if not each.name.startswith(".")]
        except OSError as error:
            words = _("{file} could not be read ({cause}).")
            self.app.toast(words.format(file=printable(folder.name), cause=error.strerror))
            return
        shown.sort(key=lambda each: each.name.casefold())
        folders = list(filter(os.path.isdir, shown))
        files = [each for each in shown if each.suffix.lower() in self._suffixes]
        self._folder, self._folders, self._typed = folder, set(folders), ""
        self._entries = list(dict.fromkeys([*files, *folders]))[:MOST_LISTED]
        self.first_focus = "file:0" if self._entries else "up"
