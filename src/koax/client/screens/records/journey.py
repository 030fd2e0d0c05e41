"""The screen of one past journey: its route, its fights and its build."""

from collections.abc import Iterator

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.tabbed_scene import Page, TabbedScene
from koax.client.screens.records.build import BuildPage
from koax.client.screens.records.fights import FightsPage
from koax.client.screens.records.route import RoutePage
from koax.client.ui.toolkit import Canvas, Rect, Widget
from koax.client.ui.widgets.painting import Painting
from koax.core.journey.content import Content
from koax.storage.errors import StorageError
from koax.storage.journey_record import JourneyRecord, Route
from koax.storage.replay import Playback
from koax.text.translation import _

COMMANDS_A_FRAME = 150


class ReadingPage(Page):
    """Plays the replay of a journey that has no record, a little in each frame."""

    def __init__(self, scene: TabbedScene, playback: Playback) -> None:
        super().__init__(scene)
        self.title, self._playback = _("A journey"), playback
        self._route = Route.starting(playback.game)

    def read_on(self) -> JourneyRecord | None:
        """The record, once the replay has ended or cannot go on."""
        playback, game = self._playback, self._playback.game
        try:
            for _command in range(COMMANDS_A_FRAME):
                battle = game.battle
                self._route.follow(game, playback.step(), battle)
        except StorageError:
            return JourneyRecord.of(game, self._route)
        return JourneyRecord.of(game, self._route) if playback.finished else None

    @property
    def has_read_all(self) -> bool:
        return self._playback.finished and self._playback.gap is None

    def build(self) -> Iterator[Widget]:
        yield from self.scene.empty_page(_("Charon is looking it up."))
        yield Painting(Rect(440, 584, 400, 14), self._draw_progress)

    def _draw_progress(self, canvas: Canvas, rect: Rect) -> None:
        canvas.bar(rect, self._playback.position / max(1, self._playback.length))


class JourneyRecordScene(TabbedScene):
    def __init__(self, home: HomeLike, content: Content, journey: str) -> None:
        """Raises `StorageError` if it has no record, and its replay cannot be started."""
        super().__init__(home.app)
        self._archive, self._content, self._journey = home.store.replays, content, journey
        if record := self._archive.record(journey):
            self._show(record)
        else:
            self.pages = {"reading": ReadingPage(self, Playback(self._archive.read(journey)))}

    def _show(self, record: JourneyRecord) -> None:
        self.pages = {
            "route": RoutePage(self, self._content, record.route),
            "fights": FightsPage(self, self._content, record.route),
            "build": BuildPage(self, self._content, record),
        }
        self.tab = "route"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if isinstance(page := self.page, ReadingPage) and (record := page.read_on()):
            self._show(record)
            self.refresh()
            if page.has_read_all:
                self._archive.keep_record(self._journey, record)
            else:
                self.app.toast(_("Its replay stops early, so only a part can be shown."))
