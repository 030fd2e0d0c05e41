"""The words for a fight's rule and an enemy's phases, wherever they are shown."""

from koax.client.ui.toolkit import Icon, Piece, Span, Text, Tip, theme
from koax.client.views.tooltips import flavour, lines
from koax.core.party.content import PartyContent
from koax.core.rules.boss_definitions import FightRule
from koax.core.rules.encounter import Encounter
from koax.core.rules.powers import Enemy
from koax.story.narrator import Speech
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _, ngettext, translate_content


def chief_of(content: PartyContent, encounter: Encounter) -> Enemy:
    return content.enemies[encounter.enemy_ids[0]]


def count_phases(enemy: Enemy) -> str:
    count = len(enemy.phases)
    return ngettext("{count} phase", "{count} phases", count).format(count=count)


def rule_heading(rule: FightRule) -> list[Piece]:
    return [Icon(rule.icon or "boss"), " ", Span(translate_content(rule.name), theme.GOLD, True)]


def rule_line(rule: FightRule | None) -> Text:
    return [*rule_heading(rule), ": ", translate_content(rule.text)] if rule else ""


def phase_lines(enemy: Enemy, present: int | None = None) -> list[Piece]:
    """A line for each phase, with the present one's name in gold."""
    listed: list[Text] = []
    for number, phase in enumerate(enemy.phases):
        name = translate_content(phase.name)
        if number:
            name = _("{phase}, from {percent}% health").format(phase=name, percent=phase.health)
        ink = theme.GOLD if present in (None, number) else theme.MUTED
        listed.append([Span(f"{number + 1}. {name}: ", ink, True), translate_content(phase.text)])
    return lines(*listed)


def boss_tip(content: PartyContent, encounter: Encounter, present: int | None = None) -> Tip:
    boss = chief_of(content, encounter)
    held = _("A phase cannot end in the turn in which it began.")
    if encounter.kind == "hunt":
        held = _("A phase lasts at least six seconds.")
    body = lines(
        rule_line(encounter.rule),
        phase_lines(boss, present) or describe_power(content, boss),
        [Span(held, theme.MUTED)] if boss.phases else flavour(boss.flavour),
    )
    return Tip(name_of(content, "enemies", boss.id), body)


def speech_lines(speech: Speech, ink: theme.Color) -> list[Piece]:
    """The boss's words, and under them any reply with its speaker's name."""
    replies: list[Text] = [[Span(f"{each.name}: ", ink, True), each.text] for each in speech[1:]]
    return lines(*(f"“{each.text}”" for each in speech[:1]), *replies)
