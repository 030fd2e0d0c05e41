"""The words, figures and bursts of a Hunt, kept few and small, since hits come two a second."""

from collections.abc import Hashable

from koax.client.screens.hunt.arena import Motion
from koax.client.ui.toolkit import Icon, Point, Rect, Scene, Text, Vector, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.chain import Link
from koax.client.views.elements import drawn_as
from koax.client.views.event_feedback import Feedback
from koax.client.views.fighters import SHIELD
from koax.core.rules.events import Damaged
from koax.text.grammar import signed

WORDS = Rect(160, 166, 960, 370)
"""Where words may appear, so that they rise no further than the gauges along the top."""
WORD_HOLDS = 0.6
"""Seconds for which a word or a figure gives way only to a larger one."""
HEAVY_SHARE = 0.015
"""Of the beast's full health. Rolls are no measure, since a strong build dwarfs them all."""
LIGHT_RECOIL, HEAVY_RECOIL = 9, 26


class HuntFeedback(Feedback):
    """A fighter has at most one word and two figures over it."""

    def __init__(self, scene: Scene, view: BattleView, motion: Motion) -> None:
        super().__init__(scene, view, motion.feet, WORDS)
        self._motion = motion
        self._now = 0.0
        self._held: dict[tuple[int, Hashable], tuple[float, float]] = {}
        """By fighter and place, the size of what is shown there, and since when."""
        self._side = 1

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._now += seconds

    def say(
        self, fighter: int, text: Text, color: theme.Color, size: float = 26, topic: Hashable = None
    ) -> None:
        if self._take(fighter, "word", size):
            super().say(fighter, text, color, size, "word")

    def link(self, link: Link) -> None:
        """A status has its badge already."""
        if link.origin not in self._view.battle.content.statuses:
            super().link(link)

    def _take(self, fighter: int, place: Hashable, size: float) -> bool:
        held, since = self._held.get((fighter, place), (0, 0))
        if is_free := size >= held or self._now - since > WORD_HOLDS:
            self._held[fighter, place] = size, self._now
        return is_free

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
        big = hit.target == 0 and hit.amount >= HEAVY_SHARE * target.max_health
        heavy = big or not target.is_enemy
        if heavy or hit.target:
            target.puppet.play("hurt")
        self._recoil(hit, HEAVY_RECOIL if heavy else LIGHT_RECOIL)
        self._burst(f"{drawn_as(hit.element)}_hit", hit.target, 290 if heavy else 170)
        self._sparks(hit.target, content.elements[hit.element].colour, 34 if heavy else 12)
        ink = theme.BAD if not target.is_enemy else theme.GOLD if big else theme.CREAM
        self._figure(hit.target, signed(-hit.amount), ink, 40 if big else 36 if heavy else 22)
        self.sound("heavy_hit" if heavy else "hit")
        if heavy:
            self._effects.shake(5 if target.is_enemy else 12)
        if not hit.health and (hit.target == 0 or not target.is_enemy):
            self._effects.slow_motion()
            self._effects.flash()
            self._effects.shake(18)

    def _figure(self, fighter: int, text: Text, colour: theme.Color, size: float) -> None:
        self._side, (x, y) = -self._side, self.chest(fighter)
        if self._take(fighter, self._side, size):
            aside = self._side * self._view[fighter].puppet.height * 0.7
            self.callouts.add(text, (x + aside, y), colour, size, (fighter, self._side))

    def _recoil(self, hit: Damaged, distance: float) -> None:
        if hit.source is not None:
            away = Vector(*self._feet(hit.target)) - self._feet(hit.source)
            if away.length():
                self._motion.jolt(hit.target, away.normalize() * distance)

    def _sparks(self, fighter: int, color: theme.Color, count: int, gravity: float = 600) -> None:
        super()._sparks(fighter, color, count // 2, gravity)

    def _burst(self, name: str, fighter: int, size: float, seconds: float = 0.5) -> None:
        super()._burst(name, fighter, size / 2, seconds * 0.55)
