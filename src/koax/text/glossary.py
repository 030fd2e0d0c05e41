"""Explains the terms that rule text uses."""

from collections.abc import Iterable, Iterator

from koax.core.party.content import PartyContent
from koax.core.party.definitions import Equipment
from koax.core.rules.cards import Attack
from koax.core.rules.conditions import Facts, When
from koax.core.rules.effects import (
    AnyEffect,
    Cleanse,
    Damage,
    Effect,
    Grow,
    Inflict,
    Measured,
    Spend,
    Stun,
)
from koax.core.rules.modifiers import Modifier
from koax.core.rules.powers import Power, Status, Trigger
from koax.core.rules.scaling import Per
from koax.text.grammar import seconds
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _

Rule = Attack | Power | Trigger | Modifier | AnyEffect | Facts | Per
"""Anything that has rule text, or is a part of such a thing."""


def glossary(content: PartyContent, rules: Iterable[Rule]) -> dict[str, str]:
    """The terms in the words of these cards, powers or effects, and what each means."""
    terms = {}
    for rule in rules:
        own = rule.id if isinstance(rule, Status) else None
        for part in _with_parts(rule):
            for status in _statuses_named(part):
                if status and status != own:
                    meaning = describe_power(content, content.statuses[status])
                    terms[name_of(content, "statuses", status)] = meaning
            terms.update(_keywords(part))
    return terms


def _with_parts(rule: Rule) -> Iterator[Rule]:
    yield rule
    for part in _parts(rule):
        if part:
            yield from _with_parts(part)


def _parts(rule: Rule) -> Iterable[Rule | None]:
    match rule:
        case Attack():
            return (*rule.modifiers, *rule.effects)
        case Status():
            return (*rule.each_turn, *rule.modifiers, *rule.triggers)
        case Equipment():
            use = rule.use.effects if rule.use else ()
            return (rule.weapon, *rule.modifiers, *rule.triggers, *use)
        case Power():
            return (*rule.modifiers, *rule.triggers)
        case Trigger():
            return (rule.when, *rule.effects)
        case Modifier() | Measured() | Inflict():
            return (rule.per, rule.when)
        case Effect():
            return (rule.when,)
        case When():
            return (*rule.any_of, rule.unless)
    return ()


def _statuses_named(part: Rule) -> Iterable[str | None]:
    if isinstance(part, Facts):
        return (part.of_status, part.status, part.other_status)
    return (part.status,) if isinstance(part, Inflict | Spend | Per) else ()


def _keywords(part: Rule) -> Iterator[tuple[str, str]]:
    if isinstance(part, Effect) and part.to == "chain":
        yield _("More foes"), _("With none near, the same foe suffers it once more.")
    match part:
        case Stun(ticks=ticks):
            meaning = _("Costs the next turn, or {seconds} in a Hunt.")
            yield _("Stun"), meaning.format(seconds=seconds(ticks))
        case Grow() | Per(count="growth"):
            yield _("Growth"), _("A card keeps its growth for the rest of the journey.")
        case Per(count="other_statuses"):
            yield _("Ailment"), _("Any harmful status. Its stacks count as one.")
        case Attack(hits=hits) if hits > 1:
            yield _split_hits()
        case Modifier(stat="hits"):
            yield _split_hits()
        case Damage(piercing=True):
            yield _("Piercing"), _("Ignores defence, and neither leaves an aura nor reacts.")
        case Cleanse(of="harmful"):
            yield _("Cleanse"), _("Washes off the aura and harmful statuses.")


def _split_hits() -> tuple[str, str]:
    return _("Split hits"), _("They share the roll, and each gets every bonus.")
