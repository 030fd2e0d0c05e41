"""The records page of lifetime statistics and kept skills."""

from collections.abc import Iterator

from koax.client.screens.common.tabbed_scene import Page, TabbedScene, halves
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
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.skills import draw_medallion
from koax.client.views.statistics import journey_stats, tiles
from koax.client.views.tooltips import flavour, lines, power_terms
from koax.core.journey.content import Content
from koax.core.party.party import KeptSkill
from koax.storage.profile import Profile
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _, translate_content

TOTALS, KEPT = halves(560)


class LifetimePage(Page):
    def __init__(self, scene: TabbedScene, content: Content, profile: Profile) -> None:
        super().__init__(scene)
        self.title, self.content, self.profile = _("Lifetime"), content, profile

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
