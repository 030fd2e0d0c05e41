"""The icon, the rules and the tooltip of a difficulty."""

from koax.client.ui.toolkit import (
    Icon,
    Span,
    Text,
    Tip,
)
from koax.client.views.tooltips import lines
from koax.core.journey.content import Content
from koax.core.journey.difficulty import STANDARD, Difficulty
from koax.text.progress import (
    describe_kept_limit,
    difficulty_figures,
    difficulty_title,
)
from koax.text.translation import translate_content


def difficulty_icon(content: Content, difficulty: Difficulty) -> str:
    icons = (content.oaths[oath].icon for oath in difficulty.oaths)
    return next(filter(None, icons), "charon" if difficulty.step == STANDARD else "oath")


def earlier_rules(content: Content, difficulty: Difficulty) -> list[Text]:
    """A line for each difficulty that this one builds on, the nearest first."""
    earlier = content.difficulty_rules(difficulty.id).difficulties[:-1]
    return [
        [Icon(difficulty_icon(content, each)), " ", translate_content(each.text or each.name)]
        for each in reversed(earlier)
        if each.step != STANDARD
    ]


def difficulty_tip(content: Content, difficulty: Difficulty) -> Tip:
    limit = content.difficulty_rules(difficulty.id).kept_skills
    body = lines(
        [Span(translate_content(difficulty.text), bold=True)] if difficulty.text else "",
        *difficulty_figures(content, difficulty),
        *earlier_rules(content, difficulty),
        "" if limit is None else [Icon("kept"), " ", describe_kept_limit(limit)],
    )
    return Tip(difficulty_title(difficulty), body)
