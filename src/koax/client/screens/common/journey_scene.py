"""The base class of the screens between fights: the party bar, its buttons and notifications."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar

from koax.client.screens.common.chapter_scene import ChapterScene
from koax.client.screens.common.game_scene import GameScene
from koax.client.screens.common.relic_list import RelicListScene
from koax.client.screens.common.remark_strip import STRIP, RemarkStrip
from koax.client.screens.common.scenery import scenery_of_map
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Action,
    Button,
    Panel,
    Point,
    Puppet,
    Rect,
    Tip,
    Widget,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.battle_view import puppet_for
from koax.client.views.party_bar import boons_spot, hero_spots, purse
from koax.client.views.relics import relic_spots
from koax.core.journey.commands import Leave
from koax.core.journey.phase import Phase
from koax.core.party.hero import Hero
from koax.text.translation import _

BAR = Rect(16, 30, 1248, 66)
ROOM = Rect(24, 104, 1232, 580)
"""The stage under the bar."""


class JourneyScene(GameScene):
    """Subclasses set `phase_kind` and implement `build_stage`."""

    phase_kind: ClassVar[type[Phase] | tuple[type[Phase], ...]]
    music = "map"
    ambience: str | None = "swamp"
    motes: theme.Color | None = theme.GOLD
    relics_on_bar = True
    """False for a screen that shows them larger itself."""
    heroes_remark = True
    """False for a screen on which somebody else has the floor."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.scenery = scenery_of_map(self.journey.map_definition)
        if self.background == GameScene.background:
            self.background = f"{self.scenery}_1"
        self._puppets: dict[tuple[int, str, float], Puppet] = {}
        self.remarks = RemarkStrip(session)
        self._has_remarked = False

    def fits(self) -> bool:
        return isinstance(self.journey.phase, self.phase_kind)

    def build(self) -> Iterator[Widget]:
        yield from self.build_stage()
        yield from self._build_bar()
        yield Painting(STRIP, lambda canvas, _rect: self.remarks.draw(canvas))

    def build_stage(self) -> Iterable[Widget]:
        raise NotImplementedError

    def hero_puppet(self, hero: Hero, height: float) -> Puppet:
        """A cached puppet, which `update` animates."""
        key = hero.id, hero.hero_class, height
        if key not in self._puppets:
            self._puppets[key] = puppet_for(hero.definition, height)
        return self._puppets[key]

    def update(self, seconds: float) -> None:
        for puppet in self._puppets.values():
            puppet.update(seconds)
        super().update(seconds)
        if self.is_idle and (events := self.session.take_notifications()):
            self.session.navigator.show_notifications(self.session, events)
        if self.is_idle:
            self._narrate()
        self.remarks.update(seconds)

    def _narrate(self) -> None:
        """A chapter would keep friends waiting, and a remark would talk over a lesson."""
        session = self.session
        tells_story = not (session.shared or session.is_trial)
        if session.narrator and tells_story and (chapter := session.narrator.take_chapter()):
            self.app.push(ChapterScene(self.app, chapter))
        elif session.speaking and self.heroes_remark and not (self.lesson or self._has_remarked):
            self._has_remarked = True
            session.speaking.remark()

    def on_action(self, action: Action) -> bool:
        return action is Action.SKIP and self.remarks.skip()

    def on_click(self, point: Point) -> bool:
        return STRIP.collidepoint(point) and self.remarks.skip()

    def ask_to_decline(self) -> None:
        leave = partial(self.send, Leave())
        self.app.confirm(_("Take nothing?"), _("The offer will not come again."), leave)

    def open_party(self, hero: int = 0) -> None:
        self.session.navigator.open_party(self.session, hero)

    def _open_relics(self) -> None:
        self.app.push(RelicListScene(self.app, self.game.party))

    def _build_bar(self) -> Iterator[Widget]:
        session, navigator = self.session, self.session.navigator
        yield Panel(BAR, finish="plain")
        yield from hero_spots(self.game.party, Rect(26, 36, 790, 54), self.open_party)
        if self.journey.boons or any(hero.marks for hero in self.game.party.living):
            yield boons_spot(self.journey, Rect(826, 40, 96, 46))
        yield purse(self.journey, Rect(928, 40, 108, 46))
        keys = (
            ("party", _("Party"), Action.PARTY, self.open_party),
            ("history", _("History"), Action.HISTORY, lambda: navigator.open_history(session)),
            (
                "chart",
                _("Elements and reactions"),
                Action.CHART,
                lambda: navigator.open_element_chart(self.app, self.content),
            ),
            ("pause", _("Pause"), Action.PAUSE, lambda: navigator.open_pause_menu(session)),
        )
        for (name, title, action, then), cell in zip(
            keys, row(Rect(1044, 38, 210, 46), len(keys), 8), strict=True
        ):
            yield Button(f"bar:{name}", cell, "", then, icon=name, tip=Tip(title), shortcut=action)
        if self.relics_on_bar:
            yield from relic_spots(self.game.party, on_press=self._open_relics)
