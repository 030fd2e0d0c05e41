"""Widgets for a hero's health, rank, level and other stats, with their tooltips."""

from collections.abc import Iterator

from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Label,
    Piece,
    Rect,
    Span,
    Tip,
    Widget,
    row,
    theme,
)
from koax.core.journey.content import Content
from koax.core.party.hero import Hero
from koax.core.party.levels import levels_waiting
from koax.core.party.ranks import RANK_STEPS, RANK_THRESHOLDS, Rank
from koax.text.grammar import paragraph
from koax.text.names import rank_name
from koax.text.translation import _, ngettext

RANK_COLORS: dict[Rank, theme.Color] = {
    Rank.BLUE: "#5b9fe0",
    Rank.YELLOW: "#f5d63d",
    Rank.ORANGE: "#f58a2a",
    Rank.RED: "#ee4436",
}
CAPTION = theme.Style("bold", 16)


def gauge(
    key: str, rect: Rect, words: tuple[list[Piece], str], share: float, color: theme.Color, tip: Tip
) -> Widget:
    """A bar, with its name over one end and its amount over the other."""

    def paint(canvas: Canvas, spot: Hotspot) -> None:
        split = rect.w * 0.6
        canvas.text(words[0], Rect(rect.topleft, (split, 26)), CAPTION)
        amount = Rect(rect.x + split, rect.y, rect.w - split, 26)
        canvas.text(words[1], amount, theme.SMALL.but(align="right"))
        canvas.bar(Rect(rect.x, rect.y + 28, rect.w, rect.h - 32), share, color)

    return Hotspot(key, rect, paint, tip=tip)


def health_gauge(hero: Hero, rect: Rect) -> Widget:
    words: list[Piece] = [Icon("health"), " ", _("Health")]
    amount = f"{hero.health}/{hero.max_health}" if hero.alive else _("Dead")
    rule = _("At 0 health a hero takes a wound, and fights on with half health.")
    share = hero.health / hero.max_health
    return gauge("health", rect, (words, amount), share, theme.CLAY, Tip(_("Health"), rule))


def rank_gauge(hero: Hero, rect: Rect) -> Widget:
    color, title = RANK_COLORS[hero.rank], _("Rank: {rank}").format(rank=rank_name(hero.rank))
    words: list[Piece] = [Icon("experience"), " ", Span(title, color, bold=True)]
    steps = [step for step in RANK_STEPS if step[0] > hero.xp and hero.unowned(step[1])]
    # A rank is worth reaching even when its skills have all been kept.
    steps += [step for step in RANK_THRESHOLDS if step[0] > hero.xp]
    meaning = _(
        "Ranks come by themselves, even in mid-fight, and each gives a skill: "
        "one more action at yellow, and a choice at orange and red."
    )
    if not steps:
        tip = Tip(title, paragraph([meaning, _("Experience has no more rank skills to give.")]))
        return gauge("rank", rect, (words, str(hero.xp)), 1, color, tip)
    goal, colour = min(steps)
    rule = _("Kills and victories give experience. The next step, a {rank} one, comes at {xp}.")
    tip = Tip(title, paragraph([meaning, rule.format(rank=rank_name(colour), xp=goal)]))
    return gauge("rank", rect, (words, f"{hero.xp}/{goal}"), hero.xp / goal, color, tip)


def level_gauge(content: Content, hero: Hero, rect: Rect) -> Widget:
    title, waiting = _("Level {level}").format(level=hero.level), levels_waiting(content, hero)
    floor, goal = (content.tuning.xp_for_level(hero.level + step) for step in (0, 1))
    words: list[Piece] = [Icon("level"), " ", title]
    amount = _("{count} waiting").format(count=waiting) if waiting else f"{hero.xp}/{goal}"
    tip = Tip(title, level_meaning())
    share = 1 if hero.xp >= goal else (hero.xp - floor) / (goal - floor)
    return gauge("level", rect, (words, amount), share, theme.GLOW if waiting else theme.BONE, tip)


def level_meaning() -> str:
    return _(
        "Each level gives one point, which buys a skill of the hero's class. "
        "Experience earns levels, but they rise only at Charon."
    )


def count_points(points: int) -> str:
    return ngettext("{count} skill point", "{count} skill points", points).format(count=points)


def points_label(hero: Hero, rect: Rect) -> Widget:
    words = count_points(hero.points)
    tip = Tip(words, _("Each buys a fate skill at Charon. Points that are not spent are kept."))
    style = CAPTION.but(color=theme.GOLD if hero.points else theme.MUTED)
    return Label(rect, [Icon("point"), " ", words], style, key="points", tip=tip)


def wound_meaning(hero: Hero) -> str:
    words = _(
        "At 0 health a hero takes a wound, and fights on with half health and room for one "
        "piece less. At {limit} wounds the hero dies. A rest can mend a wound."
    )
    return words.format(limit=hero.sheet.wound_limit)


def stat_labels(hero: Hero, area: Rect) -> Iterator[Widget]:
    sheet = hero.sheet
    wounds_tip = Tip(_("Wounds"), wound_meaning(hero))
    stats = (
        ("wound", f"{hero.wounds}/{sheet.wound_limit}", wounds_tip),
        ("action", hero.actions, Tip(_("Actions"), _("Spent in each round of a Skirmish."))),
        ("defence", sheet.defence, Tip(_("Defence"), _("Lessens each hit: 100 would halve it."))),
        ("speed", sheet.speed, Tip(_("Speed"), _("The faster acts first in a Skirmish."))),
        ("move", sheet.move, Tip(_("Move"), _("Cells walked for one action."))),
    )
    for (icon, amount, tip), cell in zip(stats, row(area, len(stats), 4), strict=True):
        style = theme.FIGURE.but(color=theme.BAD if icon == "wound" and hero.wounds else None)
        yield Label(cell, [Icon(icon), f" {amount}"], style, key=f"figure:{icon}", tip=tip)
