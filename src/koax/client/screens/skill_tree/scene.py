"""The skill tree screen: rank skills on the trunk, and fate skills on the branches."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.hero_scene import HeroScene
from koax.client.screens.skill_tree.drawing import paint_tree
from koax.client.screens.skill_tree.layout import TRUNK_RADIUS, lay_out_tree
from koax.client.ui.toolkit import (
    STAGE,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    Span,
    Widget,
    around,
    back_button,
    grid,
    theme,
)
from koax.client.views.hero_stats import RANK_COLORS, level_gauge, points_label, rank_gauge
from koax.client.views.skills import (
    DEPTH_NAMES,
    Look,
    SkillState,
    closing_warning,
    depth_of,
    draw_medallion,
    draw_summary,
    rank_of,
    skill_status,
    terms_tip,
)
from koax.core.party.definitions import Skill
from koax.text.translation import _, translate_content

GROWTH, DETAIL = Rect(186, 514, 264, 166), Rect(832, 478, 424, 202)
TAG = theme.Style("bold", 13, align="center")
BRANCH = theme.NAME.but(size=17, color=theme.GOLD, align="center")


class SkillTreeScene(HeroScene):
    background = "grove"
    aligned_background = True

    def build(self) -> Iterator[Widget]:
        hero, content = self.hero, self.content
        self._layout = layout = lay_out_tree(content, hero.hero_class)
        self._statuses = {
            skill: skill_status(self.session.game.party, hero, content.skills[skill])
            for skill in layout.places
        }
        for skill, place in layout.places.items():
            radius = TRUNK_RADIUS if skill in hero.definition.trunk else layout.radius
            paint = partial(self._draw_skill, content.skills[skill])
            tip = terms_tip(content, content.skills[skill])
            yield Hotspot(f"skill:{skill}", around(place, 2 * radius), paint, ring=None, tip=tip)
        for branch in hero.definition.branches:
            width = min(190, 1000 / len(layout.hubs))
            hub = around(layout.hubs[branch.id], width, 28)
            yield Panel(hub, finish="plain")
            yield Label(hub.inflate(-12, 0), translate_content(branch.name), BRANCH)
        yield Panel(GROWTH, finish="plain")
        yield rank_gauge(hero, Rect(GROWTH.x + 14, GROWTH.y + 12, GROWTH.w - 28, 48))
        yield level_gauge(content, hero, Rect(GROWTH.x + 14, GROWTH.y + 68, GROWTH.w - 28, 48))
        yield points_label(hero, Rect(GROWTH.x + 14, GROWTH.y + 124, GROWTH.w - 28, 30))
        yield Panel(DETAIL)
        yield self.hero_tabs(Rect(190, 32, 900, 38))
        yield back_button(Rect(1104, 32, 152, 38), self.close)

    def draw(self, canvas: Canvas) -> None:
        hero = self.hero
        fate = self.content.fate_skills[hero.hero_class]
        paint = partial(paint_tree, layout=self._layout, fate=fate, held=hero.skills)
        canvas.still((hero.hero_class, hero.skills), paint)
        self.puppet(190).draw(canvas, (96, 680))

    def draw_over(self, canvas: Canvas) -> None:
        skill = self.focused_id("skill")
        if skill is None:
            self._draw_legend(canvas)
            return
        state, why = self._statuses[skill]
        entry, (title, color, badge) = self.content.skills[skill], state.value
        draw_medallion(canvas, entry, (DETAIL.x + 58, DETAIL.y + 62), 36, color)
        draw_summary(canvas, self.content, entry, Rect(DETAIL.x + 104, DETAIL.y + 16, 300, 126))
        if not state.held and (warning := closing_warning(self.content, self.hero, entry)):
            why = f"{why} {warning}"
        if depth := depth_of(self.content, entry):
            tag = Rect(DETAIL.x + 14, DETAIL.y + 102, 88, 36)
            canvas.text(_(DEPTH_NAMES[depth]), tag, TAG.but(color=theme.GOLD))
        verdict: list[Piece] = [Icon(badge), " ", Span(_(title), color, bold=True), "  ", why]
        canvas.text(verdict, Rect(DETAIL.x + 26, DETAIL.bottom - 60, 372, 50), theme.SMALL)

    def _draw_legend(self, canvas: Canvas) -> None:
        words = _(
            "Rank skills climb the trunk. Fate skills grow above, for points at Charon. "
            "Deep skills can be bought in one branch only."
        )
        canvas.text(words, Rect(DETAIL.x + 26, DETAIL.y + 16, 372, 76), theme.SMALL.but(size=16))
        looks = [state.value for state in SkillState]
        looks += [Look(title, theme.CREAM, icon) for icon, title in DEPTH_NAMES.items()]
        cells = grid(Rect(DETAIL.x + 26, DETAIL.y + 96, 372, 88), 3, 3, 2)
        for (title, color, badge), cell in zip(looks, cells, strict=False):
            canvas.text([Icon(badge), " ", _(title)], cell, theme.SMALL.but(size=16, color=color))

    def _draw_skill(self, skill: Skill, canvas: Canvas, spot: Hotspot) -> None:
        state, (x, y), radius = self._statuses[skill.id].state, spot.rect.center, spot.rect.w / 2
        look, on_trunk = state.value, skill.hero_class is None
        if state is SkillState.OPEN:
            canvas.glow((x, y), radius * 2.2, theme.GLOW, alpha=0.5 + 0.4 * canvas.pulse(2))
        if spot.focused:
            canvas.circle((x, y), radius + 11, theme.BLACK)
            canvas.circle((x, y), radius + 9, theme.CREAM, width=4 + 2 * canvas.pulse())
        rim = RANK_COLORS[rank_of(self.hero, skill.id)] if on_trunk else look.color
        dull = state in (SkillState.LOCKED, SkillState.SPENT, SkillState.CLOSED)
        if depth := depth_of(self.content, skill):
            frame = around((x, y), radius * 3.1)
            canvas.art("icons", depth, frame, gray=state is SkillState.CLOSED)
        draw_medallion(canvas, skill, (x, y), radius, rim, dull=dull)
        corner = x + radius * 0.85, y - radius * 0.55
        canvas.circle(corner, radius * 0.42, theme.BLACK)
        canvas.icon(look.badge, corner, radius * 0.7)
        name, style = translate_content(skill.name), TAG.but(color=look.color)
        if on_trunk:
            width = min(150, canvas.measure(name, STAGE.w, style)[0] + 14)
            _draw_tag(canvas, name, Rect(x + 36, y - 11, width, 22), style)
        elif self._layout.name_width:
            _draw_tag(
                canvas, name, around((x, y + radius + 12), self._layout.name_width, 30), style
            )


def _draw_tag(canvas: Canvas, name: str, room: Rect, style: theme.Style) -> None:
    width, height = canvas.measure(name, STAGE.w, style)
    plate = around(room.center, width + 14, height + 2) if width + 14 <= room.w else room
    canvas.box(plate, theme.BLACK, radius=6)
    canvas.text(name, room.inflate(-8, 0), style)
