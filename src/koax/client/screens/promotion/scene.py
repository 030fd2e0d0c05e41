"""The screen for choosing a rank skill after a fight."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.selection import Selection
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    Text,
    Widget,
    row,
    theme,
)
from koax.client.views.hero_stats import RANK_COLORS
from koax.client.views.short_text import shortened
from koax.client.views.skills import draw_offer, offer_notes
from koax.client.views.stone_floor import draw_stone_floor
from koax.core.journey.commands import ChooseSkill
from koax.core.journey.rewards import Promotion
from koax.core.messages import Event
from koax.core.party.hero import Hero
from koax.core.party.history import SkillUnlocked
from koax.text.names import rank_name
from koax.text.translation import _

FEET, HERO_HEIGHT = (170, 580), 310


class PromotionScene(JourneyScene):
    phase_kind = Promotion

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._hero = self._next_hero()
        self._selection = Selection(self.app)

    def _next_hero(self) -> Hero:
        """The next hero with a skill to choose. This player's heroes come first."""
        choosers = [hero for hero in self.game.party.heroes if hero.skill_choices]
        return min(choosers, key=lambda hero: hero.owner != self.session.seat)

    def build_stage(self) -> Iterator[Widget]:
        self._hero = hero = self._next_hero()
        rank, barred = hero.rank_steps[0], self.session.barred(hero.owner)
        title = _("{hero} earns a rank skill").format(hero=shortened(hero.name, 20))
        yield Panel(Rect(430, 112, 720, 112), title)
        words = _("Choose one of the {rank} skills of the trunk.").format(rank=rank_name(rank))
        if len(hero.skill_choices) == 1:
            last = _("Experience goes on earning skills. This is the last {rank} one.")
            words = last.format(rank=rank_name(rank))
        yield Label(Rect(470, 178, 640, 32), words, theme.BODY.but(align="center"))
        cells = row(Rect(330, 232, 920, 384), len(hero.skill_choices), 20, 300)
        for skill, cell in zip(hero.skill_choices, cells, strict=True):
            notes = offer_notes(self.game.party, hero, self.content.skills[skill])
            paint = partial(self._draw_offer, skill, RANK_COLORS[rank], notes)
            choose = partial(self.send, ChooseSkill(hero.id, skill, seat=hero.owner))
            spot = Hotspot(f"skill:{skill}", cell, paint, choose, ring=None, disabled=barred)
            is_a_decision = len(hero.skill_choices) > 1
            yield from self._selection.offer(spot, _("Learn")) if is_a_decision else [spot]
        yield Button(
            "tree",
            Rect(680, 630, 220, 50),
            _("Tree"),
            partial(self.session.navigator.open_skill_tree, self.session, hero.id),
            icon="tree",
        )

    def _draw_offer(
        self, skill: str, rim: theme.Color, notes: Text, canvas: Canvas, spot: Hotspot
    ) -> None:
        entry = self.content.skills[skill]
        draw_offer(canvas, self.content, entry, spot.rect, rim, lit=spot.focused, notes=notes)

    def show(self, events: list[Event]) -> None:
        if any(isinstance(each, SkillUnlocked) and each.hero == self._hero.id for each in events):
            puppet = self.hero_puppet(self._hero, HERO_HEIGHT)
            self.effects.sparks(puppet.rect(FEET).center, RANK_COLORS[self._hero.rank], 40)
            self.app.audio.play("level_up")
            self.timeline.wait(puppet.play("cheer"))

    def draw(self, canvas: Canvas) -> None:
        puppet = self.hero_puppet(self._hero, HERO_HEIGHT)
        draw_stone_floor(canvas, FEET[1])
        canvas.glow(puppet.rect(FEET).center, 260, RANK_COLORS[self._hero.rank], alpha=0.7)
        puppet.draw(canvas, FEET)
