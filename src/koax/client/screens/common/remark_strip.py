"""Shows remarks one at a time on the screen's lower border, where they cover nothing."""

from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import Canvas, Piece, Puppet, Rect, Span, ease_out, inset, theme
from koax.client.views.battle_view import puppet_for
from koax.client.views.short_text import short_name
from koax.story.narrator import Spoken

STRIP = Rect(16, 687, 1248, 30)
FACE = 42
WORDS = theme.Style("text", 18, theme.BLACK)
LETTERS_PER_SECOND, NOTICING_SECONDS, FADE_SECONDS = 16, 2.0, 0.25
NAME_SHOWN = 24


class RemarkStrip:
    """The narrator holds what is unread, so a remark outlasts the screen on which it began."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._age = 0.0
        self._faces: dict[str, Puppet] = {}

    @property
    def showing(self) -> Spoken | None:
        narrator = self._session.speaking
        return narrator.unread[0] if narrator and narrator.unread else None

    def update(self, seconds: float) -> None:
        if spoken := self.showing:
            # A scene's seconds follow the animation speed, and reading does not.
            self._age += seconds * 100 / self._session.app.settings.animation_speed
            if self._age >= _reading_time(spoken):
                self.skip()

    def skip(self) -> bool:
        """Go on to the next remark. False if none was showing."""
        narrator = self._session.speaking
        if not (narrator and narrator.unread):
            return False
        del narrator.unread[0]
        self._age = 0
        return True

    def draw(self, canvas: Canvas) -> None:
        if not (spoken := self.showing):
            return
        name = Span(f"{short_name(spoken.name, NAME_SHOWN)}:", theme.DARK_RED, bold=True)
        words: list[Piece] = [name, " ", spoken.text]
        # The border is no taller at a larger text size.
        style = WORDS.but(size=WORDS.size / canvas.text_scale)
        width = min(STRIP.w, canvas.measure(words, 2 * STRIP.w, style)[0] + FACE + 28)
        frame = Rect(STRIP.centerx - width / 2, STRIP.y, width, STRIP.h)
        left = _reading_time(spoken) - self._age
        alpha = ease_out(min(1, self._age / FADE_SECONDS + 0.3, left / FADE_SECONDS))
        canvas.box(inset(frame, -2), theme.BLACK, alpha=alpha, radius=12)
        canvas.box(frame, theme.CREAM, alpha=alpha, radius=10)
        self._face(spoken.speaker).portrait(
            canvas, Rect(frame.x - 6, frame.bottom + 2 - FACE, FACE, FACE), facing=1
        )
        room = Rect(frame.x + FACE + 4, frame.y, frame.w - FACE - 12, frame.h)
        canvas.text(words, room, style, alpha=alpha)

    def _face(self, speaker: str) -> Puppet:
        if speaker not in self._faces:
            content = self._session.game.content
            creature = content.classes.get(speaker) or content.enemies[speaker]
            self._faces[speaker] = puppet_for(creature, FACE)
        return self._faces[speaker]


def _reading_time(spoken: Spoken) -> float:
    return NOTICING_SECONDS + len(spoken.text) / LETTERS_PER_SECOND
