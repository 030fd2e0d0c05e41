"""The countdown before a Hunt's clock starts. The rules know nothing of it."""

from math import ceil

from koax.client.screens.hunt.mechanic_words import headline, recipe
from koax.client.ui.toolkit import Canvas, Rect, Span, theme
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanics import mechanic_up, next_mechanic
from koax.core.hunt.teams import Team
from koax.text.names import name_of
from koax.text.translation import translate_content

SECONDS = 3
CARD = Rect(270, 408, 740, 108)
NUMBER = Rect(CARD.x + 16, CARD.y + 8, 84, CARD.h - 16)


class Countdown:
    def __init__(self, seconds: float) -> None:
        self.left = seconds
        self._called = 0

    def update(self, seconds: float) -> str | None:
        """Returns the sound that is due, if any."""
        self.left = max(0, self.left - seconds)
        number, called = ceil(self.left), self._called
        self._called = number
        return None if number == called else "countdown" if number else "window"

    def skip(self) -> None:
        self.left = self._called = 0

    def draw(self, canvas: Canvas, hunt: Hunt, team: Team) -> None:
        if not self.left:
            return
        name = name_of(hunt.content, "encounters", hunt.encounter.id)
        mechanic = mechanic_up(hunt) or (next_mechanic(hunt) or (None,))[0]
        room = Rect(NUMBER.right, NUMBER.y, CARD.right - NUMBER.right - 24, NUMBER.h)
        title = Rect(room.topleft, (room.w, 48)) if mechanic else room
        with canvas.layer():
            canvas.panel(CARD)
            canvas.text(name, title, theme.TITLE.but(size=34))
            if mechanic:
                words = [
                    *recipe(hunt, team, mechanic),
                    "  ",
                    Span(f"{translate_content(mechanic.name)}: ", bold=True),
                    headline(hunt, team, mechanic),
                ]
                style = theme.BODY.but(size=21, color=theme.GOLD, align="center")
                canvas.text(words, Rect(room.x, room.y + 48, room.w, 40), style)
            style = theme.FIGURE.but(size=66 / canvas.text_scale, color=theme.GOLD)
            canvas.text(str(ceil(self.left)), NUMBER, style, alpha=0.2 + 2 * (self.left % 1 or 1))
