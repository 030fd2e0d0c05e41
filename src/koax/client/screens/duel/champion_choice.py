"""The panel for choosing who fights. Each candidate is tried on a copy, to show their cards."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.duel.layout import CHOOSER, FIGURE_HEIGHT
from koax.client.screens.duel.picks import update_cards_now
from koax.client.ui.toolkit import Canvas, Hotspot, Rect, Widget, around, inset, row, theme
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.fighters import draw_health_bar
from koax.client.views.fitting import has_room
from koax.core.duel.duel import Duel
from koax.core.duel.messages import ChooseChampion
from koax.text.translation import _


class Candidate:
    def __init__(self, duel: Duel, hero: int) -> None:
        trial = duel.copy(duel.party.copy())
        trial.paused = False
        trial.apply(ChooseChampion(hero))
        self.key = f"champion:{hero}"
        self.hero = hero
        self.view = BattleView(trial, lambda fighter: FIGURE_HEIGHT)
        self.fighter: FighterView = self.view[len(duel.fighters)]
        update_cards_now(self.view, trial)

    @property
    def fitness(self) -> tuple[int, float]:
        return -self.fighter.wounds, self.fighter.health / self.fighter.max_health


class ChampionChooser:
    def __init__(self, duel: Duel, hidden: Callable[[], bool]) -> None:
        self.candidates = [Candidate(duel, hero.id) for hero in duel.party.living]
        self.shown = max(self.candidates, key=lambda each: each.fitness)
        self._stepping_in = len(duel.fighters) > 1
        self._hidden = hidden

    def follow(self, key: str | None) -> bool:
        """Show the candidate who has focus, and tell whether that is a change."""
        before = self.shown
        self.shown = next((each for each in self.candidates if each.key == key), before)
        return self.shown is not before

    def widgets(self, choose: Callable[[int], object], barred: str | None) -> Iterator[Widget]:
        area = Rect(CHOOSER.x + 16, CHOOSER.y + 48, CHOOSER.w - 32, CHOOSER.h - 62)
        cells = row(area, len(self.candidates), 8, 130)
        for each, cell in zip(self.candidates, cells, strict=True):
            paint, press = partial(self._paint, each), partial(choose, each.hero)
            yield Hotspot(each.key, cell, paint, press, ring=None, previews=True, disabled=barred)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(CHOOSER)
        title = _("Who steps in?") if self._stepping_in else _("Who fights?")
        canvas.text(title, Rect(CHOOSER.x + 40, CHOOSER.y + 8, CHOOSER.w - 80, 36), theme.HEADING)

    def _paint(self, candidate: Candidate, canvas: Canvas, spot: Hotspot) -> None:
        if self._hidden():
            return
        rect, fighter, shown = spot.rect, candidate.fighter, candidate is self.shown
        canvas.panel(rect, "lit" if shown else "button")
        fighter.puppet.portrait(canvas, around((rect.centerx, rect.y + 39), min(64, rect.w - 8)))
        name = Rect(rect.x + 4, rect.y + 73, rect.w - 8, 24)
        style = theme.NAME.but(size=16, color=theme.BLACK if shown else None, align="center")
        # The plate always has room for the name of whoever is shown.
        if has_room(canvas, fighter.name, name, style):
            canvas.text(fighter.name, name, style)
        bar = inset(Rect(rect.x, rect.bottom - 21, rect.w, 12), 10, 0)
        canvas.box(inset(bar, -3), theme.BLACK, radius=5)  # The lit plaque is the bar's own colour.
        draw_health_bar(canvas, fighter, bar)
        if fighter.wounds:
            canvas.icon("wound", (rect.right - 16, rect.y + 17), 22)
        if spot.focused:
            canvas.focus_ring(rect)
