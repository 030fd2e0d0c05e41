"""The screen that shows the recorded result of a replay that this version cannot play."""

from collections.abc import Iterator

from koax.client.screens.common.navigation import Navigator
from koax.client.screens.common.tabbed_scene import Page, TabbedScene, halves
from koax.client.screens.records.game_summary import GameSummary
from koax.client.ui.toolkit import (
    Label,
    Panel,
    Rect,
    SceneStack,
    Widget,
    inset,
    theme,
)
from koax.content import load_content
from koax.storage.replay_file import Replay
from koax.text.translation import _


class ReplaySummaryPage(Page):
    def __init__(
        self, scene: TabbedScene, navigator: Navigator, summary_view: GameSummary, why: str
    ) -> None:
        super().__init__(scene)
        self._navigator = navigator
        self.title = _("A replay from other rules")
        self._summary_view, self._why = summary_view, why

    def build(self) -> Iterator[Widget]:
        left, right = halves(400)
        yield Panel(left)
        words = Rect(left.x + 30, left.y + 30, left.w - 60, left.h - 130)
        yield Label(words, self._why, theme.BODY.but(size=22, align="center"))
        button = Rect(words.x, left.bottom - 80, words.w, 50)
        yield self._summary_view.history_button(self.scene.app, self._navigator, button)
        yield Panel(right)
        yield from self._summary_view.build(self.scene, inset(right, 28, 48))


class ReplaySummaryScene(TabbedScene):
    def __init__(self, app: SceneStack, navigator: Navigator, replay: Replay, why: str) -> None:
        super().__init__(app)
        summary_view = GameSummary(load_content(), replay.setup, replay.summary)
        self.pages = {"replay": ReplaySummaryPage(self, navigator, summary_view, why)}
