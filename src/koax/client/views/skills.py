"""Draws skills, and works out whether a hero owns one, can take it, or lacks something."""

from enum import Enum
from typing import NamedTuple

from koax.client.ui.toolkit import (
    Canvas,
    Icon,
    Piece,
    Point,
    Rect,
    Span,
    Text,
    Tip,
    around,
    inset,
    theme,
)
from koax.client.views.fitting import has_room
from koax.client.views.synergy import synergy_lines
from koax.client.views.tooltips import flavour, lines, power_terms
from koax.core.journey.content import Content
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Skill
from koax.core.party.hero import Hero
from koax.core.party.levels import is_closed, missing_for
from koax.core.party.party import KeptSkill, Party
from koax.core.party.ranks import RANK_STEPS, Rank
from koax.core.synergy.links import links_of
from koax.text.grammar import listed, paragraph
from koax.text.map_events import describe_skill
from koax.text.names import name_of
from koax.text.translation import N_, _, translate_content

CHOSEN_AT = N_("Can be chosen at {xp} experience.")
RULES = theme.BODY.but(size=17, color=theme.BLACK, align="center")
ASIDE = theme.FLAVOR.but(size=15, color=theme.DARK_RED)
NOTES = theme.SMALL.but(color=theme.BLACK, align="center")
NOTES_HEIGHT, LINK_INK = 80, "#1d5c3a"
DEPTH_NAMES = {"deep": N_("Deep skill"), "capstone": N_("Capstone")}
"""By the icon of each."""
SUMMARY_NAME = theme.NAME.but(color=theme.GOLD)
SUMMARY = theme.PROSE.but(size=16)


class Look(NamedTuple):
    title: str
    color: theme.Color
    badge: str


class SkillState(Enum):
    OWNED = Look(N_("Owned"), theme.GOLD, "check")
    KEPT = Look(N_("Kept"), "#d9b3ff", "kept")
    SPENT = Look(N_("Spent"), theme.MUTED, "cooldown")
    OPEN = Look(N_("Open"), theme.GLOW, "thread")
    LOCKED = Look(N_("Locked"), theme.MUTED, "lock")
    CLOSED = Look(N_("Closed"), theme.BAD, "closed")

    @property
    def held(self) -> bool:
        return self not in (SkillState.OPEN, SkillState.LOCKED, SkillState.CLOSED)


class SkillStatus(NamedTuple):
    state: SkillState
    why: str


def skill_status(party: Party, hero: Hero, skill: Skill) -> SkillStatus:
    if skill.id in hero.spent_skills or (skill.payout and skill.id in hero.skills):
        return SkillStatus(SkillState.SPENT, _("It has done its one deed."))
    if skill.id not in hero.skills:
        return _as_fate(party.content, hero, skill) if skill.hero_class else _as_rank(hero, skill)
    if KeptSkill(hero.hero_class, skill.id) in party.working_kept:
        return SkillStatus(SkillState.KEPT, _("It is kept for good."))
    return SkillStatus(SkillState.OWNED, _("It is at work."))


def _as_fate(content: PartyContent, hero: Hero, skill: Skill) -> SkillStatus:
    if is_closed(hero, skill):
        chosen = listed(_branch_names(hero, {hero.deep_branch}))
        why = _("The hero has gone deep into {branch}.").format(branch=chosen)
        return SkillStatus(SkillState.CLOSED, why)
    lacks = [name_of(content, "skills", need) for need in missing_for(hero, skill)]
    if skill.level > hero.level:
        lacks.append(_("level {level}").format(level=skill.level))
    if lacks:
        return SkillStatus(SkillState.LOCKED, _("Needs {what}.").format(what=listed(lacks)))
    if skill.id in hero.threads:
        return SkillStatus(SkillState.OPEN, _("It hangs on a thread at Charon now."))
    return SkillStatus(SkillState.OPEN, _("Charon may offer it for a point."))


def _as_rank(hero: Hero, skill: Skill) -> SkillStatus:
    rank = rank_of(hero, skill.id)
    ahead = [xp for xp, colour in RANK_STEPS if colour is rank and xp > hero.xp]
    if rank in hero.rank_steps or not ahead:
        return SkillStatus(SkillState.OPEN, _("It can be chosen after the fight."))
    words = _("Comes at {xp} experience.") if rank is Rank.YELLOW else _(CHOSEN_AT)
    return SkillStatus(SkillState.LOCKED, words.format(xp=ahead[0]))


def rank_of(hero: Hero, skill: str) -> Rank:
    """The rank at which the hero can take a rank skill."""
    return next(rank for rank in Rank if skill in hero.definition.rank_skills(rank))


def branch_name(content: Content, skill: Skill) -> str:
    if skill.hero_class is None:
        return _("Rank skill")
    branches = content.classes[skill.hero_class].branches
    return paragraph(translate_content(each.name) for each in branches if each.id == skill.branch)


def _branch_names(hero: Hero, ids: set[str | None]) -> list[str]:
    return [translate_content(each.name) for each in hero.definition.branches if each.id in ids]


def depth_of(content: PartyContent, skill: Skill) -> str | None:
    """A key of `DEPTH_NAMES`, or None. A capstone is the last in its branch to open."""
    if not (skill.deep and skill.hero_class):
        return None
    fate = content.fate_skills[skill.hero_class]
    levels = [each.level for each in fate if each.branch == skill.branch and each is not skill]
    return "capstone" if all(level < skill.level for level in levels) else "deep"


def closing_warning(content: PartyContent, hero: Hero, skill: Skill) -> str:
    """Which branches buying this skill would close. Empty if none."""
    if not skill.deep or hero.deep_branch is not None:
        return ""
    fate = content.fate_skills[hero.hero_class]
    others = {each.branch for each in fate if each.deep and each.id not in hero.skills}
    names = _branch_names(hero, others - {skill.branch})
    return (
        _("Closes the deep skills of {branches}.").format(branches=listed(names)) if names else ""
    )


def offer_notes(party: Party, hero: Hero, skill: Skill) -> list[Piece]:
    """For a skill's tablet: what it would close, and what it works with."""
    warning = closing_warning(party.content, hero, skill)
    links = links_of(party, skill, hero)
    closes: Text = warning and [Icon("closed"), " ", Span(warning, theme.DARK_RED, bold=True)]
    return lines(closes, synergy_lines(party.content, links, 1 if warning else 2, LINK_INK))


def terms_tip(content: Content, skill: Skill) -> Tip | None:
    """A glossary of the terms in a skill's rules. The rules themselves are always on screen."""
    terms = power_terms(content, skill)
    return Tip("", terms) if terms else None


def draw_medallion(
    canvas: Canvas,
    skill: Skill,
    center: Point,
    radius: float,
    rim: theme.Color = theme.GOLD,
    *,
    dull: bool = False,
) -> None:
    canvas.circle(center, radius, theme.BLACK)
    canvas.circle(center, radius * 0.86, "#2a201c" if dull else theme.DARK_RED)
    canvas.circle(center, radius * 0.96, rim, width=max(3, radius * 0.1))
    picture = around(center, radius * 1.3)
    canvas.art("icons", skill.icon or skill.id, picture, gray=dull, alpha=0.55 if dull else 1)


def draw_offer(
    canvas: Canvas,
    content: Content,
    skill: Skill,
    rect: Rect,
    rim: theme.Color,
    *,
    lit: bool,
    notes: Text = "",
) -> None:
    """A tablet with the skill's medallion over its top edge. It needs some 280 by 300 units."""
    tablet = Rect(rect.x, rect.y + 46, rect.w, rect.h - 46)
    seal = rect.centerx, rect.y + 46
    if lit:
        canvas.glow(seal, 130, rim, alpha=0.5 + 0.3 * canvas.pulse())
    canvas.panel(tablet, "cream")
    if lit:
        canvas.focus_ring(tablet)
    if depth := depth_of(content, skill):
        canvas.icon(depth, seal, 108)
    draw_medallion(canvas, skill, seal, 46 if depth is None else 35, rim)
    room = inset(tablet, 20, 0)
    name = theme.NAME.but(size=22, color=theme.BLACK, align="center")
    canvas.text(translate_content(skill.name), Rect(room.x, room.y + 50, room.w, 32), name)
    small = theme.SMALL.but(color=theme.DARK_RED, align="center")
    kind = " • ".join([branch_name(content, skill), *([_(DEPTH_NAMES[depth])] if depth else [])])
    canvas.text(kind, Rect(room.x, room.y + 80, room.w, 22), small)
    canvas.rule((room.centerx, room.y + 110), room.w - 40)
    rules = Rect(room.x, room.y + 118, room.w, room.h - 174)
    if notes:
        tall = min(NOTES_HEIGHT, canvas.measure(notes, room.w, NOTES)[1])
        rules.h -= tall + 4
        canvas.text(notes, Rect(room.x, rules.bottom + 2, room.w, tall), NOTES)
    canvas.text(describe_skill(content, skill), rules, RULES)
    aside = Rect(room.x + 6, room.bottom - 54, room.w - 12, 40)
    canvas.text(translate_content(skill.flavour), aside, ASIDE)


def draw_summary(canvas: Canvas, content: Content, skill: Skill, rect: Rect) -> None:
    """The name and the rules, to the right of where the caller has put a medallion."""
    canvas.text(translate_content(skill.name), Rect(rect.topleft, (rect.w, 28)), SUMMARY_NAME)
    rules, room = describe_skill(content, skill), Rect(rect.x, rect.y + 30, rect.w, rect.h - 30)
    words = lines(rules, flavour(skill.flavour))
    canvas.text(words if has_room(canvas, words, room, SUMMARY) else rules, room, SUMMARY)
