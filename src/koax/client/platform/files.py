"""The interface for taking a file from the player, and for handing one over."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

LARGEST_FILE = 200_000_000
"""In bytes. A platform reads at most one more, which is enough for the file to be refused."""


class ChosenFile(NamedTuple):
    name: str
    """Without its folder."""
    data: bytes


class Files(Protocol):
    def choose(self, suffixes: Sequence[str], on_chosen: Callable[[ChosenFile], object]) -> bool:
        """Open the system's file chooser. False if there is none, so that the game shows its own.

        `on_chosen` is called from a later `Input.poll`, or never if the player cancels.
        """

    def offer(self, name: str, data: bytes) -> Path | None:
        """Hand over a file, and return where it was put. Raises `OSError`.

        None means that the platform tells the player itself, as a browser does of a download.
        """
