"""The screen where a hero spends a point on one of three skills, drawn as threads."""

import math
from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.hero_scene import HeroScene
from koax.client.screens.common.selection import Selection
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Label,
    Rect,
    Span,
    Text,
    Widget,
    back_button,
    ease_in_out,
    inset,
    row,
    theme,
)
from koax.client.views.hero_stats import count_points
from koax.client.views.short_text import shortened
from koax.client.views.skills import closing_warning, draw_offer, offer_notes, terms_tip
from koax.client.views.tooltips import lines
from koax.core.journey.commands import PullThread
from koax.text.map_events import describe_skill
from koax.text.names import name_of
from koax.text.translation import _

BEAM = Rect(250, 104, 990, 26)
OFFERS = Rect(270, 212, 950, 402)
THREAD_COLORS = ("#ee6a4a", theme.GOLD, theme.GLOW)
PICKED_DROP, FOCUS_DROP = 26, 10
"""How far a skill's card moves down when it is picked, and when it has focus."""


class SkillOfferScene(HeroScene):
    background = "loom"
    aligned_background = True
    motes = theme.GOLD

    def __init__(self, session: Session, hero: int) -> None:
        super().__init__(session, hero)
        self._pulled: str | None = None
        self._progress = 0.0
        self._selection = Selection(self.app)

    def build(self) -> Iterator[Widget]:
        hero = self.hero
        title = _("Pull one thread for {hero}").format(hero=shortened(hero.name, 20))
        yield Label(Rect(250, 36, 990, 56), title, theme.TITLE.but(size=36))
        cells = row(OFFERS, len(hero.threads), 22, 302)
        for skill, cell, color in zip(hero.threads, cells, THREAD_COLORS, strict=False):
            notes = offer_notes(self.session.game.party, hero, self.content.skills[skill])
            paint = partial(self._draw_thread, skill, color, notes)
            warning = closing_warning(self.content, hero, self.content.skills[skill])
            pull = partial(self._ask, skill, warning) if warning else partial(self._pull, skill)
            tip = terms_tip(self.content, self.content.skills[skill])
            spot = Hotspot(
                f"skill:{skill}", cell, paint, pull, ring=None, tip=tip, disabled=self.barred()
            )
            yield from [spot] if warning else self._selection.offer(spot, _("Learn"))
        points = theme.FIGURE.but(color=theme.GOLD)
        yield Label(Rect(24, 560, 220, 36), count_points(hero.points), points)
        note = _("The same threads will hang here until one is pulled.")
        yield Label(Rect(270, 634, 490, 48), note, theme.BODY.but(size=17, outline=True))
        tree = Rect(780, 634, 210, 48)
        yield Button("tree", tree, _("Tree"), self._open_tree, icon="tree")
        yield back_button(Rect(1010, 634, 210, 48), self.close)

    def _open_tree(self) -> None:
        self.session.navigator.open_skill_tree(self.session, self.hero.id)

    def _ask(self, skill: str, warning: str) -> None:
        """Closing two branches is worth a dialog."""
        title = _("Learn {skill}?").format(skill=name_of(self.content, "skills", skill))
        lasting = _("{hero} cannot give it back.").format(hero=self.hero.name)
        rules = describe_skill(self.content, self.content.skills[skill])
        words = lines(rules, [Span(warning, theme.BAD, bold=True)], lasting)
        self.app.confirm(title, words, partial(self._pull, skill), yes=_("Learn"))

    def _pull(self, skill: str) -> None:
        self._pulled = skill
        self.app.audio.play("card")
        self.puppet(250).play("attack")
        self.timeline.during(0.6, partial(setattr, self, "_progress"))
        self.timeline.call(partial(self._take, skill))

    def _take(self, skill: str) -> None:
        self.session.send(PullThread(self.hero.id, skill, seat=self.hero.owner))
        self._pulled, self._progress = None, 0.0
        if self.hero.threads:
            self.app.audio.play("level_up")
        else:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.glow((134, 430), 210, theme.TERRACOTTA, alpha=0.8)
        self.puppet(250).draw(canvas, (134, 548))
        canvas.box(inset(BEAM, -12, -3), theme.TERRACOTTA, radius=10)
        canvas.meander(BEAM)

    def _draw_thread(
        self, skill: str, color: theme.Color, notes: Text, canvas: Canvas, spot: Hotspot
    ) -> None:
        chosen = skill == self._pulled
        tug = ease_in_out(self._progress) * (PICKED_DROP if chosen else -2 * PICKED_DROP)
        taut = chosen or spot.focused
        rect = spot.rect.move(0, tug + (FOCUS_DROP if taut else 0))
        _draw_spindle(canvas, rect.centerx, rect.y + 6, color, slack=1 if taut else 9)
        draw_offer(
            canvas,
            self.content,
            self.content.skills[skill],
            rect,
            color,
            lit=spot.focused,
            notes=notes,
        )


def _draw_spindle(
    canvas: Canvas, x: float, bottom: float, color: theme.Color, slack: float
) -> None:
    """Draw a spindle, and two twisted strands from it down to `bottom`."""
    top, steps = BEAM.bottom + 44, 36
    for strand, ink in ((0, theme.CREAM), (math.pi, color)):
        points = []
        for step in range(steps + 1):
            share = step / steps
            sway = slack * math.sin(share * math.pi) * math.sin(canvas.time * 1.6 + x + share * 4)
            twist = 2.4 * math.sin(share * 9 * math.pi + strand)
            points.append((x + sway + twist, top + (bottom - top) * share))
        canvas.line(points, ink, 3)
    canvas.box(Rect(x - 3, BEAM.y - 8, 6, 84), theme.CREAM, radius=3)
    canvas.ellipse(Rect(x - 19, BEAM.bottom, 38, 44), theme.BLACK)
    canvas.ellipse(Rect(x - 17, BEAM.bottom + 2, 34, 40), color)
    for turn in range(4):
        y = BEAM.bottom + 9 + 7 * turn
        canvas.line([(x - 15, y + 5), (x + 15, y)], theme.DARK_RED, 1.4)
