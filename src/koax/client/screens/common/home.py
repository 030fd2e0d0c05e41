"""What screens may ask of the app outside a game: saves, mods, and starting or leaving a game.

`Home`, in `app/home.py`, implements it.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from koax.client.ui.toolkit import RootApp
from koax.core.journey.content import Content
from koax.core.setup import Setup
from koax.storage.playthrough import Playthrough
from koax.storage.progress import Progress
from koax.storage.store import Store

if TYPE_CHECKING:
    from koax.client.screens.common.navigation import Navigator
    from koax.net.hosting import Hosting

T = TypeVar("T")


class HomeLike(Protocol):
    store: Store
    seed: str | None
    """The seed given on the command line, if any."""
    hosting: Hosting | None
    """The server that this window runs. It stays up after the host leaves, for the guests."""

    @property
    def app(self) -> RootApp: ...

    @property
    def navigator(self) -> Navigator: ...

    @property
    def mods(self) -> list[Path]:
        """The mods in use, in the order in which they load."""

    @property
    def playthrough(self) -> Playthrough | None:
        """The local game that is being played, if any."""

    def content(self) -> Content | None:
        """Load the content and art with the mods. If a mod is broken, say so and return None."""

    def progress(self, content: Content) -> Progress:
        """What the player has opened. Its `setup` fits a new journey to that."""

    def attempt(self, action: Callable[[], T]) -> T | None:
        """Run `action`. If a broken mod, save or disk stops it, show the error and return None."""

    def show_storage_warnings(self) -> None:
        """Call it every frame: it also checks a little more of the saves."""

    def show_menu(self) -> None:
        """Save and close the game, if there is one, and show the main menu."""

    def start(self, setup: Setup, *, then: Setup | None = None) -> None:
        """A single fight may be the practice for a journey, `then`, which starts as it ends."""

    def load(self, save_id: str) -> None: ...
