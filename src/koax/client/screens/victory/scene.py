"""The victory screen: the ending, the journey's statistics and a skill to keep."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.relic_list import relics_panel
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Label,
    Panel,
    Rect,
    Tip,
    Widget,
    inset,
    row,
    theme,
)
from koax.client.views.statistics import statistics_panel
from koax.core.journey.commands import GoOn, KeepSkill
from koax.core.journey.wipe_and_victory import Ended, Victory, keepable_skills
from koax.core.party.party import KeptSkill
from koax.text.translation import _, translate_content

ENDING, STATISTICS = Rect(24, 104, 372, 426), Rect(884, 104, 372, 316)
BANNER, RELICS = Rect(406, 104, 468, 108), Rect(884, 426, 372, 104)
STAIRS = Rect(416, 528, 456, 0)
HERO_HEIGHT, CHEER_SECONDS = 170, 2.4


class VictoryScene(JourneyScene):
    phase_kind = (Victory, Ended)
    background = "victory"
    music = "victory"
    ambience = None
    relics_on_bar = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._until_cheer = 0.4
        self.first_focus = "keep" if isinstance(self.journey.phase, Victory) else "menu"

    def fits(self) -> bool:
        return super().fits() and self.journey.phase != Ended(abandoned=True)

    def build_stage(self) -> Iterator[Widget]:
        assert self.journey.ending is not None
        ending = self.content.endings[self.journey.ending]
        yield Panel(BANNER)
        title = Rect(BANNER.x + 20, BANNER.y + 6, BANNER.w - 40, 50)
        yield Label(title, _("Victory!"), theme.TITLE.but(color=theme.GOLD))
        words = _("Congratulations: you have crossed the underworld.")
        yield Label(Rect(title.x, title.bottom, title.w, 44), words, theme.BODY.but(align="center"))
        yield Panel(ENDING, translate_content(ending.name))
        story = Rect(ENDING.x + 30, ENDING.y + 74, ENDING.w - 60, ENDING.h - 98)
        yield Label(story, translate_content(ending.text), theme.BODY.but(size=22, align="center"))
        yield Panel(STATISTICS, _("The journey"))
        yield from statistics_panel(
            self.game, self.session.seconds, inset(STATISTICS, 24, 36).move(0, 30), columns=2
        )
        yield from relics_panel(self.app, self.game.party, RELICS)
        yield from self.build_progress()
        yield from self._build_buttons(Rect(24, 622, 1232, 56))

    def _build_buttons(self, area: Rect) -> Iterator[Widget]:
        barred = self.session.barred()
        if isinstance(self.journey.phase, Victory):
            cell = row(area, 1, width=380)[0]
            words = _("Keep a skill for good")
            yield Button("keep", cell, words, self._offer_skills, icon="kept", disabled=barred)
            return
        menu, endless = row(area, 2, 20, 340)
        yield Button("menu", menu, _("Main menu"), self.session.leave, icon="lily")
        words, go_on = _("The endless maps"), partial(self.send, GoOn())
        tip = Tip(words, _("Turn back, and go on through ever harder maps. The victory stands."))
        yield Button("endless", endless, words, go_on, icon="move", tip=tip, disabled=barred)

    def _offer_skills(self) -> None:
        offers = keepable_skills(self.journey)
        self.session.navigator.open_keep_skill(self.app, self.content, offers, self._keep)

    def _keep(self, kept: KeptSkill) -> None:
        self.send(KeepSkill(kept.hero_class, kept.skill))

    def update(self, seconds: float) -> None:
        if self.first_focus == "keep" and not isinstance(self.journey.phase, Victory):
            # Left to itself, focus falls on a deed, whose tooltip covers the ending.
            self.first_focus = "menu"
            self.focus("menu")
        self._until_cheer -= seconds
        if self._until_cheer <= 0:
            self._until_cheer = CHEER_SECONDS
            self.effects.sparks((640, 330), theme.GOLD, 30)
            for hero in self.game.party.living:
                self.hero_puppet(hero, HERO_HEIGHT).play("cheer")
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        living = self.game.party.living
        for hero, cell in zip(living, row(STAIRS, len(living), 0, 130), strict=True):
            self.hero_puppet(hero, HERO_HEIGHT).draw(canvas, cell.midbottom)
