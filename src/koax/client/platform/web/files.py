"""`Files` by the browser's file chooser and its downloads."""

from base64 import b64decode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from koax.client.platform.files import LARGEST_FILE, ChosenFile
from koax.client.platform.web.bridge import Bridge


class WebFiles:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._on_chosen: Callable[[ChosenFile], object] | None = None
        bridge.send("limitFiles", LARGEST_FILE + 1)

    def choose(self, suffixes: Sequence[str], on_chosen: Callable[[ChosenFile], object]) -> bool:
        self._on_chosen = on_chosen
        self._bridge.send("chooseFile", suffixes)
        return True

    def offer(self, name: str, data: bytes) -> None:
        self._bridge.send("offerFile", name, data)  # In JSON, bytes become base64.

    def receive(self, name: str, base64: str) -> None:
        on_chosen, self._on_chosen = self._on_chosen, None
        if on_chosen:
            on_chosen(ChosenFile(name, b64decode(base64)))


@contextmanager
def dropped_file(name: str, files: dict[str, str]) -> Iterator[Path]:
    """A page is given the bytes of a dropped file or folder, and the game expects a path."""
    with TemporaryDirectory() as folder:
        for inner, base64 in files.items():
            (path := Path(folder, inner)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b64decode(base64))
        if not files:
            Path(folder, name).mkdir()
        yield Path(folder, name)
