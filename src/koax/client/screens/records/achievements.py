"""The records pages for lifetime statistics, kept skills and achievements."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.tabbed_scene import BODY, NOTE, Page, TabbedScene, halves
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    ScrollList,
    Tip,
    Widget,
    around,
    inset,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.skills import draw_medallion
from koax.client.views.statistics import journey_stats, tiles
from koax.client.views.tooltips import flavour, lines, power_terms
from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.content import Content
from koax.core.party.party import KeptSkill
from koax.storage.profile import Profile
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _, translate_content

TOTALS, KEPT = halves(560)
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


class ProfilePage(Page):
    def __init__(self, scene: TabbedScene, title: str, content: Content, profile: Profile) -> None:
        super().__init__(scene)
        self.title, self.content, self.profile = title, content, profile


class LifetimePage(ProfilePage):
    def build(self) -> Iterator[Widget]:
        life, kept = self.profile.lifetime, self.profile.kept_in(self.content)
        stats = [
            ("move", _("Journeys"), life.journeys),
            ("trophy", _("Victories"), len(self.profile.victories)),
            *journey_stats(life, life.wipes, life.seconds),
        ]
        yield Panel(TOTALS, _("All that you have played"))
        frog = self.content.classes[self.content.tuning.default_party[0]]
        tondo = around((TOTALS.centerx, TOTALS.y + 160), 180)
        yield self.scene.puppet_on_disc(self.scene.puppet(frog, 130), tondo)
        yield from tiles(stats, Rect(TOTALS.x + 26, TOTALS.y + 260, TOTALS.w - 52, 304), 2)
        yield Panel(KEPT, _("Kept skills"))
        room = Rect(KEPT.x + 24, KEPT.y + 76, KEPT.w - 48, KEPT.h - 98)
        if kept:
            yield ScrollList("kept", room, kept, self._skill, row_height=91, vacancies=True)
        else:
            icon = around((KEPT.centerx, KEPT.y + 240), 150)
            yield Painting(icon, lambda canvas, rect: canvas.art("icons", "kept", rect, gray=True))
            words = _("Each wipe and each victory lets you keep one skill for good.")
            yield Label(
                Rect(room.x, icon.bottom + 20, room.w, 70), words, theme.FLAVOR.but(size=20)
            )

    def _skill(self, kept: KeptSkill, cell: Rect) -> Widget:
        content, skill = self.content, self.content.skills[kept.skill]
        name = translate_content(skill.name)
        class_name = name_of(content, "classes", kept.hero_class)

        def paint(canvas: Canvas, spot: Hotspot) -> None:
            rect = spot.rect
            canvas.panel(rect, "well")
            draw_medallion(canvas, skill, (rect.x + 46, rect.centery), 34)
            face = around((rect.right - 40, rect.centery), 58)
            self.scene.puppet(content.classes[kept.hero_class], 58).portrait(canvas, face)
            line = Rect(rect.x + 92, rect.y + 6, rect.w - 170, 26)
            canvas.text(f"{name} • {class_name}", line, theme.NAME.but(color=theme.GOLD))
            rules = Rect(line.bottomleft, (line.w, rect.h - 38))
            canvas.text(describe_power(content, skill), rules, theme.PROSE.but(size=16))

        about = lines(power_terms(content, skill), flavour(skill.flavour))
        key = f"kept:{kept.hero_class}:{kept.skill}"
        return Hotspot(key, cell, paint, tip=Tip(name, about) if about else None)


class AchievementsPage(ProfilePage):
    def build(self) -> Iterator[Widget]:
        earned = self.profile.achievements
        every = sorted(self.content.achievements.values(), key=lambda each: each.id not in earned)
        count = sum(each.id in earned for each in every)
        yield Panel(BODY)
        words = _("{count} of {all} earned").format(count=count, all=len(every))
        yield Label(Rect(BODY.x + 28, BODY.y + 18, 330, 38), words, theme.HEADING.but(align="left"))
        gauge = Rect(BODY.x + 370, BODY.y + 29, BODY.w - 400, 16)
        yield Painting(gauge, partial(Canvas.bar, share=count / max(1, len(every))))
        room = Rect(BODY.x + 22, BODY.y + 66, BODY.w - 44, BODY.h - 84)
        yield ScrollList("achievements", room, every, self._tile, row_height=94, columns=3)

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
