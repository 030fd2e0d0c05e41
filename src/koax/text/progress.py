"""The words for difficulties, achievements and unlocks."""

from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.content import Content
from koax.core.journey.difficulty import STANDARD, Difficulty
from koax.core.journey.unlocks import Unlock
from koax.text.grammar import listed
from koax.text.powers import describe_power
from koax.text.translation import _, ngettext, translate_content


def difficulty_label(difficulty: Difficulty) -> str:
    """Short enough for a button."""
    if difficulty.step > STANDARD:
        return _("Hard {step}").format(step=difficulty.step)
    return translate_content(difficulty.name)


def difficulty_title(difficulty: Difficulty) -> str:
    label, name = difficulty_label(difficulty), translate_content(difficulty.name)
    return label if label == name else f"{label}: {name}"


def difficulty_figures(content: Content, difficulty: Difficulty) -> list[str]:
    """The exact rules that this one adds, but for its limit on kept skills."""
    rules = [describe_power(content, content.oaths[oath]) for oath in difficulty.oaths]
    danger = _("Danger {steps:+}.").format(steps=difficulty.menace)
    return [*rules, danger] if difficulty.menace else rules


def describe_kept_limit(limit: int | None) -> str:
    if limit is None:
        return _("All kept skills work.")
    return ngettext(
        "Each hero carries {count} kept skill.", "Each hero carries {count} kept skills.", limit
    ).format(count=limit)


def describe_unlock(unlock: Unlock) -> str:
    """How many of each thing it opens."""
    bosses, cards, relics = len(unlock.bosses), len(unlock.cards), len(unlock.relics)
    counts = (
        (bosses, ngettext("{count} boss", "{count} bosses", bosses)),
        (cards, ngettext("{count} card", "{count} cards", cards)),
        (relics, ngettext("{count} relic", "{count} relics", relics)),
    )
    return listed([words.format(count=count) for count, words in counts if count])


def announce(content: Content, achievement: Achievement) -> str:
    name, unlocks = translate_content(achievement.name), content.unlocks.values()
    opened = [describe_unlock(e) for e in unlocks if e.achievement == achievement.id and e.entries]
    if not opened:
        return _("Achievement: {name}").format(name=name)
    return _("Achievement: {name}. It unlocks {things}.").format(name=name, things=listed(opened))
