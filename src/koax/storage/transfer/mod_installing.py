"""Checks a mod that the player has chosen or dropped, and installs it in place of older copies."""

import shutil
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from koax.content import ContentError, Mod, load_content, read_mod
from koax.content.installed_mods import installed_mods
from koax.content.mods import peek_at_mod
from koax.storage.errors import StorageError
from koax.storage.transfer.mod_files import ModFiles, set_aside


class Installation:
    def __init__(self, files: ModFiles, folder: Path, in_play: Sequence[Path]) -> None:
        """Change nothing yet. Raises `StorageError` if the mod cannot be played with."""
        self._files, self._folder = files, folder
        with tempfile.TemporaryDirectory() as scratch:
            try:
                self.mod = read_mod(files.write(Path(scratch)))
                _check(self.mod, in_play)
            except ContentError as error:
                raise StorageError(str(error).replace(str(Path(scratch, "_"))[:-1], "")) from error
        self.copies = [each for each in installed_mods(folder) if each.mod.is_version_of(self.mod)]
        """The installed versions of the same mod, with the one in use first."""

    def already_there(self) -> Path | None:
        """The copy in use, if it has the very same files."""
        with suppress(OSError):
            if self.copies and ModFiles.on_disk(self.copies[0].path).files == self._files.files:
                return self.copies[0].path
        return None

    def carry_out(self) -> Path:
        """Set the copies aside and write the mod; or else raise `StorageError`, and do neither."""
        with ExitStack() as undo:
            for copy in self.copies:
                undo.callback(shutil.move, set_aside(copy.path), copy.path)
            path = self._files.renamed_for(self._folder).write(self._folder)
            undo.pop_all()
        return path


def _check(mod: Mod, in_play: Sequence[Path]) -> None:
    """It must load, alone or after the others. What it requires may be installed after it."""
    if mod.manifest.requires:
        return
    try:
        load_content([mod])
    except ContentError as alone:
        others = [path for path in in_play if not peek_at_mod(path).is_version_of(mod)]
        try:
            load_content([*others, mod])
        except ContentError:
            raise alone from None
