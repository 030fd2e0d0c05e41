"""The pause menu, in a fight and out of one."""

from collections.abc import Callable, Iterator

from koax.client.kit import (
    Action,
    Button,
    Canvas,
    Label,
    Panel,
    Puppet,
    Rect,
    Scene,
    Widget,
    around,
    column,
    theme,
)
from koax.client.parts.chart import ChartScene
from koax.client.parts.painting import Painting
from koax.client.scenes.menu.saves import LoadScene, SaveScene
from koax.client.scenes.options import OptionsScene
from koax.client.session import Session
from koax.core.journey.commands import Abandon
from koax.text.translation import _

FRAME = Rect(260, 70, 760, 580)
ENTRIES = Rect(650, 150, 330, 468)
TONDO = around((455, 330), 300)

Entry = tuple[str, str, str, Callable[[], object], str | None]
"""Its key, words, icon, deed, and why it cannot be used."""


class PauseScene(Scene):
    overlay = True
    first_focus = "resume"

    def __init__(self, session: Session, on_resume: Callable[[], object] | None = None) -> None:
        super().__init__(session.app)
        self._session, self._on_resume = session, on_resume
        self._charon = Puppet("charon", 224)

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("Menu") if self._session.shared else _("Paused"))
        yield Painting(TONDO, self._draw_charon)
        yield Label(Rect(300, 492, 310, 50), _("“Take your time. I have plenty.”"), theme.FLAVOR)
        if self._session.shared or (self._session.home and self._session.game.journey):
            note = _("The journey is saved after every decision.")
            if self._session.shared:
                note = _("A fight pauses only while everyone asks. If you go, your seat is kept.")
            yield Label(Rect(300, 552, 310, 56), note, theme.SMALL.but(align="center"))
        entries = list(self._entries())
        for entry, cell in zip(entries, column(ENTRIES, len(entries), 10, 54), strict=True):
            key, words, icon, deed, barred = entry
            yield Button(key, cell, words, deed, icon=icon, disabled=barred)

    def _entries(self) -> Iterator[Entry]:
        app, session = self.app, self._session
        home, game = session.home, session.game
        yield "resume", _("Resume"), "play", self._resume, None
        yield "options", _("Options"), "settings", lambda: app.push(OptionsScene(app)), None
        yield "chart", _("Elements"), "chart", lambda: app.push(ChartScene(app, game.content)), None
        if home and game.journey and not session.watching:
            yield "save", _("Save"), "save", lambda: app.push(SaveScene(home)), None
            yield "load", _("Load"), "book", lambda: app.push(LoadScene(home)), None
        if home or session.shared:
            yield "menu", _("Main menu"), "lily", lambda: self._leave(session.leave), None
        if game.journey and not game.over:
            yield "abandon", _("Abandon the journey"), "skull", self._ask_abandon, session.barred()
        yield "quit", _("Quit"), "moon", lambda: self._leave(app.quit), None

    def update(self, seconds: float) -> None:
        self._charon.update(seconds)

    def on_action(self, action: Action) -> bool:
        if action in (Action.PAUSE, Action.BACK):
            self._resume()
        return action in (Action.PAUSE, Action.BACK)

    def _draw_charon(self, canvas: Canvas, rect: Rect) -> None:
        canvas.tondo(rect.center, rect.w / 2)
        self._charon.draw(canvas, (rect.centerx, rect.centery + 106), shadow=False)

    def _resume(self) -> None:
        self.close()
        if self._on_resume:
            self._on_resume()

    def _leave(self, go: Callable[[], object]) -> None:
        if self._session.game.journey or self._session.watching or self._session.shared:
            go()
        else:
            self.app.confirm(_("Leave this fight?"), _("A single fight is not saved."), go)

    def _ask_abandon(self) -> None:
        self.app.confirm(
            _("Abandon the journey?"),
            _("It ends here, and earns no skill to keep. This cannot be undone."),
            self._abandon,
            yes=_("Abandon"),
        )

    def _abandon(self) -> None:
        if self._session.send(Abandon(seat=self._session.seat)):
            self._session.show()
