"""The records page that lists past games, to study, watch, export or play again."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from msgspec import UNSET
from msgspec.structs import replace

from koax.client.screens.common.file_chooser import offer_file
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.paging import Paging
from koax.client.screens.common.tabbed_scene import NOTE, Page, TabbedScene, halves
from koax.client.screens.records.game_summary import GameSummary
from koax.client.screens.records.journey import JourneyRecordScene
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Panel,
    Rect,
    ScrollList,
    Tip,
    Widget,
    around,
    inset,
    row,
    theme,
)
from koax.client.views.short_text import shortened
from koax.core.journey.content import Content
from koax.core.setup import Setup
from koax.storage.replay_archive import ReplayInfo
from koax.storage.replay_file import SUFFIX
from koax.text.translation import _

LIST, DETAIL = halves(420)
BUTTON = theme.NAME.but(size=16)


class PastGamesPage(Page):
    focus_on_confirm = "watch"

    def __init__(
        self,
        scene: TabbedScene,
        home: HomeLike,
        content: Content,
        title: str,
        newest: Callable[[int], Sequence[str]],
    ) -> None:
        """`newest(count)` returns the ids of the latest `count` games."""
        super().__init__(scene)
        self.title, self._home, self._content = title, home, content
        self._newest, self._paging = cache(newest), Paging(scene)
        self._info = cache(home.store.replays.info)
        """A record is read when its row is first drawn."""
        self.chosen = next(iter(self._games), "")

    @property
    def _games(self) -> Sequence[str]:
        return self._newest(self._paging.shown + 1)

    def build(self) -> Iterator[Widget]:
        if not self._games:
            words = _("Nothing is written here yet. Charon has his pen ready.")
            yield from self.scene.empty_page(words)
            return
        games, game = self._paging.rows(self._games), self._info(self.chosen)
        yield Panel(LIST)
        yield ScrollList(
            f"games:{self.title}", inset(LIST, 20), games, self._row, row_height=70, vacancies=True
        )
        yield Panel(DETAIL)
        yield from self._summary_view(game).build(self.scene, inset(DETAIL, 28, 16))
        yield from self._build_buttons(game)

    def _summary_view(self, game: ReplayInfo) -> GameSummary:
        return GameSummary(self._content, game.setup, game.summary, game.seconds)

    def _row(self, game_id: str | None, cell: Rect) -> Widget:
        if game_id is None:
            return self._paging.button(cell, f"entry:{self._games[self._paging.shown - 1]}")
        return self.entry(game_id, cell, partial(self._draw_row, game_id))

    def _draw_row(self, game_id: str, canvas: Canvas, rect: Rect) -> None:
        game = self._info(game_id)
        summary_view = self._summary_view(game)
        _word, icon, ink = summary_view.result
        canvas.icon(icon, (rect.x + 30, rect.centery), 38)
        line = Rect(rect.x + 58, rect.y + 6, rect.w - 66, 28)
        canvas.text(summary_view.title, line, theme.NAME.but(size=17, color=ink))
        mark = summary_view.difficulty or shortened(game.setup.seed, 10)
        when = f"{game.played_at:%Y-%m-%d %H:%M} • {mark}"
        canvas.text(when, Rect(line.x, line.bottom + 2, line.w - 84, 26), NOTE.but(size=14))
        for place, member in enumerate(reversed(summary_view.members[:3])):
            if hero_class := self._content.classes.get(member.hero_class):
                spot = around((rect.right - 22 - 26 * place, rect.bottom - 21), 30)
                self.scene.puppet(hero_class, 30).portrait(canvas, spot, gray=not member.alive)

    def _build_buttons(self, game: ReplayInfo) -> Iterator[Widget]:
        area = Rect(DETAIL.x + 28, DETAIL.bottom - 72, DETAIL.w - 56, 50)
        *first, watch, history, export, again = row(area, 4 if game.setup.fight else 5, 8)
        for cell in first:
            tip = Tip(_("Route"), _("Its stops, its fights and what the party became."))
            look = partial(self._open_record, game)
            yield Button("route", cell, _("Route"), look, icon="move", style=BUTTON, tip=tip)
        yield Button(
            "watch", watch, _("Watch"), partial(self._watch, game), icon="eye", style=BUTTON
        )
        yield self._summary_view(game).history_button(self.scene.app, self._home.navigator, history)
        tip = Tip(_("Export"), _("Write the replay as one small file, to keep or to send."))
        callback = partial(self._export, game)
        yield Button("export", export, _("Export"), callback, icon="save", style=BUTTON, tip=tip)
        tip = Tip(_("Same seed"), _("Set out again with the same seed, heroes and rules."))
        start = partial(self._start_again, game.setup)
        yield Button("again", again, _("Same seed"), start, icon="swap", style=BUTTON, tip=tip)

    def _start_again(self, setup: Setup) -> None:
        """With what was locked then, so that the same things are offered."""
        locked = tuple(each for each in setup.locked or () if each in self._content.unlocks)
        self._home.start(replace(setup, locked=locked or UNSET))

    def _open_record(self, game: ReplayInfo) -> None:
        home = self._home
        home.attempt(lambda: home.app.push(JourneyRecordScene(home, self._content, game.id)))

    def _watch(self, game: ReplayInfo) -> None:
        app, home = self.scene.app, self._home
        home.attempt(lambda: home.navigator.open_replay(app, home.store.replays.read(game.id)))

    def _export(self, game: ReplayInfo) -> None:
        home = self._home
        if data := home.attempt(lambda: home.store.replays.read(game.id).to_bytes()):
            name = f"{'fight' if game.setup.fight else 'journey'}-{game.played_at:%Y-%m-%d}{SUFFIX}"
            advice = _("Anyone can watch it, with Import in the main menu.")
            offer_file(home.app, name, data, _("The replay is exported"), advice)
