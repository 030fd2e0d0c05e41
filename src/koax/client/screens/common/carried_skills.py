"""The overlay for choosing which kept skills the heroes carry, where only a few may."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    Tabs,
    Widget,
    back_button,
    theme,
)
from koax.client.views.skills import SkillState, branch_name, draw_medallion, terms_tip
from koax.core.journey.content import Content
from koax.core.party.party import KeptSkill, carried_skills, skills_of
from koax.text.grammar import paragraph
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.progress import describe_kept_limit
from koax.text.translation import _, translate_content

FRAME, LIST = Rect(30, 44, 1220, 632), Rect(58, 200, 1164, 400)


def classes_with_a_choice(
    classes: Iterable[str], kept: Sequence[KeptSkill], limit: int | None
) -> list[str]:
    if not limit:
        return []
    return [each for each in dict.fromkeys(classes) if len(skills_of(each, kept)) > limit]


class CarriedSkillsScene(Scene):
    """Closes itself, and then gives `on_done` what every class carries."""

    overlay = True
    first_focus = "done"

    def __init__(
        self,
        app: SceneStack,
        content: Content,
        classes: Sequence[str],
        kept: Sequence[KeptSkill],
        *,
        wished: Sequence[KeptSkill],
        limit: int,
        on_done: Callable[[tuple[KeptSkill, ...]], object],
    ) -> None:
        """`classes` must each have a choice. The first is shown first."""
        super().__init__(app)
        self._content, self._classes, self._kept = content, classes, kept
        self._limit, self._on_done = limit, on_done
        self._carried = list(carried_skills(content, kept, wished, limit))
        self._shown = classes[0]

    def _count(self, hero_class: str) -> int:
        return len(skills_of(hero_class, self._carried))

    def build(self) -> Iterator[Widget]:
        content = self._content
        yield Panel(FRAME, _("Which skills come along?"))
        note = [describe_kept_limit(self._limit), _("The others wait, and are never lost.")]
        yield Label(Rect(LIST.x, 108, LIST.w, 30), paragraph(note), theme.FLAVOR.but(size=18))
        titles = {
            each: f"{name_of(content, 'classes', each)} {self._count(each)}/{self._limit}"
            for each in self._classes
        }
        tabs = Rect(0, 144, min(LIST.w, 280 * len(titles)), 46)
        tabs.centerx = FRAME.centerx
        yield Tabs("class", tabs, titles, self._shown, partial(setattr, self, "_shown"))
        skills = [each for each in self._kept if each.hero_class == self._shown]
        skills.sort(key=lambda each: content.skills[each.skill].branch or "")
        yield ScrollList(self._shown, LIST, skills, self._build_skill, row_height=128, columns=3)
        yield back_button(Rect(400, 610, 220, 48), self.close)
        short = next((each for each in self._classes if self._count(each) < self._limit), None)
        why = short and _("{hero_class} has room for another.").format(
            hero_class=name_of(content, "classes", short)
        )
        done = Rect(640, 610, 240, 48)
        yield Button("done", done, _("Done"), self._finish, icon="check", disabled=why)

    def _build_skill(self, kept: KeptSkill, cell: Rect) -> Widget:
        tip = terms_tip(self._content, self._content.skills[kept.skill])
        paint, toggle = partial(self._draw_skill, kept), partial(self._toggle, kept)
        return Hotspot(f"carry:{kept.skill}", cell, paint, toggle, tip=tip, repeatable=True)

    def _toggle(self, kept: KeptSkill) -> None:
        """With no room, the one chosen first makes way."""
        if kept in self._carried:
            self._carried.remove(kept)
            return
        own = [each for each in self._carried if each.hero_class == kept.hero_class]
        if len(own) == self._limit:
            self._carried.remove(own[0])
        self._carried.append(kept)

    def _finish(self) -> None:
        self.close()
        self._on_done(tuple(self._carried))

    def _draw_skill(self, kept: KeptSkill, canvas: Canvas, spot: Hotspot) -> None:
        rect, skill, carried = spot.rect, self._content.skills[kept.skill], kept in self._carried
        canvas.panel(rect, "lit" if carried else "button")
        seal, ink = (rect.x + 46, rect.y + 46), theme.BLACK if carried else None
        draw_medallion(canvas, skill, seal, 32, SkillState.KEPT.value.color, dull=not carried)
        if carried:
            canvas.icon("check", (seal[0] + 22, seal[1] + 20), 28)
        branch = theme.SMALL.but(size=13, color=ink or theme.MUTED, align="center")
        canvas.text(
            branch_name(self._content, skill), Rect(rect.x + 8, rect.y + 82, 78, 38), branch
        )
        name = Rect(rect.x + 92, rect.y + 8, rect.w - 104, 26)
        canvas.text(translate_content(skill.name), name, theme.NAME.but(color=ink or theme.GOLD))
        rules = Rect(name.x, name.bottom + 2, name.w, rect.h - 44)
        canvas.text(
            describe_power(self._content, skill), rules, theme.PROSE.but(size=16, color=ink)
        )
