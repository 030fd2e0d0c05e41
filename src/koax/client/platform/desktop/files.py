"""The desktop's `Files`: what is handed over goes to the player's downloads."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from koax.client.platform.files import ChosenFile
from koax.storage.paths import downloads_folder, unused_path, write_atomically


class DesktopFiles:
    def choose(self, suffixes: Sequence[str], on_chosen: Callable[[ChosenFile], object]) -> bool:
        """SDL has no file chooser, and the system's would not answer to a gamepad."""
        return False

    def offer(self, name: str, data: bytes) -> Path:
        path = downloads_folder() / name
        if os.path.lexists(path):
            path = unused_path(path.parent, path.stem, path.suffix)
        write_atomically(path, data)
        return path
