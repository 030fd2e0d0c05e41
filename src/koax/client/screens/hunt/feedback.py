"""The words, figures and bursts of a Hunt, kept few and small, since hits come two a second."""

from collections.abc import Hashable

from koax.client.screens.hunt.arena import Motion
from koax.client.ui.toolkit import Icon, Point, Rect, Scene, Text, Vector, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.event_feedback import Feedback, drawn_as, is_big
from koax.client.views.fighters import SHIELD
from koax.core.hunt.stagger_window import STAGGER
from koax.core.rules.events import Damaged
from koax.text.grammar import signed

WORDS = Rect(160, 166, 960, 370)
"""Where words may appear, so that they rise no further than the gauges along the top."""
WORD_HOLDS = 0.6
"""Seconds for which a word gives way only to a larger one."""
FIGURES = 2
LIGHT_RECOIL, HEAVY_RECOIL = 9, 26


class HuntFeedback(Feedback):
    """A fighter has at most one word and two figures over it."""

    def __init__(self, scene: Scene, view: BattleView, motion: Motion) -> None:
        super().__init__(scene, view, motion.feet, WORDS)
        self._motion = motion
        self._now = 0.0
        self._words: dict[int, tuple[float, float]] = {}
        """By fighter, the size of its word, and when that was said."""
        self._figures = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._now += seconds

    def say(
        self, fighter: int, text: Text, color: theme.Color, size: float = 26, topic: Hashable = None
    ) -> None:
        held, said_at = self._words.get(fighter, (0, 0))
        if size >= held or self._now - said_at > WORD_HOLDS:
            self._words[fighter] = size, self._now
            super().say(fighter, text, color, size, "word")

    def _words_at(self, fighter: int) -> Point:
        x, y = self._feet(fighter)
        return x, y - self._view[fighter].puppet.height

    def _hit(self, hit: Damaged) -> None:
        """Only a heavy hit makes the beast flinch, so that its wind-ups can still be read."""
        target, content = self._view[hit.target], self._view.battle.content
        if hit.absorbed:
            self._burst("shield", hit.target, 240)
            self.sound("guard")
        if not hit.amount:
            if hit.absorbed:
                self._figure(hit.target, [Icon("shield"), str(hit.absorbed)], SHIELD, 24)
            return
        big = is_big(content, hit) or hit.origin == STAGGER
        heavy = big or not target.is_enemy
        if heavy or hit.target:
            target.puppet.play("hurt")
        self._recoil(hit, HEAVY_RECOIL if heavy else LIGHT_RECOIL)
        self._burst(f"{drawn_as(hit.element)}_hit", hit.target, 290 if heavy else 170)
        self._sparks(hit.target, content.elements[hit.element].colour, 34 if heavy else 12)
        ink = theme.BAD if not target.is_enemy else theme.GOLD if big else theme.CREAM
        self._figure(hit.target, signed(-hit.amount), ink, 44 if big else 36 if heavy else 26)
        self.sound("heavy_hit" if heavy else "hit")
        if heavy:
            self._effects.shake(5 if target.is_enemy else 12)
        if not hit.health and (hit.target == 0 or not target.is_enemy):
            self._effects.slow_motion()
            self._effects.flash()
            self._effects.shake(18)

    def _figure(self, fighter: int, text: Text, colour: theme.Color, size: float) -> None:
        self._figures += 1
        (x, y), side = self.chest(fighter), self._figures % FIGURES
        aside = self._view[fighter].puppet.height * (0.45 if side else -0.45)
        self.callouts.add(text, (x + aside, y - 20), colour, size, (fighter, "figure", side))

    def _recoil(self, hit: Damaged, distance: float) -> None:
        if hit.source is not None:
            away = Vector(*self._feet(hit.target)) - self._feet(hit.source)
            if away.length():
                self._motion.jolt(hit.target, away.normalize() * distance)

    def _sparks(self, fighter: int, color: theme.Color, count: int, gravity: float = 600) -> None:
        super()._sparks(fighter, color, count // 2, gravity)

    def _burst(self, name: str, fighter: int, size: float, seconds: float = 0.5) -> None:
        super()._burst(name, fighter, size / 2, seconds * 0.55)
