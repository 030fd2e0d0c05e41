"""Finds conditions that can never hold, and scales that always count 0, in a `Situation`.

A new count fails mypy until it is handled here, and a new condition fails
tests/content/test_dead_effects.py.
"""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from koax.content.checks.situations import NOTHING, Situation, only
from koax.content.problems import Place, quote
from koax.content.raw_content import RawContent
from koax.core.rules.conditions import Facts, When
from koax.core.rules.scaling import Per

CONDITION_NEEDS_OTHER = {
    "fight": False,
    "card": False,
    "of_status": False,
    "stacks": False,
    "other_stacks": False,  # It comes only with `other_status`.
    "other_dead": True,
    "element": False,
    "reaction": False,
    "reach": False,
    "cards_only": False,
    "health_below": False,
    "status": False,
    "shielded": False,
    "other_health_below": True,
    "other_status": True,
    "other_aura": True,
    "other_stunned": True,
}
"""Every field of `Facts`. Add a new one here, and any other limit on it to `_impossible_facts`."""


class Finding(NamedTuple):
    place: Place
    message: str
    is_fatal: bool = True
    """False if only a part is dead, such as one of `any`, and the whole still works."""


def works(findings: list[Finding]) -> bool:
    return not any(each.is_fatal for each in findings)


def check_condition(
    raw: RawContent, situation: Situation, when: When | None, place: Place
) -> list[Finding]:
    """`place` is that of whatever has the condition."""
    if when is None:
        return []
    place = place.at("when")
    if findings := _check_facts(raw, situation, when, place):
        return findings
    situation = narrowed(raw, situation, when)
    for index, facts in enumerate(when.any_of):
        findings += _check_facts(raw, situation, facts, place.at("any", index))
    if len(findings) < len(when.any_of):
        findings = [each._replace(is_fatal=False) for each in findings]
    if when.unless and _implies(when, when.unless):
        message = 'never holds: "not" rules out all that the rest of it allows'
        findings.append(Finding(place.at("not"), message))
    elif when.unless:
        idle = _check_facts(raw, situation, when.unless, place.at("not"))
        findings += [each._replace(is_fatal=False) for each in idle]
    return findings


def narrowed(raw: RawContent, situation: Situation, when: Facts | None) -> Situation:
    """The situation once a condition is known to hold."""
    if when is None:
        return situation
    reaction = raw.entries["reactions"].get(when.reaction or "")
    element = reaction.hit if reaction else when.element
    return situation._replace(
        elements=only(element) if element else situation.elements,
        reaches=only(when.reach) if when.reach else situation.reaches,
        reactions=only(when.reaction) if when.reaction else situation.reactions,
        cards=only(when.card) if when.card else situation.cards,
        statuses=only(when.of_status) if when.of_status else situation.statuses,
        fights=only(when.fight) if when.fight else situation.fights,
        dead=situation.dead or ("other" if when.other_dead else None),
    )


def check_scale(
    raw: RawContent, situation: Situation, per: Per | None, place: Place
) -> list[Finding]:
    """`place` is that of whatever has the scale."""
    if per is None:
        return []
    if reason := _why_always_zero(situation, per):
        return [Finding(place.at("per", "count"), f"is always 0 {situation.words}: {reason}")]
    if reason := too_many_stacks(raw, per.status, per.every):
        return [Finding(place.at("per", "every"), f"is never reached: {reason}")]
    return []


def too_many_stacks(raw: RawContent, name: str | None, stacks: int) -> str | None:
    status = raw.entries["statuses"].get(name or "")
    if status and stacks > status.max_stacks:
        return f'the "max_stacks" of {quote(status.id)} is {status.max_stacks}'
    return None


def _why_always_zero(situation: Situation, per: Per) -> str | None:
    match per.count:
        case "other_stacks" | "other_statuses":
            return None if situation.has_other else 'there is no "other"'
        case "spent":
            reason = 'no stacks are spent, gained or given. Put a "spend" effect before it'
            return None if situation.has_stacks else reason
        case "wounds" | "growth" if situation.of_enemies:
            return f"only heroes have {per.count}"
        case "growth":
            return "there is no card" if situation.cards == NOTHING else None
        case "cells_moved":
            return "nobody walks in a Duel" if situation.fights == only("duel") else None
        case "allies":
            return "there are no allies in a Duel" if situation.fights == only("duel") else None
        case "stacks" | "shield" | "missing_health" | "wounds" | "coins" | "cards" | "elements":
            return None
        case _:
            assert_never(per.count)


def _implies(facts: Facts, others: Facts) -> bool:
    blank = Facts()
    return all(
        getattr(others, field) in (getattr(blank, field), getattr(facts, field))
        for field in Facts.__struct_fields__
    )


def _check_facts(
    raw: RawContent, situation: Situation, facts: Facts, place: Place
) -> list[Finding]:
    """At most one finding: the first reason is enough."""
    for field, reason in _impossible_facts(raw, situation, facts):
        return [Finding(place.at(field), f"never holds {situation.words}: {reason}")]
    return []


def _impossible_facts(
    raw: RawContent, situation: Situation, facts: Facts
) -> Iterator[tuple[str, str]]:
    yield from _impossible_of_fighters(raw, situation, facts)
    if facts.cards_only and not situation.knows_slot:
        yield "cards_only", '"self" is playing no card'
    if "+" in (facts.card or ""):
        yield "card", "name it without upgrades, which covers all its forms"
    for field, noun, possible in (
        ("element", "element", situation.elements),
        ("reach", "reach", situation.reaches),
        ("reaction", "reaction", situation.reactions),
        ("card", "card", situation.cards),
        ("of_status", "status in question", situation.statuses),
        ("fight", "fight", situation.fights),
    ):
        if (asked := getattr(facts, field)) and possible is not None and asked not in possible:
            choices = " or ".join(map(quote, sorted(possible)))
            yield field, f"the {noun} is {choices}" if choices else f"there is no {noun}"
    if reaction := raw.entries["reactions"].get(facts.reaction or ""):
        elements = [facts.element] if facts.element else situation.elements
        if elements is not None and reaction.hit not in elements:
            yield "reaction", f"only a hit of {quote(reaction.hit)} sets it off"


def _impossible_of_fighters(
    raw: RawContent, situation: Situation, facts: Facts
) -> Iterator[tuple[str, str]]:
    for field, needs_other in CONDITION_NEEDS_OTHER.items():
        if needs_other and getattr(facts, field) and not situation.has_other:
            yield field, 'there is no "other"'
    if facts.other_dead and situation.alive == "other":
        yield "other_dead", "the hit has yet to land"
    for field in ("health_below", "other_health_below"):
        if getattr(facts, field) == 0:
            yield field, "health is never under 0"
    if reason := too_many_stacks(raw, facts.status, facts.stacks):
        yield "stacks", reason
    if reason := too_many_stacks(raw, facts.other_status, facts.other_stacks):
        yield "other_stacks", reason
