"""The pause menu, in a fight and out of one."""

from collections.abc import Callable, Iterator

from koax.client.screens.common.navigation import Callback
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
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
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.difficulties import difficulty_tip
from koax.core.journey.commands import Abandon
from koax.text.progress import difficulty_label
from koax.text.translation import _

FRAME = Rect(260, 70, 760, 580)
ENTRIES = Rect(622, 150, 372, 468)
SHARE_A_ROW = ("history", "chart", "load")
TONDO = around((455, 330), 300)

Entry = tuple[str, str, str, Callable[[], object], str | None]
"""A button's key, label, icon and callback, and why it is disabled."""


class PauseScene(Scene):
    overlay = True
    first_focus = "resume"

    def __init__(
        self,
        session: Session,
        on_resume: Callback | None = None,
        on_look_around: Callback | None = None,
    ) -> None:
        super().__init__(session.app)
        self._session, self._on_resume = session, on_resume
        self._charon = Puppet("charon", 224)
        self._on_look_around = on_look_around

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("Menu") if self._session.shared else _("Paused"))
        yield Painting(TONDO, self._draw_charon)
        yield Label(Rect(300, 492, 310, 50), _("“Take your time. I have plenty.”"), theme.FLAVOR)
        if note := self._note():
            yield Label(Rect(300, 552, 310, 56), note, theme.SMALL.but(align="center"))
        yield from self._build_difficulty()
        lines: list[list[Entry]] = []
        for entry in self._entries():
            if entry[0] in SHARE_A_ROW:
                lines[-1].append(entry)
            else:
                lines.append([entry])
        for line, room in zip(lines, column(ENTRIES, len(lines), 10, 54), strict=True):
            for entry, cell in zip(line, row(room, len(line), 10), strict=True):
                key, words, icon, callback, barred = entry
                yield Button(key, cell, words, callback, icon=icon, disabled=barred)

    def _note(self) -> str | None:
        session = self._session
        if session.shared:
            return session.menu_note()
        if session.is_trial:
            return _("This is a trial. It is not saved, and counts for nothing.")
        is_saved = session.home and session.game.journey
        return _("The journey is saved after every decision.") if is_saved else None

    def _build_difficulty(self) -> Iterator[Widget]:
        content, journey = self._session.game.content, self._session.game.journey
        if journey and (difficulty := content.difficulties.get(journey.difficulty or "")):
            words = _("Difficulty: {name}").format(name=difficulty_label(difficulty))
            style, tip = theme.NAME.but(align="center"), difficulty_tip(content, difficulty)
            yield Label(Rect(300, 140, 310, 32), words, style, key="difficulty", tip=tip)

    def _entries(self) -> Iterator[Entry]:
        app, session, navigator = self.app, self._session, self._session.navigator
        home, game = session.home, session.game
        yield "resume", _("Resume"), "play", self._resume, None
        if self._on_look_around:
            yield "survey", _("Look around"), "search", self._look_around, None
        yield "party", _("Party"), "party", lambda: navigator.open_party(session), None
        yield "history", _("History"), "history", lambda: navigator.open_history(session), None
        yield "options", _("Options"), "settings", lambda: navigator.open_options(app), None
        yield (
            "chart",
            _("Elements"),
            "chart",
            lambda: navigator.open_element_chart(app, game.content),
            None,
        )
        if session.is_trial:
            yield (
                "again",
                _("Start again"),
                "regrowth",
                lambda: session.play_again(game.setup),
                None,
            )
        elif home and game.journey and not session.watching:
            yield "save", _("Save"), "save", lambda: navigator.open_save(home), None
            yield "load", _("Load"), "book", lambda: navigator.open_load(home), None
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

    def _look_around(self) -> None:
        self.close()
        if self._on_look_around:
            self._on_look_around()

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
