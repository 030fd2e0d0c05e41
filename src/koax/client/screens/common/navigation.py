"""The interface through which a screen opens another, so that no screen imports another.

`app/router.py` implements it. A screen finds it at `session.navigator` or `home.navigator`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from koax.client.ui.scene import Scene
from koax.client.ui.scene_stack import SceneStack
from koax.core.duel.duel import Duel
from koax.core.journey.content import Content
from koax.core.messages import Event
from koax.core.party.history import History
from koax.core.party.party import KeptSkill
from koax.storage.replay_file import Replay

if TYPE_CHECKING:
    from koax.client.screens.common.home import HomeLike
    from koax.client.screens.common.session import Session

Callback = Callable[[], object]


class Navigator(Protocol):
    """Each `open_` method pushes a screen over the present one."""

    # In a game

    def scene_for(self, session: Session) -> Scene:
        """A new scene for the game's present phase or fight."""

    def show_notifications(self, session: Session, events: Sequence[Event]) -> None:
        """Show a scene for each major party event, and a toast for each minor one."""

    def open_pause_menu(
        self,
        session: Session,
        on_resume: Callback | None = None,
        on_look_around: Callback | None = None,
    ) -> None: ...

    def open_party(self, session: Session, hero: int = 0) -> None: ...

    def open_skill_tree(self, session: Session, hero: int) -> None: ...

    def open_history(self, session: Session) -> None: ...

    # From the main menu

    def open_new_journey(self, home: HomeLike, content: Content, *, daily: bool) -> None: ...

    def open_online(self, home: HomeLike, content: Content) -> None: ...

    def open_records(self, home: HomeLike, content: Content) -> None: ...

    def open_codex(self, home: HomeLike, content: Content) -> None: ...

    def open_practice(self, home: HomeLike, content: Content, encounter: str = "") -> None: ...

    def open_mods(self, home: HomeLike, chosen: str = "") -> None:
        """`chosen` is the name of a mod's file or folder."""

    def open_load(self, home: HomeLike) -> None: ...

    def open_save(self, home: HomeLike) -> None: ...

    # Anywhere

    def open_options(self, app: SceneStack) -> None: ...

    def open_element_chart(self, app: SceneStack, content: Content) -> None: ...

    def open_turn_history(self, app: SceneStack, duel: Duel) -> None: ...

    def open_histories(
        self, app: SceneStack, content: Content, histories: Sequence[History]
    ) -> None: ...

    def open_keep_skill(
        self,
        app: SceneStack,
        content: Content,
        offers: Sequence[KeptSkill],
        on_keep: Callable[[KeptSkill], object],
    ) -> None: ...

    def open_replay(self, app: SceneStack, replay: Replay) -> None:
        """Raises `StorageError` if the replay is damaged from its start."""

    def open_replay_summary(self, app: SceneStack, replay: Replay, why: str) -> None:
        """Show the recorded result of a replay, and why it cannot be played to its end."""
