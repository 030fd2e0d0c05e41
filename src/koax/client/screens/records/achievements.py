"""The records page that lists every achievement, earned or not."""

from collections.abc import Iterator

from koax.client.screens.common.tabbed_scene import NOTE, Page, TabbedScene
from koax.client.screens.records.checklist import LIST, checklist_frame
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Rect,
    ScrollList,
    Tip,
    Widget,
    around,
    inset,
    theme,
)
from koax.client.views.tooltips import flavour, lines
from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.content import Content
from koax.storage.profile import Profile
from koax.text.translation import _, translate_content

ICONS = {
    "BattleFinished": "duel",
    "ChoiceMade": "mask",
    "CoinsChanged": "coin",
    "Damaged": "attack",
    "Died": "skull",
    "EquipmentAcquired": "hoard",
    "GameOver": "wound",
    "HeroAdded": "party",
    "HeroRankChanged": "experience",
    "HeroRenamed": "feather",
    "HeroRevived": "charon",
    "JourneyAbandoned": "eye",
    "JourneyWon": "trophy",
    "MapEntered": "move",
    "PartyStarted": "calendar",
    "Reacted": "blast",
    "Resisted": "fire",
    "RiverRose": "water",
    "SkillKept": "kept",
    "Staggered": "stun",
    "Swapped": "swap",
}
"""The icon of an achievement, by the event that earns it."""


class AchievementsPage(Page):
    def __init__(self, scene: TabbedScene, content: Content, profile: Profile) -> None:
        super().__init__(scene)
        self.title, self.content, self.profile = _("Achievements"), content, profile

    def build(self) -> Iterator[Widget]:
        earned = self.profile.achievements
        every = sorted(self.content.achievements.values(), key=lambda each: each.id not in earned)
        count = sum(each.id in earned for each in every)
        yield from checklist_frame(_("{count} of {all} earned"), count, len(every))
        yield ScrollList("achievements", LIST, every, self._tile, row_height=94, columns=3)

    def _tile(self, achievement: Achievement, cell: Rect) -> Widget:
        earned = self.profile.achievements.get(achievement.id)
        name = translate_content(achievement.name)

        def paint(canvas: Canvas, spot: Hotspot) -> None:
            rect = spot.rect
            canvas.panel(rect, "button" if earned else "well")
            seal = around((rect.x + 46, rect.centery), 76)
            if earned:
                canvas.tondo(seal.center, 38)
                canvas.circle(seal.center, 27, theme.BLACK)
            else:
                canvas.circle(seal.center, 34, theme.UMBER)
            icon = ICONS.get(achievement.on, "star")
            canvas.art("icons", icon, inset(seal, 17), gray=not earned, alpha=1 if earned else 0.5)
            line = Rect(rect.x + 92, rect.y + 8, rect.w - 102, 26)
            canvas.text(name, line, theme.NAME.but(size=17, color=theme.GOLD if earned else None))
            text_box = Rect(line.bottomleft, (line.w, rect.h - 40))
            style = (theme.SMALL if earned else NOTE).but(valign="top")
            canvas.text(translate_content(achievement.text), text_box, style)

        when = _("Earned on {date}.").format(date=f"{earned:%Y-%m-%d}") if earned else ""
        about = lines(when, flavour(achievement.flavour)) if earned else _("Not earned yet.")
        return Hotspot(f"achievement:{achievement.id}", cell, paint, tip=Tip(name, about))
